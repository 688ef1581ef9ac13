"""Reads what is typed in chat: `/r 2d6` is a roll, and `[[2d6]]` one in a sentence.

`/w` begins a whisper, and `/me` an action.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from app.dice.labels import without_label
from app.dice.notation import MAX_LENGTH, parse
from app.dice.spelling import Vocabulary
from app.dice.tree import DiceError, Node
from app.rules.rolls.expressions import explained
from app.world.line import Line, Roll
from app.world.refusal import Invalid
from app.world.seats.saved_roll import Secrecy

MOST_INLINE = 10
PREFIXES = {
    Secrecy.OPEN: ("r", "roll"),
    Secrecy.GM: ("gr", "gmroll", "gmr"),
    Secrecy.BLIND: ("br", "blindroll", "broll"),
}
_SECRECY = {word: secrecy for secrecy, words in PREFIXES.items() for word in words}
# A prefix is a whole word, so that `/rouge` is a red die. `/rd6` is still `/r d6`.
_PREFIX = re.compile(rf"/(?:((?ai:{'|'.join(_SECRECY)}))(?=[dD][\d%]|[\W\d]|$))?")
WHISPER = re.compile(r"/(?:w|whisper|tell|msg|pm|mp|chuchoter?)(?:\s+|$)", re.IGNORECASE)
ACTION = re.compile(r"/(?:me|em|emote|moi)(?:\s+|$)", re.IGNORECASE)
_INLINE = re.compile(r"`[^`]*`|\[\[(?P<dice>(?:[^\[\]]|\[[^\[\]]*\])+)\]\]")


@dataclass(frozen=True, slots=True)
class TypedRoll:
    expression: str
    start: int = 0
    """How many characters come before it, so that an error's position is the one typed."""
    secrecy: Secrecy = Secrecy.OPEN
    in_chat: bool = False
    """Only there are the words that follow it a label."""
    may_be_a_command: bool = False
    """It follows a bare slash, as the commands of other chats do."""

    @property
    def end(self) -> int:
        return self.start + len(self.expression)

    def parsed(self, field: str, names: Vocabulary) -> Node:
        """Raises `Invalid`, with the position that the fault has in the whole text."""
        with explained(field):
            try:
                typed = self.expression
                may_have_label = self.in_chat and len(typed) <= MAX_LENGTH
                return parse(without_label(typed, names) if may_have_label else typed, names)
            except DiceError as error:
                if self.may_be_a_command and error.cause == "unreadable" and error.position == 1:
                    raise Invalid("chat.not-dice", field=field) from None
                error.position += self.start
                raise


def slash_roll(text: str, start: int = 0) -> TypedRoll | None:
    prefix = _PREFIX.match(text, start)
    if prefix is None:
        return None
    secrecy, end = _SECRECY[(prefix[1] or "r").lower()], prefix.end()
    return TypedRoll(text[end:], end, secrecy, in_chat=True, may_be_a_command=not prefix[1])


def inline_rolls(text: str, start: int = 0) -> list[TypedRoll]:
    """Between backticks they are only quoted."""
    found = (each for each in _INLINE.finditer(text, start) if each["dice"])
    return [TypedRoll(each["dice"], each.start("dice"), in_chat=True) for each in found]


def rolls_in_result(text: str, names: Vocabulary) -> Iterator[tuple[TypedRoll, Node | None]]:
    """Those of a roll table's row. One that cannot be rolled, such as a wiki link, has no node."""
    for count, typed in enumerate(inline_rolls(text)):
        try:
            node = (slash_roll(typed.expression) or typed).parsed("", names)
        except Invalid:
            node = None
        yield typed, node if count < MOST_INLINE else None


def outcome_of(line: Line) -> str:
    """What takes the place of a roll in its sentence. Dice of words alone have no total."""
    roll = line.roll or Roll(())
    faces = ", ".join(str(die.face) for die in roll.dice)
    return faces if roll.total is None else str(roll.total).replace("-", "−")
