"""Changer d'arme, and which weapons can serve."""

from app.games.ruines.character.gear import Gear, held_card
from app.games.ruines.character.weapons import BARE_HANDS, Weapon, in_hand, weapons_of, wield
from app.games.ruines.combat import narration
from app.games.ruines.conditions.penalties.grappled import is_grappling
from app.games.ruines.turn import Turn, require_standing, spend_manoeuvre
from app.rules.cards.moving import relocate
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Place, Spot
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Invalid


def take_in_hand(draft: Draft, character: Character, weapon: Weapon) -> None:
    """Page 23."""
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


def melee_weapons(campaign: Campaign, character: Character) -> list[Weapon]:
    """Page 37. In a grapple, only bare hands serve."""
    if is_grappling(campaign, character.id):
        return [BARE_HANDS]
    return [*(each for each in weapons_of(campaign, character) if not each.ranged), BARE_HANDS]


def ranged_weapons(campaign: Campaign, character: Character) -> list[Weapon]:
    """Those with no ammunition come last."""
    weapons = (each for each in weapons_of(campaign, character) if each.ranged)
    return sorted(weapons, key=lambda weapon: weapon.ammunition == 0)


def ready_melee_weapon(campaign: Campaign, character: Character) -> Weapon:
    """What it can strike with, without changing weapons. Drawing one is free."""
    held = in_hand(campaign, character)
    if held and held.ranged:
        return BARE_HANDS  # Ruling: with a ranged weapon in hand, it fights with bare hands.
    return melee_weapons(campaign, character)[0]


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


class Wear(Deed):
    """Puts on or takes off any card but a weapon. In a fight, it is a manoeuvre."""

    type = "ruines.wear"

    card: Id
    worn: bool = True
    """False takes it off."""

    def run(self, draft: Draft) -> None:
        one, held = draft.character(self.character), held_card(draft, self.character, self.card)
        if held.design.kind == Gear.WEAPON:
            raise Invalid("invalid.choice", field="card")
        spend_manoeuvre(draft, one)
        relocate(draft, held.card, Spot(Place.EQUIPPED if self.worn else Place.BAG, one.id))
        told = narration.wears if self.worn else narration.stows
        draft.say(told(one.named, held.design.name))
