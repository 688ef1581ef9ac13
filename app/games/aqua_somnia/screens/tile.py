"""What the templates need to draw a tile, and the fields that edit it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from app.games.aqua_somnia.card_traits import HeldCard, held_by, in_slot
from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.character.archetypes.presets import PRESETS, passive_of
from app.games.aqua_somnia.character.coins import TOKEN
from app.games.aqua_somnia.character.combat_die import combat_die, weapon_of
from app.games.aqua_somnia.character.ranks import is_black_adversary
from app.games.aqua_somnia.character.traits import main_weakness, traits_of, weaknesses_of
from app.games.aqua_somnia.dice import FACES, RANKS, Colour, Grade
from app.games.aqua_somnia.fights.heroic.uses import has_heroic, heroic_is_spent, is_peaceful
from app.games.aqua_somnia.heroes.narration import in_words
from app.games.aqua_somnia.heroes.reputation import group_reputation
from app.games.aqua_somnia.heroes.starter_pack import BASIC_GEAR, Pack, pack_for
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.screens.hero_guide import Pick, gear_pick
from app.games.aqua_somnia.sheet import Reputation, Tile, tile_of
from app.games.aqua_somnia.terms import CardKind, Feat, Knack, Slot
from app.rules.book.labels import choices
from app.rules.cards.money import balance
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.text import Text, Words

KIT_SLOTS = (Slot.MAJOR, Slot.MINOR)
OVERCOMING = Fraction(FACES[Colour.VIOLET].count(Grade.GENIAL), len(FACES[Colour.VIOLET]))


@dataclass(frozen=True, slots=True)
class TileRow:
    """One line of a tile. It shows its `die`, or else a `note`."""

    role: Text
    name: Words
    icon: str
    die: Colour | None = None
    note: Text | None = None
    chance: Fraction | None = None


@dataclass(frozen=True, slots=True)
class TileView:
    tile: Tile
    is_player: bool
    """A hero, and not a familiar."""
    rows: list[TileRow]
    tokens: int
    preset: Preset
    archetypes: list[Choice]
    worn: Mapping[Slot, HeldCard | None]
    kits: list[Choice]
    ranks: list[Choice]
    trait_dice: list[Choice]
    weakness: Words
    feats: tuple[Choice, ...]
    knacks: tuple[Choice, ...]
    most_skills: int
    pack: Pack | None
    gear: list[Pick]
    group: Reputation
    in_words = staticmethod(in_words)


def tile_view(campaign: Campaign, one: Character) -> TileView:
    tile, is_player = tile_of(one), one.is_hero and not one.master
    kits = (held for held in held_by(campaign, one.id) if held.design.kind == CardKind.KIT)
    at_hand = [kit for kit in kits if kit.card.place is not Place.BANK and not kit.card.face_down]
    return TileView(
        tile=tile,
        is_player=is_player,
        rows=[*_traits(campaign, one), *_combat(campaign, one), *_nature(campaign, one)],
        tokens=balance(campaign, one.id, TOKEN.id),
        preset=PRESETS[tile.archetype],
        archetypes=[
            Choice(each.value, each.label)
            for each, preset in PRESETS.items()
            if each is tile.archetype or not (is_player and preset.by_kit)
        ],
        worn={slot: in_slot(campaign, one.id, slot) for slot in KIT_SLOTS},
        kits=[Choice(kit.card.id, kit.design.name) for kit in at_hand],
        ranks=[Choice(die.value, die.label) for die in RANKS],
        trait_dice=[Choice(die.value, die.label) for die in (Colour.GREEN, Colour.VIOLET)],
        weakness=main_weakness(campaign, one),
        feats=() if is_peaceful(campaign, one) else choices(Feat),
        knacks=choices(Knack),
        most_skills=numbers_of(campaign).common_skills,
        pack=pack_for(campaign, one) if is_player else None,
        gear=[gear_pick(key) for key in BASIC_GEAR],
        group=group_reputation(campaign),
    )


def _traits(campaign: Campaign, one: Character) -> Iterator[TileRow]:
    for trait in sorted(traits_of(campaign, one), key=lambda each: each.id != Slot.MAJOR):
        kit = in_slot(campaign, one.id, Slot(trait.id)) if trait.id in KIT_SLOTS else None
        role = Slot(trait.id).label if kit else Text("aqua-somnia.tile.trait")
        yield TileRow(role, trait.label, kit.design.icon if kit else "star", trait.colour)


def _combat(campaign: Campaign, one: Character) -> Iterator[TileRow]:
    weapon = weapon_of(campaign, one)
    name = weapon.design.name if weapon else Text("aqua-somnia.tile.unarmed")
    icon, die = weapon.design.icon if weapon else "cross", combat_die(campaign, one, weapon)
    yield TileRow(Text("aqua-somnia.tile.combat"), name, icon, die)
    for slot in (Slot.ARMOUR, Slot.SHIELD):
        if worn := in_slot(campaign, one.id, slot):
            yield TileRow(slot.label, worn.design.name, worn.design.icon, Colour(worn.traits.die))
    if fetish := in_slot(campaign, one.id, Slot.FETISH):
        counters = fetish.card.counters
        left = Text("aqua-somnia.tile.reserve", n=counters.get("dice", 0))
        left = Text("aqua-somnia.tile.boundless") if is_black_adversary(one) else left
        note = Text("aqua-somnia.tile.damaged") if counters.get("damaged") else left
        yield TileRow(Slot.FETISH.label, fetish.design.name, fetish.design.icon, note=note)


def _nature(campaign: Campaign, one: Character) -> Iterator[TileRow]:
    tile, no_roll = tile_of(one), Text("aqua-somnia.tile.no-roll")
    odds = OVERCOMING if one.is_hero else None
    state = "spent" if heroic_is_spent(campaign, one.id) else "ready"
    heroic = tile.heroic if has_heroic(campaign, one) else ""
    role = Text("aqua-somnia.field.heroic")
    if tile.feat and not is_peaceful(campaign, one):
        role = Text("aqua-somnia.with", what=role, die=tile.feat.label)
    rows = (
        TileRow(Text("aqua-somnia.field.passive"), passive_of(tile), "wave", note=no_roll),
        TileRow(role, heroic, "star", note=Text(f"aqua-somnia.tile.{state}")),
        *(
            TileRow(Text("aqua-somnia.field.weakness"), each, "flame", chance=odds)
            for each in weaknesses_of(campaign, one)
        ),
        TileRow(Text("aqua-somnia.field.contract"), tile.contract, "scroll"),
        *(
            TileRow(Text("aqua-somnia.tile.pact"), p.name, "scroll", Colour(p.die))
            for p in tile.pacts
        ),
    )
    return (row for row in rows if row.name)
