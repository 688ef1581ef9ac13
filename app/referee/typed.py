"""Finds the dice in what is typed in chat: `/r 2d6` is a roll, and `[[2d6]]` one in a sentence."""

import re
from dataclasses import dataclass

from app.dice.spelling import Vocabulary
from app.dice.tree import Node
from app.rules.expressions import parsed_dice
from app.world.refusal import Invalid
from app.world.talk import Secrecy

PREFIXES = {
    Secrecy.OPEN: ("r", "roll"),
    Secrecy.GM: ("gr", "gmroll", "gmr"),
    Secrecy.BLIND: ("br", "blindroll", "broll"),
}
_SECRECY = {word: secrecy for secrecy, words in PREFIXES.items() for word in words}
# A prefix is a whole word, so that `/rouge` is a red die. `/rd6` is still `/r d6`.
_PREFIX = re.compile(rf"/(?:((?ai:{'|'.join(_SECRECY)}))(?=[dD][\d%]|[\W\d]|$))?")
_INLINE = re.compile(r"`[^`]*`|\[\[(?P<dice>(?:[^\[\]]|\[[^\[\]]*\])+)\]\]")


@dataclass(frozen=True, slots=True)
class TypedRoll:
    expression: str
    start: int = 0
    """How many characters come before it, so that an error's position is the one typed."""
    secrecy: Secrecy = Secrecy.OPEN

    @property
    def end(self) -> int:
        return self.start + len(self.expression)

    def parsed(self, field: str, names: Vocabulary) -> Node:
        """Raises `Invalid`, with the position that the fault has in the whole text."""
        try:
            return parsed_dice(self.expression, field, names)
        except Invalid as refusal:
            params = dict(refusal.text.params)
            if isinstance(position := params.get("position"), int):
                params["position"] = self.start + position
            # Other chats' `/w` and `/me` fail on the letter after a bare slash.
            if refusal.code == "dice.unreadable" and self.start == position == 1:
                raise Invalid("chat.not-dice", field=field) from None
            raise Invalid(refusal.code, field=refusal.field, **params) from None


def slash_roll(text: str) -> TypedRoll | None:
    prefix = _PREFIX.match(text)
    if prefix is None:
        return None
    return TypedRoll(text[prefix.end() :], prefix.end(), _SECRECY[(prefix[1] or "r").lower()])


def inline_rolls(text: str) -> list[TypedRoll]:
    """Between backticks they are only quoted."""
    found = (each for each in _INLINE.finditer(text) if each["dice"])
    return [TypedRoll(each["dice"], each.start("dice")) for each in found]
