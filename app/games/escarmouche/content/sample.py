"""A skirmish at a toll house, and a fight between boats to follow.

The key of a scene or a zone names the message `escarmouche.sample.<key>`.
"""

from app.games.escarmouche.combat.placement.terrain import COMBAT_AREA
from app.games.escarmouche.combat.turn import Technique, Turn
from app.games.escarmouche.content.library import library
from app.games.escarmouche.sheet import sheet_of
from app.rules.cards.ready_copies import add_character, add_pile
from app.rules.draft import Draft
from app.rules.turns import current_fight, start_fight
from app.world.fights.encounter import Encounter
from app.world.scene import Layout, Point, Scene, Token, Zone, token_id
from app.world.text import Text, Translate

Zones = dict[str, tuple[str, tuple[Point, ...]]]

# fmt: off
TOLL: Zones = {
    "copse": ("forest", ((0.3, 0.4), (5.6, 0.3), (5.9, 2.4), (5.2, 4.3), (0.4, 4.5))),
    "pasture": ("meadow", ((5.6, 0.3), (10.8, 0.4), (10.7, 4.4), (5.2, 4.3), (5.9, 2.4))),
    "house": ("ruins", ((10.8, 0.4), (15.7, 0.3), (15.6, 4.6), (10.7, 4.4))),
    "road": ("road", ((0.4, 4.5), (5.2, 4.3), (5.4, 9), (0.3, 8.8))),
    "square": ("road", ((5.2, 4.3), (10.7, 4.4), (11, 9), (8, 9.1), (5.4, 9))),
    "slope": ("road", ((10.7, 4.4), (15.6, 4.6), (15.7, 8.9), (11, 9))),
    "reeds": ("marsh", ((0.3, 8.8), (8, 9.1), (8.3, 11.7), (0.4, 11.6))),
    "scree": ("rocks", ((8, 9.1), (15.7, 8.9), (15.6, 11.7), (8.3, 11.7))),
    "area": (COMBAT_AREA, ((3.4, 2.2), (14.4, 2.2), (14.4, 8.7), (3.4, 8.7))),
}
ESTUARY: Zones = {
    "channel": ("sea", ((0.3, 0.3), (15.7, 0.3), (15.7, 9), (8, 9.5), (0.3, 8.8))),
    "reefs": ("rocks", ((0.3, 8.8), (8, 9.5), (15.7, 9), (15.7, 11.7), (0.3, 11.7))),
}
# fmt: on

OPENING: dict[str, tuple[Point, int, int]] = {
    "bertille": ((7.0, 5.9), 9, 4),
    "mastiff": ((9.0, 7.8), 8, 0),
    "nerine": ((4.2, 3.3), 7, 0),
    "captain": ((9.2, 6.0), 6, 3),
    "gaspard": ((6.6, 7.8), 5, 6),
    "ysandre": ((2.0, 7.6), 4, 0),
    "slinger": ((13.2, 3.1), 2, 0),
    "smuggler": ((14.6, 10.8), 1, 2),
}
"""In the order of the round: where each stands, its die for that order, and its wounds."""
BOATS: dict[str, Point] = {"heron": (5.2, 4.6), "galley": (13, 2.8), "cutter": (12.4, 7)}


def set_sample(draft: Draft, translate: Translate) -> None:
    ready = library(translate)

    def word(key: str) -> str:
        return translate(Text(f"escarmouche.sample.{key}"))

    def draw_scene(id: str, key: str, metres: float, zones: Zones) -> str:
        for name, (terrain, outline) in zones.items():
            zone = Zone(
                id=draft.new_id(), scene=id, name=word(name), terrain=terrain, outline=outline
            )
            draft.put(zone)
        return draft.put(Scene(id=id, name=word(key), layout=Layout.FREE, metres=metres)).id

    def place(key: str, scene: str, at: Point, shelf: str = "", size: float = 1) -> str:
        id, (x, y) = add_character(draft, ready.figures[key], shelf).id, at
        draft.put(Token(id=token_id(scene, id), scene=scene, character=id, x=x, y=y, size=size))
        return id

    toll = draw_scene(draft.campaign.setup.scene, "toll", 2, TOLL)
    draft.note(Text("escarmouche.sample.opening"), icon="quill")
    _begin_the_fight(draft, {key: place(key, toll, at) for key, (at, *_) in OPENING.items()})

    estuary, notes = draw_scene(draft.new_id(), "estuary", 5, ESTUARY), word("boats.notes")
    boats = draft.put(Encounter(id=draft.new_id(), name=word("boats"), notes=notes, scene=estuary))
    for key, at in BOATS.items():
        place(key, estuary, at, boats.id, size=2)
    add_pile(draft, ready.piles["shop"])


def _begin_the_fight(draft: Draft, cast: dict[str, str]) -> None:
    start_fight(draft, cast.values())
    draft.put(current_fight(draft).but(turn=cast["bertille"]))
    draft.note(Text("escarmouche.sample.declared"), icon="quill")
    for key, (_, die, wounds) in OPENING.items():
        whole = sheet_of(draft.character(cast[key])).hit_points
        draft.write_sheet(cast[key], hit_points=whole - wounds)
        Turn.write(draft, cast[key], initiative=die)
    for key in ("bertille", "gaspard"):
        Turn.write(draft, cast[key], technique=Technique.BACK_TO_BACK)
    Turn.write(draft, cast["mastiff"], technique=Technique.CHARGE)
    Turn.write(draft, cast["smuggler"], technique=Technique.COVER, cover=2)
