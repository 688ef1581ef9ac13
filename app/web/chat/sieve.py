"""Which cards of the journal a page is asking for."""

from collections.abc import Callable
from dataclasses import dataclass

from app.world.line import Line, Style
from app.world.search import matches
from app.world.text import Text

FILTERS: dict[str, Callable[[Line], bool]] = {
    "": lambda line: True,
    "talk": lambda line: line.style is Style.SPEECH,
    "rolls": lambda line: line.roll is not None or line.text.key == "chat.rolls",
    "private": lambda line: line.audience is not None,
}


@dataclass(frozen=True, slots=True)
class Sieve:
    """It is given lines that a seat's view let through, so it can find nothing else."""

    say: Callable[[Text], str]
    words: str = ""
    only: str = ""

    @property
    def is_set(self) -> bool:
        return bool(self.words or self.only)

    def keeps(self, lines: list[Line]) -> bool:
        if not any(map(FILTERS[self.only], lines)):
            return False
        texts = (text for line in lines for text in (line.text, line.detail) if text)
        return not self.words or matches(self.words, *map(self.say, texts))
