"""The numbers that a row of a table stands for: "3", "4–5", "≥18"."""

import re
from dataclasses import dataclass
from math import inf

_N = r"([+-]?[0-9]{1,4})"
_TO = r"(?:-|\.\.|…|à|to)"
_OR = r"(?:et|ou|or|and)"
_FORMS = (
    (rf"{_N}", lambda n: (n, n)),
    (rf"(?:de|from)?{_N}{_TO}{_N}", lambda low, high: (low, high)),
    (rf"{_N}(?:,|{_OR}){_N}", lambda low, high: (low, high) if high == low + 1 else (inf, -inf)),
    (rf"(?:≥|>=){_N}", lambda low: (low, inf)),
    (rf"{_N}(?:\+|{_OR}(?:\+|plus|more))", lambda low: (low, inf)),
    (rf"(?:≤|<=){_N}", lambda high: (-inf, high)),
    (rf"{_N}{_OR}(?:-|moins|less)", lambda high: (-inf, high)),
)
_PLAIN = str.maketrans("−–—", "---")


@dataclass(frozen=True, slots=True)
class Span:
    low: float
    high: float
    """Whole numbers, or infinite at an open end."""

    @staticmethod
    def read(text: str) -> "Span | None":
        plain = "".join(text.lower().translate(_PLAIN).split())
        plain = re.sub(r"\b00$", "100", plain)  # As percentile dice show it.
        for pattern, ends in _FORMS:
            if found := re.fullmatch(pattern, plain):
                span = Span(*ends(*map(int, found.groups())))
                return span if span.low <= span.high else None
        return None

    def __str__(self) -> str:
        """A spreadsheet would take "4-5" for a date, and leaves "4–5" alone."""
        if self.low == self.high:
            return f"{self.low}"
        if self.low == -inf:
            return f"≤{self.high}"
        if self.high == inf:
            return f"≥{self.low}"
        return f"{self.low}{'..' if self.low < 0 else '–'}{self.high}"

    def distance(self, n: int) -> float:
        return max(self.low - n, n - self.high, 0)

    def overlaps(self, other: "Span") -> bool:
        return self.low <= other.high and other.low <= self.high

    @property
    def last(self) -> int:
        """The highest number that it names."""
        return int(self.low if self.high == inf else self.high)
