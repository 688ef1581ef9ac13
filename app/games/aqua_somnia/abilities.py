"""What a character rolls: its traits, and its combat die. The clothes make the monk."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from app.games.aqua_somnia.archetypes.presets import PRESETS, passive_of, weakness_of
from app.games.aqua_somnia.dice import RANKS, Colour, strongest
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.traits import Held, held_by, in_slot
from app.games.aqua_somnia.words import Archetype, Arm, Bond, Condition, Kind, Knack, Slot
from app.rules.deeds.sight import is_unseen
from app.rules.draft import Draft
from app.rules.effects import condition_on
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text, Words


@dataclass(frozen=True, slots=True)
class Ability:
    id: str
    label: Words
    colour: Colour
    knacks: tuple[Knack, ...] = ()
    archetype: Archetype = Archetype.NONE

    @property
    def labelled(self) -> Text:
        """With its die."""
        return Text("aqua-somnia.with", what=self.label, die=self.colour.label)


GENERAL = Ability("general", Text("aqua-somnia.ability.general"), Colour.GREEN)
UNTRAINED = Ability("untrained", Text("aqua-somnia.ability.untrained"), Colour.YELLOW)
STRENGTH = Ability("strength", Text("aqua-somnia.ability.strength"), Colour.VIOLET)
BY_FORCE = "by-force"
"""What a symbiote's tie to its host is `about`, when it was not welcome."""


def traits_of(campaign: Campaign, one: Character) -> list[Ability]:
    """The best first."""
    return campaign.remembered(
        (traits_of, one.id),
        lambda: sorted(
            (*_traits(campaign, one), *_borrowed(campaign, one)),
            key=lambda each: each.colour is Colour.GREEN,
        ),
    )


def abilities_of(campaign: Campaign, one: Character) -> dict[str, Ability]:
    """All that an action can be rolled with."""
    general = GENERAL if not _is_mighty(one) else Ability(GENERAL.id, GENERAL.label, Colour.VIOLET)
    strength = (STRENGTH,) if is_a(campaign, one, Archetype.COLOSSE) else ()
    return {each.id: each for each in (*traits_of(campaign, one), *strength, general, UNTRAINED)}


def trait_for(campaign: Campaign, one: Character, *knacks: Knack) -> Ability | None:
    return next((each for each in traits_of(campaign, one) if {*knacks} & {*each.knacks}), None)


def trait_of(campaign: Campaign, one: Character, archetype: Archetype) -> Ability | None:
    """The trait that comes with a kit's archetype. For one written on the tile, the best trait."""
    traits = traits_of(campaign, one)
    by_nature = next(iter(traits), GENERAL) if tile_of(one).archetype is archetype else None
    return next((each for each in traits if each.archetype is archetype), by_nature)


def trait_as(draft: Draft, one: Character, archetype: Archetype, rule: str) -> Ability:
    """The trait for something that only this archetype can do."""
    trait = trait_of(draft.campaign, one, archetype)
    draft.require(trait, "aqua-somnia.not-a", rule, name=one.named, archetype=archetype.label)
    return trait or GENERAL


def is_a(campaign: Campaign, one: Character, archetype: Archetype) -> bool:
    """By nature, or by a kit."""
    return trait_of(campaign, one, archetype) is not None


def has(campaign: Campaign, character: str, *conditions: Condition) -> bool:
    return any(condition_on(campaign, character, condition) for condition in conditions)


def combat_die(
    campaign: Campaign, one: Character, weapon: Held | None, natural: bool = False
) -> Colour:
    """A weapon or a fighting trait makes white into blue. An adversary's rank is its die.

    `natural` is for an attack with its `natural_arm`, which counts as a weapon.
    """
    die = _unblessed_die(campaign, one, weapon, natural)
    rank = RANKS.index(die) + has(campaign, one.id, Condition.EXALTED)
    return RANKS[min(rank, len(RANKS) - 1)]


def natural_arm(campaign: Campaign, one: Character) -> Arm | None:
    """A priest's power, or an apothecary's vials."""
    has_one = any(is_a(campaign, one, each) for each in (Archetype.PRIEST, Archetype.APOTHICAIRE))
    return Arm.RANGED if has_one else None


def acts_with(campaign: Campaign, one: Character) -> str:
    """Whose turn it acts on: a summoned creature has none of its own while it obeys."""
    bound = tile_of(one).bond is Bond.SUMMONED and one.master in campaign.characters
    return one.master if bound and not has(campaign, one.id, Condition.OUT_OF_CONTROL) else one.id


def forced_target(campaign: Campaign, attacker: Character) -> str:
    """The enemy in sight who taunts it, if any. Out of control, its prey of the round."""
    hunts = (e for e in campaign.effects_on(attacker.id) if e.condition == Condition.HUNTING)
    prey = _in_order(campaign, (hunt.other for hunt in hunts))
    taunts = (e for e in campaign.effects_of_kind(Condition.TAUNTING) if not e.other)
    taunters = _in_order(campaign, (taunt.character for taunt in taunts))
    taunting = (one for one in taunters if one.side is not attacker.side)
    standing = (one for one in (*prey, *taunting) if tile_of(one).pv)
    return next((one.id for one in standing if _is_in_sight(campaign, one)), "")


def weapon_of(campaign: Campaign, one: Character) -> Held | None:
    return in_slot(campaign, one.id, Slot.WEAPON)


def weakness_in_play(campaign: Campaign, one: Character) -> Words:
    """Its own, or else the one that comes with a kit's archetype."""
    return next(iter(weaknesses_of(campaign, one)), "")


def weaknesses_of(campaign: Campaign, one: Character) -> list[Words]:
    """Its own first, then those that come with its kits."""
    of_kits = (PRESETS[kit.traits.archetype].weakness for _, kit in _kits(campaign, one))
    return list(dict.fromkeys(filter(None, (weakness_of(tile_of(one)), *of_kits))))


def unfelt(campaign: Campaign, one: Character) -> list[Held]:
    """The states of pain, fear, poison or mind control that a frenzy makes nothing of."""
    held = held_by(campaign, one.id) if has(campaign, one.id, Condition.FRENZY) else ()
    worn = (each for each in held if each.card.place is Place.EQUIPPED)
    return [each for each in worn if each.design.kind == Kind.STATE and each.traits.harm]


def hosting(campaign: Campaign, symbiote: Character) -> Effect | None:
    ties = campaign.effects_on(symbiote.id)
    return next((tie for tie in ties if tie.condition == Condition.HOSTED), None)


def host_of(campaign: Campaign, symbiote: Character) -> Character | None:
    tie = hosting(campaign, symbiote)
    return campaign.characters.get(tie.other) if tie else None


def _in_order(campaign: Campaign, ids: Iterable[str]) -> list[Character]:
    """Those of them who fight."""
    places = campaign.fight.places if campaign.fight else {}
    fighting = sorted((id for id in ids if id in places), key=places.__getitem__)
    return [campaign.characters[id] for id in fighting]


def _is_in_sight(campaign: Campaign, one: Character) -> bool:
    return one.is_hero or not is_unseen(campaign, one)


def _borrowed(campaign: Campaign, one: Character) -> Iterator[Ability]:
    """A symbiote has its host's traits. By force, not those that give special powers."""
    if tie := hosting(campaign, one):
        for trait in _traits(campaign, campaign.characters[tie.other]):
            if not (trait.archetype and tie.about == BY_FORCE):
                yield replace(trait, id=f"host-{trait.id}")


def _unblessed_die(
    campaign: Campaign, one: Character, weapon: Held | None, natural: bool
) -> Colour:
    own = Colour(tile_of(one).die)
    if has(campaign, one.id, Condition.FRENZY):
        return Colour.BLACK
    if has(campaign, one.id, Condition.SECOND_FORM):
        return strongest(own, Colour.RED)
    if not one.is_hero:
        return own
    firearm = weapon is not None and weapon.traits.needs is Knack.FIREARMS
    shuns = firearm and is_a(campaign, one, Archetype.GEISHA)
    armed = natural or (weapon and (not shuns or trait_for(campaign, one, Knack.FIREARMS)))
    taught = _dice_taught(campaign, one, weapon, firearm)
    return strongest(own, *taught, Colour.BLUE if armed else own)


def _traits(campaign: Campaign, one: Character) -> Iterator[Ability]:
    tile = tile_of(one)

    def colour(die: str) -> Colour:
        return Colour.VIOLET if _is_mighty(one) else Colour(die)

    if has(campaign, one.id, Condition.FRENZY):
        return
    if has(campaign, one.id, Condition.SECOND_FORM):
        name = passive_of(tile) or PRESETS[Archetype.CHANGE_FORME].passive
        yield Ability("form", name, Colour.VIOLET, (Knack.COMBAT,), Archetype.CHANGE_FORME)
        return
    for slot, kit in _kits(campaign, one):
        traits, die = kit.traits, tile.major_die if slot is Slot.MAJOR else tile.minor_die
        name = traits.trait or kit.design.name
        yield Ability(slot.value, name, colour(die), traits.knacks, traits.archetype)
    for id, own in (("first", tile.first_trait), ("second", tile.second_trait)):
        if own.name:
            yield Ability(id, own.name, colour(own.die), own.knacks)


def _dice_taught(
    campaign: Campaign, one: Character, weapon: Held | None, firearm: bool
) -> Iterator[Colour]:
    """An archetype's own rule replaces whatever its kit says of fighting."""
    protected = any(in_slot(campaign, one.id, slot) for slot in (Slot.ARMOUR, Slot.SHIELD))
    rules = {
        Archetype.ASSASSIN: Colour.RED if weapon and not protected else Colour.BLUE,
        Archetype.COURTISANE: Colour.WHITE,
        Archetype.GEISHA: Colour.WHITE if firearm else Colour.BLUE,
        Archetype.PRIEST: Colour.WHITE,
        Archetype.MONK: Colour.BLUE,
    }
    if is_a(campaign, one, Archetype.EXPERT):
        return
    yield from (die for archetype, die in rules.items() if is_a(campaign, one, archetype))
    for _, kit in _kits(campaign, one):
        if kit.traits.archetype not in rules:
            yield Colour(kit.traits.die)
    for trait in traits_of(campaign, one):
        if Knack.COMBAT in trait.knacks and trait.archetype not in rules:
            yield Colour.BLUE


def _kits(campaign: Campaign, one: Character) -> list[tuple[Slot, Held]]:
    slots = ((slot, in_slot(campaign, one.id, slot)) for slot in (Slot.MAJOR, Slot.MINOR))
    return [(slot, kit) for slot, kit in slots if kit]


def _is_mighty(one: Character) -> bool:
    """A red or black adversary rolls violet for everything."""
    return not one.is_hero and tile_of(one).die in (Colour.RED, Colour.BLACK)
