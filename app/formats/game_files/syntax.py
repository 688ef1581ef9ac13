"""What is wrong with a text that is not TOML, in the reader's language."""

import re
from tomllib import TOMLDecodeError

from app.world.refusal import Invalid
from app.world.text import Text

PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
CAUSES = (
    (r"Cannot (overwrite|declare|redefine|mutate)|Duplicate", "twice"),
    (r"Unterminated|Illegal character '\\n'|Found invalid character '\\n'|Expected \"'", "string"),
    (r"Unescaped|Invalid hex|Escaped character", "backslash"),
    (r"Illegal character|Found invalid character", "character"),
    (r"Unclosed array", "array"),
    (r"Unclosed inline table", "table"),
    (r"Expected '\]", "header"),
    (r"Expected '='", "equals"),
    (r"Expected newline", "rest"),
    (r"Invalid (value|date)", "value"),
    (r"Invalid initial character", "key"),
)
"""`tomllib` gives its cause only as a sentence in English."""
LOOKALIKES = (
    ("“”„\u2018’«»", "curly-quotes"),
    ("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{ZERO WIDTH SPACE}\ufeff", "space"),
    ("−–—", "dash"),
)
"""What a word processor puts in the place of what was typed."""
LONGEST_QUOTE = 60


def bad_syntax(text: str, error: TOMLDecodeError) -> Invalid:
    lines = text.split("\n")
    if found := PLACE.search(str(error)):
        line, column = map(int, found.groups())
    else:
        line = line_of(text, len(text.rstrip()))
        column = len(lines[line - 1]) + 1
    written = lines[line - 1]
    cause = _lookalike(written[column - 1 : column]) or _cause(str(error))
    start = max(0, column - LONGEST_QUOTE)
    return Invalid(
        "game-file.syntax",
        line=line,
        column=column,
        cause=Text(f"game-file.syntax.{cause}"),
        written=written[start : start + 2 * LONGEST_QUOTE].strip(),
    )


def line_of(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def _lookalike(character: str) -> str:
    return next((cause for some, cause in LOOKALIKES if character and character in some), "")


def _cause(message: str) -> str:
    return next((cause for pattern, cause in CAUSES if re.match(pattern, message)), "other")
