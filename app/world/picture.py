"""How a campaign names a stored picture. Its pixels are never part of the campaign."""

from typing import Annotated

from pydantic import StringConstraints

TILE = 512
"""A map's picture is stored as squares of this many pixels, and its fog follows them."""
LONGEST_SIDE = 8192

_SIZE = "[1-9][0-9]{0,3}x[1-9][0-9]{0,3}"
MapPicture = Annotated[str, StringConstraints(pattern=rf"^(map-[0-9a-f]{{32}}-{_SIZE})?$")]
"""`map-<digest>-<width>x<height>`, or empty for none. It is served tile by tile, under the fog."""
Art = Annotated[str, StringConstraints(pattern=r"^(art-[0-9a-f]{32})?$")]
"""`art-<digest>`, or empty for none: a portrait, a token or a card. It is served whole."""


def size_of(picture: str) -> tuple[int, int]:
    """A map picture's width and height, in pixels."""
    width, height = picture.rpartition("-")[2].split("x")
    return int(width), int(height)
