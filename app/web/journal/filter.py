"""Which items of the journal a page is asking for."""

from dataclasses import dataclass

from app.i18n.language import Language
from app.world.journal.keywords import FILTERS
from app.world.line import Line
from app.world.user_input.search import matches


@dataclass(frozen=True, slots=True)
class JournalFilter:
    """It is given lines that a seat's view let through, so it can find nothing else."""

    say: Language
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
