"""What the templates need to draw a tile, and the fields that edit it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from app.games.aqua_somnia.abilities import (
    combat_die,
    traits_of,
    weakness_in_play,
    weaknesses_of,
    weapon_of,
)
from app.games.aqua_somnia.archetypes.presets import PRESETS, passive_of
from app.games.aqua_somnia.coins import TOKEN
from app.games.aqua_somnia.dice import FACES, RANKS, Colour, Grade
from app.games.aqua_somnia.fights.renewal import has_heroic, is_peaceful, is_spent
from app.games.aqua_somnia.heroes.guide import gear
from app.games.aqua_somnia.heroes.pack import BASIC_GEAR, pack_for
from app.games.aqua_somnia.heroes.reputation import group_reputation, in_words
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.tile import is_black, tile_of
from app.games.aqua_somnia.traits import held_by, in_slot
from app.games.aqua_somnia.words import Feat, Kind, Knack, Slot
from app.rules.cards.money import balance
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.text import Text, Words

KIT_SLOTS = (Slot.MAJOR, Slot.MINOR)
OVERCOMING = Fraction(FACES[Colour.VIOLET].count(Grade.GENIAL), len(FACES[Colour.VIOLET]))


@dataclass(frozen=True, slots=True)
class Row:
    """One line of a tile. It shows its `die`, or else a `note`."""

    role: Text
    name: Words
    icon: str
    die: Colour | None = None
    note: Text | None = None
    chance: Fraction | None = None


def layout(campaign: Campaign, one: Character) -> dict[str, object]:
    tile, is_player = tile_of(one), one.is_hero and not one.master
    kits = (held for held in held_by(campaign, one.id) if held.design.kind == Kind.KIT)
    at_hand = [kit for kit in kits if kit.card.place is not Place.BANK and not kit.card.face_down]
    return {
        "tile": tile,
        "is_player": is_player,
        "rows": [*_traits(campaign, one), *_combat(campaign, one), *_nature(campaign, one)],
        "tokens": balance(campaign, one.id, TOKEN.id),
        "preset": PRESETS[tile.archetype],
        "archetypes": [
            Choice(each.value, each.label)
            for each, preset in PRESETS.items()
            if each is tile.archetype or not (is_player and preset.by_kit)
        ],
        "worn": {slot: in_slot(campaign, one.id, slot) for slot in KIT_SLOTS},
        "kits": [Choice(kit.card.id, kit.design.name) for kit in at_hand],
        "ranks": [Choice(die.value, die.label) for die in RANKS],
        "trait_dice": [Choice(die.value, die.label) for die in (Colour.GREEN, Colour.VIOLET)],
        "weakness": weakness_in_play(campaign, one),
        "feats": () if is_peaceful(campaign, one) else Feat.choices(),
        "knacks": Knack.choices(),
        "most_skills": numbers_of(campaign).common_skills,
        "pack": pack_for(campaign, one) if is_player else None,
        "gear": [gear(key) for key in BASIC_GEAR],
        "group": group_reputation(campaign),
        "in_words": in_words,
    }


def _traits(campaign: Campaign, one: Character) -> Iterator[Row]:
    for trait in sorted(traits_of(campaign, one), key=lambda each: each.id != Slot.MAJOR):
        kit = in_slot(campaign, one.id, Slot(trait.id)) if trait.id in KIT_SLOTS else None
        role = Slot(trait.id).label if kit else Text("aqua-somnia.tile.trait")
        yield Row(role, trait.label, kit.design.icon if kit else "star", trait.colour)


def _combat(campaign: Campaign, one: Character) -> Iterator[Row]:
    weapon = weapon_of(campaign, one)
    name = weapon.design.name if weapon else Text("aqua-somnia.tile.unarmed")
    icon, die = weapon.design.icon if weapon else "cross", combat_die(campaign, one, weapon)
    yield Row(Text("aqua-somnia.tile.combat"), name, icon, die)
    for slot in (Slot.ARMOUR, Slot.SHIELD):
        if worn := in_slot(campaign, one.id, slot):
            yield Row(slot.label, worn.design.name, worn.design.icon, Colour(worn.traits.die))
    if fetish := in_slot(campaign, one.id, Slot.FETISH):
        counters = fetish.card.counters
        left = Text("aqua-somnia.tile.reserve", n=counters.get("dice", 0))
        left = Text("aqua-somnia.tile.boundless") if is_black(one) else left
        note = Text("aqua-somnia.tile.damaged") if counters.get("damaged") else left
        yield Row(Slot.FETISH.label, fetish.design.name, fetish.design.icon, note=note)


def _nature(campaign: Campaign, one: Character) -> Iterator[Row]:
    tile, no_roll = tile_of(one), Text("aqua-somnia.tile.no-roll")
    odds = OVERCOMING if one.is_hero else None
    state = "spent" if is_spent(campaign, one.id) else "ready"
    heroic = tile.heroic if has_heroic(campaign, one) else ""
    role = Text("aqua-somnia.field.heroic")
    if tile.feat and not is_peaceful(campaign, one):
        role = Text("aqua-somnia.with", what=role, die=tile.feat.label)
    rows = (
        Row(Text("aqua-somnia.field.passive"), passive_of(tile), "wave", note=no_roll),
        Row(role, heroic, "star", note=Text(f"aqua-somnia.tile.{state}")),
        *(
            Row(Text("aqua-somnia.field.weakness"), each, "flame", chance=odds)
            for each in weaknesses_of(campaign, one)
        ),
        Row(Text("aqua-somnia.field.contract"), tile.contract, "scroll"),
        *(Row(Text("aqua-somnia.tile.pact"), p.name, "scroll", Colour(p.die)) for p in tile.pacts),
    )
    return (row for row in rows if row.name)
