"""The sample's maps, and who stands where. The figures are the library's."""

from dataclasses import dataclass

from app.world.character import Side
from app.world.scene import Point

# The key of a scene, a zone or an encounter names the message `aqua-somnia.sample.<key>`.
Zones = dict[str, tuple[str, tuple[Point, ...]]]


@dataclass(frozen=True, slots=True)
class Placement:
    figure: str
    at: Point
    wounds: int = 0
    hidden: bool = False
    veiled: bool = False


@dataclass(frozen=True, slots=True)
class PlannedFight:
    placements: tuple[Placement, ...]
    ambush: Side | None = None


# fmt: off
QUAY: Zones = {
    "mudflats": ("marsh", (
        (0.7, 1.0), (3.0, 0.3), (5.4, 0.7), (5.3, 3.2), (5.0, 5.6), (2.8, 5.8), (0.5, 5.5),
        (0.3, 3.2),
    )),
    "canal": ("water", (
        (5.4, 0.7), (8.0, 0.2), (10.6, 0.7), (10.6, 5.6), (7.8, 5.2), (5.0, 5.6), (5.3, 3.2),
    )),
    "belfry": ("floor", ((10.6, 0.7), (15.6, 0.7), (15.6, 5.6), (10.6, 5.6))),
    "jetty": ("rocks", (
        (0.5, 5.5), (2.8, 5.8), (5.0, 5.6), (4.8, 8.6), (5.2, 11.4), (2.8, 11.8), (0.7, 11.2),
        (0.2, 8.4),
    )),
    "quay": ("road", (
        (5.0, 5.6), (7.8, 5.2), (10.6, 5.6), (11.6, 8.4), (11.2, 11.4), (8.2, 11.8),
        (5.2, 11.4), (4.8, 8.6),
    )),
    "market": ("ruins", (
        (10.6, 5.6), (15.6, 5.6), (15.8, 8.6), (15.3, 11.2), (13.3, 11.8), (11.2, 11.4),
        (11.6, 8.4),
    )),
}
PALACE: Zones = {
    "stairs": ("road", (
        (0.6, 6.4), (3.2, 6.0), (5.8, 6.2), (6.0, 8.9), (5.7, 11.4), (3.0, 11.8), (0.6, 11.2),
        (0.2, 8.8),
    )),
    "kelp": ("marsh", (
        (0.8, 1.1), (3.2, 0.3), (5.8, 0.7), (5.8, 6.2), (3.2, 6.0), (0.6, 6.4), (0.3, 3.7),
    )),
    "throne": ("floor", ((5.8, 0.7), (15.6, 0.7), (15.6, 6.2), (11.0, 6.2), (5.8, 6.2))),
    "colonnade": ("ruins", (
        (5.8, 6.2), (11.0, 6.2), (11.2, 8.9), (10.9, 11.4), (8.3, 11.8), (5.7, 11.4), (6.0, 8.9),
    )),
    "reef": ("rocks", (
        (11.0, 6.2), (15.6, 6.2), (15.8, 8.8), (15.2, 11.3), (13.1, 11.8), (10.9, 11.4),
        (11.2, 8.9),
    )),
}
# fmt: on

OPENING = {
    "ondine": Placement("ondine", (6.6, 7.6), wounds=1),
    "gaspard": Placement("gaspard", (6.6, 10.0), wounds=2),
    "maelle": Placement("maelle", (2.6, 7.9)),
    "ilyas": Placement("ilyas", (3.7, 10.0)),
    "ringer": Placement("ringer", (9.6, 7.6), wounds=2),
    "lock-keeper": Placement("lock-keeper", (9.6, 10.0), wounds=1),
    "sleepwalker": Placement("sleepwalker", (13.6, 9.2)),
    "crab": Placement("crab", (2.8, 3.6)),
    "eel": Placement("eel", (8.0, 3.0), hidden=True),
}
OTTER = (1.6, 10.3)
STROKES = 3
"""How far the clock has gone."""
MELEES = (("ondine", "ringer"), ("gaspard", "lock-keeper"))
TOKENS = {"ondine": 2, "gaspard": 1, "maelle": 1, "ilyas": 1}
PLANNED_FIGHTS = {
    "toll": PlannedFight(
        (
            Placement("harpooner", (13.3, 9.4)),
            Placement("deckhand", (7.2, 9.4)),
            Placement("deckhand", (9.6, 9.4)),
            Placement("mask-seller", (3.0, 3.8), hidden=True),
        ),
        ambush=Side.ADVERSARY,
    ),
    "audience": PlannedFight(
        (Placement("queen", (12.6, 3.8), veiled=True), Placement("diver", (8.6, 3.8)))
    ),
}
