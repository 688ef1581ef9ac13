"""Campaign tables: rows that a game reads, and that the GM can edit."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableKind:
    id: str
