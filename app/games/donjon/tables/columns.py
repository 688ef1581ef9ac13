"""How the tables are written down. The id of a table or a column is the key of its title."""

from collections.abc import Iterator, Mapping, Sequence

from app.games.donjon.effects import MODIFIER_TARGETS
from app.games.donjon.sheet import Characteristic
from app.rules.book.labels import choices
from app.rules.proposal import Choice
from app.rules.tables import (
    Cell,
    ChoiceColumn,
    Column,
    NumberColumn,
    Row,
    SpanColumn,
    TableKind,
    WordsColumn,
)
from app.world.text import Text


def table(id: str, rule: str, columns: Sequence[Column], *rows: Sequence[Cell]) -> TableKind:
    ids = [column.id for column in columns]
    return TableKind(
        id,
        Text(f"donjon.table.{id}"),
        tuple(columns),
        tuple(Row(f"{n}", dict(zip(ids, row, strict=True))) for n, row in enumerate(rows, 1)),
        hint=Text(f"donjon.table.{id}.hint"),
        rule=rule,
        ours=True,
    )


def by_face(id: str, results: Mapping[int, tuple[Cell, int]]) -> Iterator[tuple[Cell, ...]]:
    """The rows of a table that is rolled on, each with its name from the catalogue."""
    for face, result in results.items():
        yield f"{face}", Text(f"donjon.{id}.{face}"), *result


def heading(id: str) -> Text:
    return Text(f"donjon.column.{id}")


def choice_column(id: str, among: tuple[Choice, ...]) -> ChoiceColumn:
    return ChoiceColumn(id, heading(id), str(among[0].value), among)


NOTHING = Choice("none", Text("donjon.nothing"))
ROLL = SpanColumn("roll", heading("roll"))
NAME = WordsColumn("name", heading("name"))
AMOUNT = NumberColumn("amount", heading("amount"), least=-20, most=20)
SIDES = NumberColumn("sides", heading("sides"), default=6, least=2, most=20)
TARGET = choice_column("target", (NOTHING, *MODIFIER_TARGETS))
CHARACTERISTIC = choice_column("characteristic", choices(Characteristic))
