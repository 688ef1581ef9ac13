"""A file that has been read, and found sound."""

from dataclasses import dataclass

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.files.entries import Sample
from app.games.libre.files.languages import Wording
from app.games.libre.ready_heroes import ReadyCharacter
from app.world.cards.card import Design
from app.world.entity import Prose
from app.world.roll_table import RollTable


class ReadyAdversary(ReadyCharacter):
    secret: Prose = ""


@dataclass(frozen=True, slots=True)
class GameFile:
    """Ready content is by its name in the file, and its own `name` is the file's `label`."""

    blueprint: Blueprint
    cards: dict[str, Design]
    heroes: dict[str, ReadyCharacter]
    adversaries: dict[str, ReadyAdversary]
    tables: dict[str, RollTable]
    sample: Sample | None
    wording: Wording
    """Of the ready content alone."""
