"""A formula cut where its pick-lists fall. A pick replaces its own excerpt, and nothing else."""

import re
from dataclasses import dataclass
from itertools import accumulate


@dataclass(frozen=True, slots=True)
class Excerpt:
    formula: str
    start: int
    end: int

    @classmethod
    def whole(cls, formula: str) -> "Excerpt":
        return cls(formula, 0, len(formula))

    @property
    def text(self) -> str:
        return self.formula[self.start : self.end]

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end

    def match(self, pattern: str) -> list["Excerpt"]:
        """Its groups, or none. To the pattern, all that is between brackets is `_`."""
        found = re.fullmatch(pattern, self._outside_brackets(), re.IGNORECASE)
        groups = range(1, found.re.groups + 1) if found else ()
        return [self._within(*found.span(number)) for number in groups if found]

    def split(self, pattern: str) -> tuple[list["Excerpt"], list["Excerpt"]]:
        """The pieces, and the separators between them, which are the pattern's one group."""
        cuts = [each.span(1) for each in re.finditer(pattern, self._outside_brackets(), re.I)]
        starts = (0, *(end for _, end in cuts))
        ends = (*(start for start, _ in cuts), len(self.text))
        return list(map(self._within, starts, ends)), [self._within(*cut) for cut in cuts]

    def _within(self, start: int, end: int) -> "Excerpt":
        """Without the spaces around it."""
        text = self.text[start:end]
        start += self.start + len(text) - len(text.lstrip())
        return Excerpt(self.formula, start, start + len(text.strip()))

    def _outside_brackets(self) -> str:
        depths = accumulate((letter in "({") - (letter in ")}") for letter in self.text)
        letters = zip(self.text, depths, strict=True)
        return "".join("_" if depth > (letter in "({") else letter for letter, depth in letters)
