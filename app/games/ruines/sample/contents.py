"""Who stands where in the sample, and what follows the ambush. The figures are the library's.

The key of a scene, a zone or an encounter names the message `ruines.sample.<key>`.
"""

from dataclasses import dataclass, field

from app.world.character import Side
from app.world.scene import Point


@dataclass(frozen=True, slots=True)
class Part:
    figure: str
    at: Point | None = None
    name: str = ""
    """The key of a name of its own."""
    sheet: dict[str, int] = field(default_factory=dict)
    hidden: bool = False
    veiled: bool = False


@dataclass(frozen=True, slots=True)
class Episode:
    parts: tuple[Part, ...]
    at_the_belfry: bool = True
    ambush: Side | None = None


OPENING = {
    "milava": Part("milava", (7.5, 7.4), sheet={"vaillance": 11}),
    "radomir": Part("radomir", (2.2, 9.1), sheet={"vaillance": 13, "fatigue": 1}),
    "irka": Part("irka", (2.3, 3.7)),
    "svetla": Part("svetla", (4.3, 4.3), sheet={"vaillance": 9}),
    "grey-wolf": Part("wolf", (10.2, 6.9), "grey-wolf"),
    "ash-wolf": Part("wolf", (7.7, 2.2), "ash-wolf", {"vaillance": 7}),
    "chief": Part("chief", (7.9, 10.0), "chief", {"vaillance": 15}),
    "raider": Part("raider", (4.9, 9.4), sheet={"vaillance": 7}),
    "shooter": Part("shooter", (13.7, 9.3)),
    "lookout": Part("lookout", (13.4, 3.7), hidden=True),
}

STAGES = ("plain", "forest", "forest")

EPISODES = {
    "wreck": Episode((Part("boar"), Part("crows"), Part("crows")), at_the_belfry=False),
    "vigil": Episode(
        (
            Part("drowned", (7.0, 9.3)),
            Part("drowned", (9.5, 9.8)),
            Part("drowned", (8.0, 4.4)),
            Part("wisp", (13.3, 9.6)),
        ),
        ambush=Side.ADVERSARY,
    ),
    "last-toll": Episode(
        (Part("ringer", (13.2, 4.0), veiled=True), Part("sellsword", (2.8, 4.2), hidden=True))
    ),
}
