"""Page 8. What a character rolls for an action. A hero's traits come from its kits."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from app.games.aqua_somnia.card_traits import HeldCard, in_slot
from app.games.aqua_somnia.character.archetypes.passive.colosse import STRENGTH_DIE
from app.games.aqua_somnia.character.archetypes.passive.symbiote import BY_FORCE, hosting
from app.games.aqua_somnia.character.archetypes.presets import PRESETS, passive_of, weakness_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype, Knack, Slot
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Invalid
from app.world.text import Text, Words


@dataclass(frozen=True, slots=True)
class Trait:
    """A trait, or what is rolled for want of one."""

    id: str
    label: Words
    colour: Colour
    knacks: tuple[Knack, ...] = ()
    archetype: Archetype = Archetype.NONE

    @property
    def labelled(self) -> Text:
        """With its die."""
        return Text("aqua-somnia.with", what=self.label, die=self.colour.label)


GENERAL = Trait("general", Text("aqua-somnia.ability.general"), Colour.GREEN)
UNTRAINED = Trait("untrained", Text("aqua-somnia.ability.untrained"), Colour.YELLOW)
STRENGTH = Trait("strength", Text("aqua-somnia.ability.strength"), STRENGTH_DIE)


def traits_of(campaign: Campaign, one: Character) -> list[Trait]:
    """The best first."""
    return campaign.remembered(
        (traits_of, one.id),
        lambda: sorted(
            (*_traits(campaign, one), *_borrowed(campaign, one)),
            key=lambda each: each.colour is Colour.GREEN,
        ),
    )


def rollable_traits(campaign: Campaign, one: Character) -> dict[str, Trait]:
    """All that an action can be rolled with."""
    general = general_trait(one)
    strength = (STRENGTH,) if is_a(campaign, one, Archetype.COLOSSE) else ()
    return {each.id: each for each in (*traits_of(campaign, one), *strength, general, UNTRAINED)}


def general_trait(one: Character) -> Trait:
    """Page 24. Green, for an action that takes no special skill."""
    return replace(GENERAL, colour=Colour.VIOLET) if is_red_or_black_adversary(one) else GENERAL


def trait_for(campaign: Campaign, one: Character, *knacks: Knack) -> Trait | None:
    return next((each for each in traits_of(campaign, one) if {*knacks} & {*each.knacks}), None)


def trait_or_general(campaign: Campaign, one: Character, knack: Knack) -> Trait:
    return trait_for(campaign, one, knack) or general_trait(one)


def best_trait(campaign: Campaign, one: Character) -> Trait:
    return next(iter(rollable_traits(campaign, one).values()))


def trait_named(draft: Draft, one: Character, id: str, field: str = "using") -> Trait:
    rollable = rollable_traits(draft.campaign, one)
    if id not in rollable:
        raise Invalid("invalid.choice", field=field)
    return rollable[id]


def trait_of(campaign: Campaign, one: Character, archetype: Archetype) -> Trait | None:
    """The trait that comes with a kit's archetype. For one written on the tile, the best trait."""
    traits = traits_of(campaign, one)
    by_nature = next(iter(traits), GENERAL) if tile_of(one).archetype is archetype else None
    return next((each for each in traits if each.archetype is archetype), by_nature)


def require_archetype(draft: Draft, one: Character, archetype: Archetype, rule: str) -> Trait:
    """The trait for something that only this archetype can do."""
    trait = trait_of(draft.campaign, one, archetype)
    draft.require(trait, "aqua-somnia.not-a", rule, name=one.named, archetype=archetype.label)
    return trait or GENERAL


def is_a(campaign: Campaign, one: Character, archetype: Archetype) -> bool:
    """By nature, or by a kit."""
    return trait_of(campaign, one, archetype) is not None


def main_weakness(campaign: Campaign, one: Character) -> Words:
    """Its own, or else the one that comes with a kit's archetype."""
    return next(iter(weaknesses_of(campaign, one)), "")


def weaknesses_of(campaign: Campaign, one: Character) -> list[Words]:
    """Its own first, then those that come with its kits."""
    of_kits = (PRESETS[kit.traits.archetype].weakness for _, kit in kits_of(campaign, one))
    return list(dict.fromkeys(filter(None, (weakness_of(tile_of(one)), *of_kits))))


def kits_of(campaign: Campaign, one: Character) -> list[tuple[Slot, HeldCard]]:
    slots = ((slot, in_slot(campaign, one.id, slot)) for slot in (Slot.MAJOR, Slot.MINOR))
    return [(slot, kit) for slot, kit in slots if kit]


def is_red_or_black_adversary(one: Character) -> bool:
    """Page 21. Such an adversary rolls violet for everything."""
    return not one.is_hero and tile_of(one).die in (Colour.RED, Colour.BLACK)


def _traits(campaign: Campaign, one: Character) -> Iterator[Trait]:
    tile = tile_of(one)

    def colour(die: str) -> Colour:
        return Colour.VIOLET if is_red_or_black_adversary(one) else Colour(die)

    if has(campaign, one.id, Condition.FRENZY):
        return
    if has(campaign, one.id, Condition.SECOND_FORM):
        name = passive_of(tile) or PRESETS[Archetype.CHANGE_FORME].passive
        yield Trait("form", name, Colour.VIOLET, (Knack.COMBAT,), Archetype.CHANGE_FORME)
        return
    for slot, kit in kits_of(campaign, one):
        traits, die = kit.traits, tile.major_die if slot is Slot.MAJOR else tile.minor_die
        name = traits.trait or kit.design.name
        yield Trait(slot.value, name, colour(die), traits.knacks, traits.archetype)
    for id, own in (("first", tile.first_trait), ("second", tile.second_trait)):
        if own.name:
            yield Trait(id, own.name, colour(own.die), own.knacks)


def _borrowed(campaign: Campaign, one: Character) -> Iterator[Trait]:
    """A symbiote has its host's traits. By force, not those that give special powers."""
    if tie := hosting(campaign, one):
        for trait in _traits(campaign, campaign.characters[tie.other]):
            if not (trait.archetype and tie.about == BY_FORCE):
                yield replace(trait, id=f"host-{trait.id}")
