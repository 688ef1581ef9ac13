"""How the tables are written down. Ids name their messages."""

from collections.abc import Sequence

from app.games.donjon.words import MODIFIER_TARGETS
from app.rules.proposal import Choice
from app.rules.tables import Cell, ChoiceColumn, Column, NumberColumn, Row, TableKind, WordsColumn
from app.world.text import Text


def table(id: str, rule: str, columns: Sequence[Column], *rows: Sequence[Cell]) -> TableKind:
    ids = [column.id for column in columns]
    return TableKind(
        id,
        Text(f"donjon.table.{id}"),
        tuple(columns),
        tuple(Row(f"{n}", dict(zip(ids, row, strict=True))) for n, row in enumerate(rows, 1)),
        hint=Text(f"donjon.table.{id}.hint"),
        rule=f"donjon.{rule}",
        ours=True,
    )


def heading(id: str) -> Text:
    return Text(f"donjon.column.{id}")


def one_of(id: str, choices: tuple[Choice, ...]) -> ChoiceColumn:
    return ChoiceColumn(id, heading(id), str(choices[0].value), choices)


NOTHING = "none"
NAME = WordsColumn("name", heading("name"))
AMOUNT = NumberColumn("amount", heading("amount"), least=-20, most=20)
SIDES = NumberColumn("sides", heading("sides"), default=6, least=2, most=20)
TARGET = one_of("target", (Choice(NOTHING, Text("donjon.nothing")), *MODIFIER_TARGETS))
