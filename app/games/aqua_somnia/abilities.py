"""What a character rolls: its traits, and its combat die. The clothes make the monk."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.aqua_somnia.dice import Colour, strongest
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.traits import Held, in_slot
from app.games.aqua_somnia.words import Archetype, Condition, Knack, Slot
from app.rules.effects import condition_on
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, Words


@dataclass(frozen=True, slots=True)
class Ability:
    id: str
    label: Words
    colour: Colour
    knacks: tuple[Knack, ...] = ()
    archetype: Archetype = Archetype.NONE


GENERAL = Ability("general", Text("aqua-somnia.ability.general"), Colour.GREEN)
UNTRAINED = Ability("untrained", Text("aqua-somnia.ability.untrained"), Colour.YELLOW)


def traits_of(campaign: Campaign, one: Character) -> list[Ability]:
    """The best first."""
    return campaign.remembered(
        (traits_of, one.id),
        lambda: sorted(_traits(campaign, one), key=lambda each: each.colour is Colour.GREEN),
    )


def abilities_of(campaign: Campaign, one: Character) -> dict[str, Ability]:
    """All that an action can be rolled with."""
    general = GENERAL if not _is_mighty(one) else Ability(GENERAL.id, GENERAL.label, Colour.VIOLET)
    return {each.id: each for each in (*traits_of(campaign, one), general, UNTRAINED)}


def trait_for(campaign: Campaign, one: Character, *knacks: Knack) -> Ability | None:
    return next((each for each in traits_of(campaign, one) if {*knacks} & {*each.knacks}), None)


def trait_of(campaign: Campaign, one: Character, archetype: Archetype) -> Ability | None:
    """The trait that comes with a kit's archetype, such as a priest's."""
    return next((each for each in traits_of(campaign, one) if each.archetype is archetype), None)


def is_a(campaign: Campaign, one: Character, archetype: Archetype) -> bool:
    """By nature, or by a kit."""
    return tile_of(one).archetype is archetype or trait_of(campaign, one, archetype) is not None


def has(campaign: Campaign, character: str, *conditions: Condition) -> bool:
    return any(condition_on(campaign, character, condition) for condition in conditions)


def combat_die(campaign: Campaign, one: Character, weapon: Held | None) -> Colour:
    """A weapon or a fighting trait makes white into blue. An adversary's rank is its die."""
    own = Colour(tile_of(one).die)
    if has(campaign, one.id, Condition.FRENZY):
        return Colour.BLACK
    if not one.is_hero:
        return own
    kits = (Colour(kit.traits.die) for _, kit in _kits(campaign, one))
    trained = weapon or trait_for(campaign, one, Knack.COMBAT)
    return strongest(own, *kits, Colour.BLUE if trained else own)


def weapon_of(campaign: Campaign, one: Character) -> Held | None:
    return in_slot(campaign, one.id, Slot.WEAPON)


def _traits(campaign: Campaign, one: Character) -> Iterator[Ability]:
    tile = tile_of(one)

    def colour(die: str) -> Colour:
        return Colour.VIOLET if _is_mighty(one) else Colour(die)

    for slot, kit in _kits(campaign, one):
        traits, die = kit.traits, tile.major_die if slot is Slot.MAJOR else tile.minor_die
        name = traits.trait or kit.design.name
        yield Ability(slot.value, name, colour(die), traits.knacks, traits.archetype)
    for id, own in (("first", tile.first_trait), ("second", tile.second_trait)):
        if own.name:
            yield Ability(id, own.name, colour(own.die), own.knacks)


def _kits(campaign: Campaign, one: Character) -> list[tuple[Slot, Held]]:
    slots = ((slot, in_slot(campaign, one.id, slot)) for slot in (Slot.MAJOR, Slot.MINOR))
    return [(slot, kit) for slot, kit in slots if kit]


def _is_mighty(one: Character) -> bool:
    """A red or black adversary rolls violet for everything."""
    return not one.is_hero and tile_of(one).die in (Colour.RED, Colour.BLACK)
