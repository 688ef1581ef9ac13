"""What the templates reach as `board`."""

from app.web.board.borders import relations
from app.web.board.ground import ground, scene_of
from app.web.board.lettering import decimal, width_of
from app.web.board.masonry import doors, stroke, walls
from app.web.board.paths import UNIT, line_of, polyline, spot
from app.web.board.pieces import whereabouts
from app.web.board.reach import reach
from app.web.board.signs import is_barred, measure, signs
from app.web.board.tiles import fog, patches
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
    "walls",
    "whereabouts",
    "width_of",
]


def asking(*steps: str) -> dict[str, Text]:
    """What the prompt says at each of a tool's steps."""
    return {step: Text(f"board.prompt.{step}") for step in steps}
