"""Changer d'arme."""

from app.games.ruines.character.weapons import BARE_HANDS, Weapon, in_hand, weapons_of, wield
from app.games.ruines.combat import narration
from app.games.ruines.turn import Turn, require_standing, spend_manoeuvre
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Invalid


def take_in_hand(draft: Draft, character: Character, weapon: Weapon) -> None:
    """Page 23. Changing weapons takes the manoeuvre."""
    if weapon.in_hand or weapon is BARE_HANDS:
        return
    if takes_a_manoeuvre(draft.campaign, character, weapon):
        spend_manoeuvre(draft, character)
    wield(draft, character, weapon)
    draft.say(narration.draws(character.named, weapon.name))


def takes_a_manoeuvre(campaign: Campaign, character: Character, weapon: Weapon) -> bool:
    """Page 23. Drawing is free, and so is changing weapons on the move."""
    turn, held = Turn.of(campaign, character.id), in_hand(campaign, character)
    changing = held is not None and weapon.id not in (held.id, BARE_HANDS.id)
    return changing and turn is not None and not turn.moved


class SwapWeapon(Deed):
    """Takes a weapon in hand. It is a manoeuvre, unless the hands are empty or it has moved."""

    type = "ruines.swap-weapon"

    weapon: Id
    """A card, or for an adversary `melee` or `missile`."""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        stowed = (w for w in weapons_of(draft.campaign, one) if not w.in_hand)
        weapon = next((weapon for weapon in stowed if weapon.id == self.weapon), None)
        if weapon is None:
            raise Invalid("ruines.wrong-weapon", field="weapon")
        require_standing(draft, one)
        take_in_hand(draft, one, weapon)
