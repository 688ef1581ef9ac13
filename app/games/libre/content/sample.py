"""The sample: a boarding party on a drifting station."""

from functools import partial

from app.games.libre.blueprint.blueprint import Blueprint, save_blueprint
from app.games.libre.blueprint.dice import OwnDie
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.content.library import library, ready_design
from app.games.libre.dice.faces import read_faces
from app.games.libre.formulas.names import name_from
from app.games.libre.sheet import Sheet
from app.rules.book.library import Figure, ReadyPile, Stack
from app.rules.cards.moving import create_card
from app.rules.cards.ready_copies import add_character, add_pile
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.turns import start_fight
from app.world.cards.card import Place, Spot
from app.world.character import Side
from app.world.scene import Door, Point, Scene, Segment, Token, Walls, Zone, token_id
from app.world.text import Text, Translate

FIELDS: tuple[tuple[str, str, FieldKind, int | str], ...] = (
    ("", "role", FieldKind.TEXT, ""),
    ("", "health", FieldKind.GAUGE, 10),
    ("", "oxygen", FieldKind.GAUGE, 6),
    ("abilities", "force", FieldKind.NUMBER, 1),
    ("abilities", "agility", FieldKind.NUMBER, 1),
    ("abilities", "wits", FieldKind.NUMBER, 1),
    ("abilities", "defence", FieldKind.COMPUTED, "10+@{agility}"),
    ("rolls", "strike", FieldKind.ROLL, "1d20+@{force}"),
    ("rolls", "shoot", FieldKind.ROLL, "1d20+@{agility}"),
    ("rolls", "tinker", FieldKind.ROLL, "2d6+@{wits}>=9"),
    ("rolls", "luck", FieldKind.ROLL, "2 {omen}"),
    ("rolls", "initiative", FieldKind.ROLL, "1d6+@{agility}"),
    ("story", "notes", FieldKind.NOTES, ""),
)
"""Section, field, kind, and a starting value or a formula."""

SCORES = ("health", "force", "agility", "wits")
CAST: tuple[tuple[str, Side, str, Point, tuple[int, ...]], ...] = (
    ("maelys", Side.HERO, "hammer", (7.5, 5.5), (12, 3, 1, 2)),
    ("drone", Side.ADVERSARY, "eye", (8.5, 5.5), (6, 1, 3, 0)),
    ("idris", Side.HERO, "aim", (6.5, 7.5), (10, 1, 3, 1)),
    ("loader", Side.ADVERSARY, "skull", (11.5, 7.5), (16, 4, 0, 0)),
    ("sunniva", Side.HERO, "flask", (3.5, 5.5), (9, 0, 2, 4)),
)
"""In the order of their turns."""

# fmt: off
ROOMS: dict[str, tuple[Point, ...]] = {
    "airlock": ((1, 4), (5, 4), (5, 7), (1, 7)),
    "hold": ((5, 1), (15, 1), (15, 10), (5, 10)),
}
WALLS: tuple[Segment, ...] = (
    (5, 1, 15, 1), (15, 1, 15, 10), (15, 10, 5, 10), (5, 10, 5, 6), (5, 5, 5, 1),
    (5, 4, 1, 4), (1, 4, 1, 7), (1, 7, 5, 7), (9, 3, 13, 3), (13, 3, 13, 5),
)
# fmt: on


def set_sample(draft: Draft, translate: Translate) -> None:
    omen = OwnDie(name=_name(translate, "omen"), faces=read_faces(_word(translate, "omen.faces")))
    fields = tuple(_field(translate, *each) for each in FIELDS)
    save_blueprint(draft, Blueprint(fields=fields, dice=(omen,)))
    scene, cast = _draw_scene(draft, translate), {}
    for key, side, icon, (x, y), scores in CAST:
        one = cast[key] = add_character(draft, _figure(translate, key, side, icon, scores))
        draft.put(Token(id=token_id(scene, one.id), scene=scene, character=one.id, x=x, y=y))
    draft.put(cast["loader"].but(veiled=True))
    _equip(draft, translate, {key: one.id for key, one in cast.items()})
    draft.note(Text("libre.sample.opening"), icon="quill")
    start_fight(draft, (one.id for one in cast.values()))


def _word(translate: Translate, key: str) -> str:
    return translate(Text(f"libre.sample.{key}"))


def _name(translate: Translate, key: str) -> str:
    return name_from(_word(translate, key))


def _field(
    translate: Translate, section: str, key: str, kind: FieldKind, given: int | str
) -> SheetField:
    names = {each: _name(translate, each) for each in (*SCORES, "omen")}
    return SheetField(
        label=_word(translate, key),
        name=_name(translate, key),
        kind=kind,
        section=section and _word(translate, section),
        start=given if isinstance(given, int) else 0,
        formula=given.format_map(names) if isinstance(given, str) else "",
    )


def _figure(
    translate: Translate, key: str, side: Side, icon: str, scores: tuple[int, ...]
) -> Figure:
    numbers = {_name(translate, each): n for each, n in zip(SCORES, scores, strict=True)}
    sheet = Sheet(
        numbers=numbers, texts={_name(translate, "role"): _word(translate, f"{key}.role")}
    )
    figure = Figure(name=_word(translate, key), side=side, icon=icon, sheet=sheet.to_json())
    return figure.but(coins={"coin": 8}) if side is Side.HERO else figure


def _equip(draft: Draft, translate: Translate, cast: dict[str, str]) -> None:
    ready, name = library(translate).designs, partial(_name, translate)
    made = partial(ready_design, translate)
    bar = made("crowbar", kind="weapon", icon="hammer", dice=f"1d6+@{name('force')}")
    vest = made(
        "vest", kind="item", icon="shield", modifiers=[{"target": name("defence"), "amount": 2}]
    )
    boost = {"kind": "modify", "target": name("agility"), "amount": 2, "until": "fight"}
    shot = made("stimulant", kind="item", icon="flask", consumed=True, impacts=[boost])
    create_card(draft, bar, Spot(Place.EQUIPPED, cast["maelys"]), 1)
    create_card(draft, vest, Spot(Place.EQUIPPED, cast["idris"]), 1)
    create_card(draft, shot, Spot(Place.BAG, cast["idris"]), 1)
    create_card(draft, ready["kit"], Spot(Place.BAG, cast["sunniva"]), 2)
    stacks = tuple(Stack(design=each) for each in (shot, *ready.values()))
    add_pile(draft, ReadyPile(name=_word(translate, "crates"), stacks=stacks))


def _draw_scene(draft: Draft, translate: Translate) -> str:
    id = draft.campaign.setup.scene
    draft.put(Scene(id=id, name=_word(translate, "scene"), layout=game_of(draft).layout))
    for key, outline in ROOMS.items():
        name = _word(translate, key)
        draft.put(Zone(id=draft.new_id(), scene=id, name=name, terrain="floor", outline=outline))
    draft.put(Walls(id=f"{id}-walls", scene=id, segments={draft.new_id(): w for w in WALLS}))
    draft.put(Door(id=draft.new_id(), scene=id, ends=(5, 5, 5, 6), open=True))
    return id
