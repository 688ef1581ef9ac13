"""What the templates reach as `board`."""

from app.web.board.borders import relations
from app.web.board.ground import ground
from app.web.board.lettering import width_of
from app.web.board.paths import UNIT
from app.web.board.pieces import pieces

__all__ = ["UNIT", "ground", "pieces", "relations", "width_of"]
