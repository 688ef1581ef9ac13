"""What a game ships ready-made."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Library:
    pass
