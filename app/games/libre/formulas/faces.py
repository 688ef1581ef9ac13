"""The faces that an offer rerolls."""

import re
from collections.abc import Callable

from app.dice.tree import Comparison

ALL = "all"
_FACE = r"-?[0-9]{1,4}"
FACES = re.compile(
    rf"(?P<sign>[<>]=?|=|!=)?(?P<first>{_FACE})|(?P<low>{_FACE})\.\.(?P<high>{_FACE})"
)


def rerolled_faces(written: str) -> Callable[[int], bool] | None:
    """From `all`, `1`, `<6` or `2..5`. None if it is none of those."""
    written = "".join(written.lower().split())
    if written == ALL:
        return lambda _: True
    if not (found := FACES.fullmatch(written)):
        return None
    if found["first"]:
        return Comparison((found["sign"] or "=").replace("!=", "≠"), int(found["first"]))
    faces = range(int(found["low"]), int(found["high"]) + 1)
    return faces.__contains__ if faces else None
