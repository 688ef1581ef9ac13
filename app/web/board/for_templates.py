"""What the templates reach as `board`."""

from app.web.board.ground.borders import relations
from app.web.board.ground.layer import ground, scene_of
from app.web.board.movement_range import reach
from app.web.board.paths import UNIT, line_of, polyline, spot
from app.web.board.pieces import whereabouts
from app.web.board.signals import is_barred, measure, signs
from app.web.board.text_map import survey
from app.web.board.text_width import decimal, width_of
from app.web.board.tiles import fog, patches
from app.web.board.walls import doors, stroke, walls
from app.world.text import Text

__all__ = [
    "UNIT",
    "asking",
    "decimal",
    "doors",
    "fog",
    "ground",
    "is_barred",
    "line_of",
    "measure",
    "patches",
    "polyline",
    "reach",
    "relations",
    "scene_of",
    "signs",
    "spot",
    "stroke",
    "survey",
    "walls",
    "whereabouts",
    "width_of",
]


def asking(*steps: str) -> dict[str, Text]:
    """What the prompt says at each of a tool's steps."""
    return {step: Text(f"board.prompt.{step}") for step in steps}
