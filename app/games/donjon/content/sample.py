"""The sample: four heroes who have just opened the wrong door."""

from app.games.donjon.content.library import library
from app.rules.cards.ready_copies import add_character, add_pile
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.turns import start_fight
from app.world.scene import Door, Point, Scene, Segment, Token, Walls, Zone, token_id
from app.world.text import Text, Translate

CAST: tuple[tuple[str, Point], ...] = (
    ("bertille", (7.5, 5.5)),
    ("skeleton", (8.5, 5.5)),
    ("nilo", (7.5, 8.5)),
    ("orsane", (3.5, 5.5)),
    ("goblin", (9.5, 8.5)),
    ("gaudry", (6.5, 3.5)),
    ("slinger", (11.5, 2.5)),
    ("bonecaller", (13.5, 6.5)),
)
"""In the order of their initiative."""

# fmt: off
ROOMS: dict[str, tuple[str, tuple[Point, ...]]] = {
    "stairs": ("floor", ((1, 4), (5, 4), (5, 8), (1, 8))),
    "ossuary": ("floor", ((5, 1), (15, 1), (15, 11), (5, 11))),
}
WALLS: tuple[Segment, ...] = (
    (5, 1, 15, 1), (15, 1, 15, 11), (15, 11, 5, 11), (5, 11, 5, 6), (5, 5, 5, 1),
    (5, 4, 1, 4), (1, 4, 1, 8), (1, 8, 5, 8), (12, 8, 12, 11), (12, 4, 15, 4),
)
# fmt: on


def set_sample(draft: Draft, translate: Translate) -> None:
    ready, scene = library(translate), _draw_scene(draft, translate)
    cast = {key: add_character(draft, ready.figures[key].but(secret="")) for key, _ in CAST}
    for key, (x, y) in CAST:
        one = cast[key].id
        draft.put(Token(id=token_id(scene, one), scene=scene, character=one, x=x, y=y))
    draft.put(cast["bonecaller"].but(veiled=True))
    draft.write_sheet(cast["bertille"].id, hp=8)
    draft.write_sheet(cast["goblin"].id, hp=3)
    for pile in ready.piles.values():
        add_pile(draft, pile)
    draft.note(Text("donjon.sample.opening"), icon="quill")
    start_fight(draft, (one.id for one in cast.values()))


def _draw_scene(draft: Draft, translate: Translate) -> str:
    id, name = draft.campaign.setup.scene, translate(Text("donjon.sample.scene"))
    draft.put(Scene(id=id, name=name, layout=game_of(draft).layout))
    for key, (terrain, outline) in ROOMS.items():
        name = translate(Text(f"donjon.sample.{key}"))
        draft.put(Zone(id=draft.new_id(), scene=id, name=name, terrain=terrain, outline=outline))
    segments = {draft.new_id(): wall for wall in WALLS}
    draft.put(Walls(id=f"{id}-walls", scene=id, segments=segments))
    draft.put(Door(id=draft.new_id(), scene=id, ends=(5, 5, 5, 6), open=True))
    return id
