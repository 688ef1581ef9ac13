"""What the templates reach as `board`."""

from app.web.board.aimed_area import aimed_area
from app.web.board.features import destination, entryways, feature_pins, trap_roll
from app.web.board.ground.borders import relations
from app.web.board.ground.layer import ground, scene_of
from app.web.board.light.layers import is_all_revealed, lamps, shade
from app.web.board.light.outlines import GRAINS
from app.web.board.light.torches import torch_buttons
from app.web.board.movement_range import movement_range
from app.web.board.paths import UNIT, line_of, polyline, spot
from app.web.board.pieces import pieces_of, whereabouts
from app.web.board.rock import rock
from app.web.board.signals import drawn_signals, is_barred, measure
from app.web.board.text_map import text_map
from app.web.board.text_width import decimal, width_of
from app.web.board.tiles import fog, picture_tiles
from app.web.board.token_menu import token_menu
from app.web.board.walk_preview import walk_preview
from app.web.board.walls import doors, stroke, walls
from app.world.text import Text

__all__ = [
    "GRAINS",
    "UNIT",
    "aimed_area",
    "asking",
    "decimal",
    "destination",
    "doors",
    "drawn_signals",
    "entryways",
    "feature_pins",
    "fog",
    "ground",
    "is_all_revealed",
    "is_barred",
    "lamps",
    "line_of",
    "measure",
    "movement_range",
    "picture_tiles",
    "pieces_of",
    "polyline",
    "relations",
    "rock",
    "scene_of",
    "shade",
    "spot",
    "stroke",
    "text_map",
    "token_menu",
    "torch_buttons",
    "trap_roll",
    "walk_preview",
    "walls",
    "whereabouts",
    "width_of",
]


def asking(*steps: str) -> dict[str, Text]:
    """What the prompt says at each of a tool's steps."""
    return {step: Text(f"board.prompt.{step}") for step in steps}
