"""Page 25. The colour of a fighter's combat die."""

from collections.abc import Iterator

from app.games.aqua_somnia.card_traits import HeldCard, in_slot
from app.games.aqua_somnia.character.archetypes.passive.berserker import FRENZY_DIE
from app.games.aqua_somnia.character.archetypes.passive.change_forme import SECOND_FORM_DIE
from app.games.aqua_somnia.character.archetypes.preset import Equipment
from app.games.aqua_somnia.character.archetypes.presets import PRESETS
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import is_a, kits_of, trait_for, traits_of
from app.games.aqua_somnia.dice import RANKS, Colour, strongest
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype, Knack, Slot, WeaponType
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character

_OWN_RULES = {each: preset.combat_die for each, preset in PRESETS.items() if preset.combat_die}
_AT_RANGE = tuple(each for each, preset in PRESETS.items() if preset.attacks_at_range)


def combat_die(
    campaign: Campaign, one: Character, weapon: HeldCard | None, natural: bool = False
) -> Colour:
    """Page 25, "Les combats".

    `natural` is for an attack with its `natural_arm`, which counts as a weapon.
    """
    own = Colour(tile_of(one).die)
    if has(campaign, one.id, Condition.FRENZY):
        die = FRENZY_DIE
    elif has(campaign, one.id, Condition.SECOND_FORM):
        die = strongest(own, SECOND_FORM_DIE)
    elif one.is_hero:
        armed = natural or _can_fight_with(campaign, one, weapon)
        die = strongest(own, Colour.BLUE if armed else own, *_dice_of_traits(campaign, one, weapon))
    else:
        die = own
    return _one_rank_up(die) if has(campaign, one.id, Condition.EXALTED) else die


def weapon_of(campaign: Campaign, one: Character) -> HeldCard | None:
    return in_slot(campaign, one.id, Slot.WEAPON)


def natural_arm(campaign: Campaign, one: Character) -> WeaponType | None:
    """A priest's power, or an apothecary's vials."""
    return WeaponType.RANGED if any(is_a(campaign, one, each) for each in _AT_RANGE) else None


def _can_fight_with(campaign: Campaign, one: Character, weapon: HeldCard | None) -> bool:
    """A Geisha gains nothing from a firearm, unless another trait is good for it."""
    if _is_firearm(weapon) and is_a(campaign, one, Archetype.GEISHA):
        return trait_for(campaign, one, Knack.FIREARMS) is not None
    return weapon is not None


def _dice_of_traits(
    campaign: Campaign, one: Character, weapon: HeldCard | None
) -> Iterator[Colour]:
    """An archetype's own rule, a kit's die, and blue for a fighting trait. An Expert has none."""
    if is_a(campaign, one, Archetype.EXPERT):
        return
    for archetype, own_rule in _OWN_RULES.items():
        if is_a(campaign, one, archetype):
            protected = any(in_slot(campaign, one.id, slot) for slot in (Slot.ARMOUR, Slot.SHIELD))
            yield own_rule(Equipment(weapon is not None, _is_firearm(weapon), protected))
    for _, kit in kits_of(campaign, one):
        if kit.traits.archetype not in _OWN_RULES:
            yield Colour(kit.traits.die)
    for trait in traits_of(campaign, one):
        if Knack.COMBAT in trait.knacks and trait.archetype not in _OWN_RULES:
            yield Colour.BLUE


def _is_firearm(weapon: HeldCard | None) -> bool:
    return weapon is not None and weapon.traits.needs is Knack.FIREARMS


def _one_rank_up(die: Colour) -> Colour:
    return RANKS[min(RANKS.index(die) + 1, len(RANKS) - 1)]
