"""Rolling on a table. A rule throws the die, and the row is read when the rule has ended."""

from dataclasses import dataclass

from app.games.donjon.dice import Thrown, dice, throw
from app.games.donjon.tables import narration
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.tables import Row, TableKind
from app.world import limits
from app.world.campaign import Campaign
from app.world.text import Name, Text


@dataclass(frozen=True, slots=True)
class TableDie:
    """It has as many sides as the table has results."""

    name: Name
    """Who throws it."""
    sides: int


def die_of(campaign: Campaign, kind: TableKind, roller: Name) -> TableDie:
    return TableDie(roller, kind.die(campaign).size)


def roll_on_table(play: Play, key: str, die: TableDie) -> Thrown:
    return throw(play, key, dice(1, die.sides), die.name)


def tell_result(draft: Draft, kind: TableKind, row: Row, thrown: Thrown, effect: Text) -> None:
    draft.say(narration.table_rolled(kind, thrown))
    draft.say(narration.table_result(draft.campaign, kind, row, effect))


def result_name(draft: Draft, row: Row) -> str:
    """The row's name, as plain text, for the effect that it causes."""
    words = row.words("name")
    return words if isinstance(words, str) else draft.translate(words)[: limits.NAME_LENGTH]
