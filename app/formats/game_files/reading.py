"""From the bytes of a game file to what its game makes of them. Call it in a worker process."""

import math
import re
import tomllib
import unicodedata

from app.formats.game_files.syntax import bad_syntax, line_of
from app.formats.text import text_of
from app.plugins.loading import load_game
from app.rules.hooks.files import Document, GameFiles
from app.world import limits
from app.world.refusal import Conflict, Invalid

_KEY = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
LONG_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_KEY})[ \t]*+){{{limits.NESTING}}}")
"""`tomllib` takes time and memory as the square of its length."""
LARGEST_INTEGER = 2**63
MOST_GIGABYTES = 1
"""Of memory."""


def files_of(game: str) -> GameFiles[object]:
    """Raises `Conflict` for a game that has its own rules."""
    if (files := load_game(game).files) is None:
        raise Conflict("game-file.other-game")
    return files


def read_game_file(game: str, language: str, content: bytes) -> object:
    return files_of(game).read(document_of(content), language)


def document_of(content: bytes) -> Document:
    """Raises `Invalid` unless it is TOML, with nothing that a campaign could not store."""
    text = _text(content)
    if found := LONG_DOTTED_KEY.search(text):
        raise Invalid("game-file.long-key", line=line_of(text, found.start()))
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise bad_syntax(text, error) from None
    except RecursionError:
        raise Invalid("game-file.too-deep", limit=limits.NESTING) from None
    except ValueError:  # Python does not read an integer of thousands of digits.
        raise Invalid("game-file.number") from None
    _check_values(document)
    return document


def _text(content: bytes) -> str:
    text = text_of(content)
    if text is None or text.startswith(("{\\rtf", "%PDF")):
        raise Invalid("game-file.not-text")
    return unicodedata.normalize("NFC", text.lstrip("\N{ZERO WIDTH NO-BREAK SPACE}"))


def _check_values(document: Document) -> None:
    level: list[object] = [document]
    for _ in range(limits.NESTING):
        level = [child for value in level for child in _checked_children(value)]
    if level:
        raise Invalid("game-file.too-deep", limit=limits.NESTING)


def _checked_children(value: object) -> list[object]:
    match value:
        case dict():
            return [*value, *value.values()]
        case list():
            return value
        case str() if "\0" in value:
            raise Invalid("invalid.text")
        case int() if abs(value) > LARGEST_INTEGER:
            raise Invalid("game-file.number")
        case float() if not math.isfinite(value):
            raise Invalid("game-file.number")
    return []
