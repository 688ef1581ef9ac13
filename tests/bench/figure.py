"""What a benchmark gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_most: float | None = None
    """Its target, if it has one."""

    @property
    def falls_short(self) -> bool:
        return self.at_most is not None and self.value > self.at_most
