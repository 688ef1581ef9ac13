"""A die's faces as the GM writes them, one on each line."""

import re

from app.games.libre.blueprint.dice import Face, OwnDie
from app.world.refusal import Invalid
from app.world.user_input.numbers import plain_number

MOST_FACES = 100
LONGEST_FACE = 40
MOST_WORTH = 999
FACE = re.compile(r"(?:(?P<word>.*?)\s*=\s*)?(?P<value>[-+−–]?[0-9]+)")


def read_faces(text: str) -> tuple[Face, ...]:
    lines = [(place, line.strip()) for place, line in enumerate(text.splitlines(), 1)]
    faces = tuple(_face(line, place) for place, line in lines if line)
    if not 2 <= len(faces) <= MOST_FACES:
        raise Invalid("libre.face-count", field="faces", limit=MOST_FACES)
    return faces


def written_faces(die: OwnDie) -> str:
    """As `read_faces` reads them."""
    return "\n".join(map(_written, die.faces))


def _written(face: Face) -> str:
    if not face.word:
        return str(face.value)
    is_plain = not (face.value or "=" in face.word or FACE.fullmatch(face.word))
    return face.word if is_plain else f"{face.word} = {face.value}"


def _face(line: str, place: int) -> Face:
    found = FACE.fullmatch(line) if len(line) < 2 * LONGEST_FACE else None
    word, value = (found["word"] or "", plain_number(found["value"])) if found else (line, "0")
    if len(word) > LONGEST_FACE:
        raise Invalid("libre.face-too-long", field="faces", line=place, limit=LONGEST_FACE)
    if abs(int(value)) > MOST_WORTH or ("=" in line and not found):
        raise Invalid("libre.face-worth", field="faces", line=place, limit=MOST_WORTH)
    return Face(word=word, value=int(value))
