"""Who stands where in the sample, and what follows the ambush. The figures are the library's.

The key of a scene, a zone or an encounter names the message `ruines.sample.<key>`.
"""

from dataclasses import dataclass, field

from app.world.character import Side
from app.world.scene import Point


@dataclass(frozen=True, slots=True)
class Placement:
    figure: str
    at: Point | None = None
    name: str = ""
    """The key of a name of its own."""
    sheet: dict[str, int] = field(default_factory=dict)
    hidden: bool = False
    veiled: bool = False


@dataclass(frozen=True, slots=True)
class PlannedEncounter:
    placements: tuple[Placement, ...]
    at_the_belfry: bool = True
    ambush: Side | None = None


OPENING = {
    "milava": Placement("milava", (7.5, 7.4), sheet={"vaillance": 11}),
    "radomir": Placement("radomir", (2.2, 9.1), sheet={"vaillance": 13, "fatigue": 1}),
    "irka": Placement("irka", (2.3, 3.7)),
    "svetla": Placement("svetla", (4.3, 4.3), sheet={"vaillance": 9}),
    "grey-wolf": Placement("wolf", (10.2, 6.9), "grey-wolf"),
    "ash-wolf": Placement("wolf", (7.7, 2.2), "ash-wolf", {"vaillance": 7}),
    "chief": Placement("chief", (7.9, 10.0), "chief", {"vaillance": 15}),
    "raider": Placement("raider", (4.9, 9.4), sheet={"vaillance": 7}),
    "shooter": Placement("shooter", (13.7, 9.3)),
    "lookout": Placement("lookout", (13.4, 3.7), hidden=True),
}

STAGES = ("plain", "forest", "forest")

ENCOUNTERS = {
    "wreck": PlannedEncounter(
        (Placement("boar"), Placement("crows"), Placement("crows")), at_the_belfry=False
    ),
    "vigil": PlannedEncounter(
        (
            Placement("drowned", (7.0, 9.3)),
            Placement("drowned", (9.5, 9.8)),
            Placement("drowned", (8.0, 4.4)),
            Placement("wisp", (13.3, 9.6)),
        ),
        ambush=Side.ADVERSARY,
    ),
    "last-toll": PlannedEncounter(
        (
            Placement("ringer", (13.2, 4.0), veiled=True),
            Placement("sellsword", (2.8, 4.2), hidden=True),
        )
    ),
}
