"""Where each victim's odds are written, so that those of a crowd can all be read."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from app.web.board.paths import UNIT, spot
from app.web.board.text_width import width_of
from app.world.scene import Token

HEIGHT = 0.7
"""In squares, with its tail."""
ENLARGED = 1.15
"""From afar a bubble shrinks less than the map does."""
CELLS_A_SQUARE = 4

Cells = set[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Bubble:
    at: str
    side: int
    """-1 above its token, 1 below, and 0 on it, where there is room for the odds alone."""
    width: float


def bubbles(words: Mapping[str, str], tokens: Mapping[str, Token]) -> dict[str, Bubble]:
    """Both are by character. A bubble covers no other, and no token but its own."""
    taken: Cells = set()
    for token in tokens.values():
        taken |= _cells(token.x, token.y, token.size / 2, token.size / 2)
    widths = {id: width_of(text, 14) + (40 if text else 30) for id, text in words.items()}
    return {id: _take_a_place(tokens[id], width, taken) for id, width in widths.items()}


def _take_a_place(token: Token, width: float, taken: Cells) -> Bubble:
    for side in (-1, 1):
        tip = token.y + side * token.size * 0.45
        cells = _cells(token.x, tip + side * HEIGHT * 0.65, width * ENLARGED / UNIT, HEIGHT / 2)
        if taken.isdisjoint(cells):
            taken |= cells
            return Bubble(spot((token.x, tip)), side, width)
    return Bubble(spot(token.point), 0, UNIT - 2)


def _cells(x: float, y: float, width: float, height: float) -> Cells:
    def along(middle: float, length: float) -> Iterable[int]:
        low, high = (CELLS_A_SQUARE * (middle + half) for half in (-length / 2, length / 2))
        return range(math.floor(low), math.ceil(high))

    return set(product(along(x, width), along(y, height)))
