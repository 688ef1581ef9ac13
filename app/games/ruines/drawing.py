"""Which weapon serves, and what it takes to get it in hand."""

from app.games.ruines.conditions import is_grappling
from app.games.ruines.gear import BARE_HANDS, Weapon, in_hand, weapons_of, wield
from app.games.ruines.turn import spend_manoeuvre, turn_of
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def suitable_weapons(campaign: Campaign, character: Character, ranged: bool) -> list[Weapon]:
    """The default first. In a grapple, only bare hands serve in melee."""
    weapons = [weapon for weapon in weapons_of(campaign, character) if weapon.ranged == ranged]
    if ranged:
        return sorted(weapons, key=lambda weapon: weapon.ammunition == 0)
    return [BARE_HANDS] if is_grappling(campaign, character.id) else [*weapons, BARE_HANDS]


def takes_a_manoeuvre(campaign: Campaign, character: Character, weapon: Weapon) -> bool:
    """Drawing is free, and so is changing weapons on the move."""
    turn, held = turn_of(campaign, character.id), in_hand(campaign, character)
    changing = held is not None and weapon.id not in (held.id, BARE_HANDS.id)
    return changing and turn is not None and not turn.moved


def draw(draft: Draft, character: Character, weapon: Weapon) -> None:
    if weapon.in_hand or weapon is BARE_HANDS:
        return
    if takes_a_manoeuvre(draft.campaign, character, weapon):
        spend_manoeuvre(draft, character)
    wield(draft, character, weapon)
    told = Text("ruines.draws", name=character.named, weapon=weapon.name)
    draft.note(told, rule="ruines.swap-weapon", icon="swap")
