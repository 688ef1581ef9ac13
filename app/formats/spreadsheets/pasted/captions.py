"""What stands above a table's rows: its title, its headings and its dice."""

import re
from dataclasses import dataclass, field

from app.dice.notation import NO_NAMES, parse
from app.dice.spelling import Vocabulary
from app.dice.tree import Dice, DiceError, Pool, walk
from app.world.limits import NAME_LENGTH
from app.world.refusal import Invalid
from app.world.user_input.search import folded

ROLLS = ("jet", "roll", "de", "des", "die", "dice", "score", "tirage", "#", "n°")
RESULTS = (
    "resultat", "result", "effet", "effect", "texte", "text", "description", "nom", "name",
    "rencontre", "encounter", "evenement", "event",
)  # fmt: skip
_DIE = r"\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl])\d*)?!?"
DICE = re.compile(rf"(?<!\w){_DIE}(?:\s*[-−–+×*]\s*(?:{_DIE}|\d+))*(?!\w)", re.IGNORECASE)
_ENDING_DICE = re.compile(rf"[(\[]?{DICE.pattern}[)\]]?$", re.IGNORECASE)
_GOES_ON = re.compile(r"\s*[+×]|[-−]\w|[\s_]+\d+$")
"""After dice, what belongs to the roll and cannot be read, as in "2d6+CHA"."""
_TRIMMED = " \t\n#*_`:-–—,"


@dataclass
class Caption:
    title: str = ""
    dice: str = ""
    left_out: list[int] = field(default_factory=list)
    """The numbers of the lines that are none of these."""


def read_caption(lines: dict[int, str], names: Vocabulary) -> Caption:
    """The dice that are nearest to the rows are theirs. Raises `Invalid` if they are in doubt."""
    caption, is_headed = Caption(), False
    for number, line in lines.items():
        line = line[: 3 * NAME_LENGTH].strip(_TRIMMED) if not is_dice(line, names) else line
        words = _without_dice(line)
        is_heading = is_dice(line, names) or DICE.match(line) or _are_headings(words)
        if is_heading or len(words) <= NAME_LENGTH:
            caption.dice = dice_in(line, number, names) or caption.dice
        if is_heading:
            is_headed = True
        elif not (caption.title or is_headed) and len(words) <= NAME_LENGTH and "\t" not in line:
            caption.title = _ENDING_DICE.sub("", line).strip(_TRIMMED)
        elif not (is_headed and number == max(lines) and " " not in words):
            caption.left_out.append(number)
    return caption


def dice_in(heading: str, line: int, names: Vocabulary) -> str:
    """Those of "2d6", "Roll (2d6)" or "d4 Item". Raises `Invalid` if they are in doubt."""
    if is_dice(heading, names):
        return heading
    if not (found := list(DICE.finditer(heading))):
        return ""
    dice = found[0]
    if found[1:] or not is_dice(dice[0]) or _GOES_ON.match(heading[dice.end() :]):
        raise Invalid("pasted.dice", line=line, heading=heading[:NAME_LENGTH])
    return dice[0]


def is_dice(text: str, names: Vocabulary = NO_NAMES) -> bool:
    try:
        nodes = walk(parse(text, names)) if len(text) <= NAME_LENGTH else ()
    except DiceError:
        return False
    return any(isinstance(node, Pool | Dice) for node in nodes)


def is_only_headings(line: str) -> bool:
    """Whether it holds only dice and known headings. "1d6 wolves" may be a result."""
    return _are_headings(_without_dice(line[: 3 * NAME_LENGTH]))


def is_among(heading: str, known: tuple[str, ...]) -> bool:
    """What is in brackets, as in "Result (by day)", does not count. Nor does a plural."""
    word = folded(re.sub(r"[(\[].*", "", heading[:NAME_LENGTH])).strip(" *_:.")
    return word in known or word.removesuffix("s") in known


def _without_dice(line: str) -> str:
    return " ".join(re.sub(r"[(\[]\s*[)\]]", "", DICE.sub("", line)).split()).strip(_TRIMMED)


def _are_headings(words: str) -> bool:
    return all(is_among(word, ROLLS + RESULTS) for word in words.split())
