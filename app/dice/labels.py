"""Where a roll ends and its label begins, as in `1d20+5 attack`."""

import re

from app.dice.spelling import Vocabulary, plain_name
from app.dice.tree import DiceError

_WORD = re.compile(
    r"#.*|\[[^\[\]]*\]|(?:[:,]\s+|(?<=\s)(?:[:(\"“«]\s*)?)"
    r"(?P<word>[^\W\d_]+(?:['’-][^\W\d_]+)*)(?![\w%'’])",
    re.DOTALL,
)
"""Comments and brackets are matched only to be passed over."""
_NOTATION = re.compile(
    r"(?:[kd][hl]?|p[hl]|df|e|xo?)(?![\w'’])"
    r"|(?:r[ro]?|cs|f|min?|max?|floor|ceil|round|abs)\s*[-\d(<>=≤≥]",
    re.IGNORECASE,
)
"""One option of the dice. Several that happen to spell a word, as in "de", are that word."""
_TERM = r"(?:\+\s?|\s[-−–])\d|\b\d*d\d"
_OPERATOR = re.compile(r"(?:^|[-−–+*×/÷<>=≤≥({,])\s*$")


def without_label(typed: str, vocabulary: Vocabulary) -> str:
    """Raises `DiceError` if the label holds dice or a bonus, which would not be counted."""
    dice = _dice(vocabulary)
    for found in _WORD.finditer(typed):
        word = found["word"]
        if not word or dice.fullmatch(plain_name(word)):
            continue
        if _NOTATION.match(typed, found.start("word")):
            continue
        roll, label = typed[: found.start()], typed[found.start() :].partition("#")[0]
        if _OPERATOR.search(roll) or not dice.search(plain_name(roll)):
            break
        if re.search(rf"{_TERM}|[\d+]\s*{dice.pattern}", plain_name(label)):
            raise DiceError("after-label", found.start() + 1)
        return roll
    return typed


def _dice(vocabulary: Vocabulary) -> re.Pattern[str]:
    """Any die, in a text that `plain_name` has been through. A plural still names it."""
    names = (rf"d?{re.escape(plain_name(name))}s?(?![^\W\d])" for name in vocabulary.dice)
    any_die = "|".join((r"d\s*(?:\d|%|f\b)", *names))
    return re.compile(rf"(?<![^\W\d])(?:{any_die})")
