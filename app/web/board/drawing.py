"""What the templates reach as `board`."""

from app.web.board.borders import relations
from app.web.board.ground import ground
from app.web.board.lettering import width_of
from app.web.board.paths import UNIT
from app.web.board.pieces import pieces
from app.world.text import Text

__all__ = ["UNIT", "asking", "ground", "pieces", "relations", "width_of"]


def asking(*steps: str) -> dict[str, Text]:
    """What the prompt says at each of a tool's steps."""
    return {step: Text(f"board.prompt.{step}") for step in steps}
