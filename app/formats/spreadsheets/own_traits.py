"""The columns of the cards' traits, where the GM designs them."""

from collections.abc import Iterable, Sequence
from typing import cast

from app.formats.spreadsheets.columns import CellType, Column
from app.formats.spreadsheets.listing import Values
from app.rules.proposal import Choice, Input, Widget
from app.world.cards.card import Design
from app.world.entity import Json
from app.world.journal.change import value_at, with_value

CELL_TYPES = {
    Widget.NUMBER: CellType.NUMBER,
    Widget.SWITCH: CellType.SWITCH,
    Widget.SOME_OF: CellType.LIST,
}


class OwnTraits:
    """What a card keeps of things that the GM has since deleted is neither written nor lost."""

    def __init__(self, fields: Iterable[Input], library: Sequence[Design]) -> None:
        self.columns = [_column(field, library) for field in fields]

    def written(self, body: Json) -> Json:
        for column in self.columns:
            value = value_at(body, column.path)
            if column.cell_type is CellType.SWITCH and value is not None:
                body = cast(Json, with_value(body, column.path, bool(value)))
            elif isinstance(value, list):
                known = [item for item in value if _is_a_choice(column, item)]
                body = cast(Json, with_value(body, column.path, known))
        return body

    def with_unwritten(self, values: Values, old: Design) -> Values:
        """A row's values, with what its lists could not say of the card that it replaces."""
        whole = dict(values)
        for column in filter(values.__contains__, self.columns):
            had, given = value_at(old.traits, column.path[1:]), values[column]
            if isinstance(had, list):
                given = given if isinstance(given, list) else []
                unwritten = [item for item in had if not _is_a_choice(column, item)]
                is_same = given == [item for item in had if item not in unwritten]
                whole[column] = had if is_same else [*given, *unwritten]
        return whole


def _column(field: Input, library: Sequence[Design]) -> Column:
    path, choices = tuple(field.name.split(".")), field.choices
    if field.widget is Widget.ONE_OF:
        held = {value_at(design.traits, path) for design in library}
        others = held - {choice.value for choice in choices}
        choices += tuple(Choice(n, "") for n in sorted(n for n in others if isinstance(n, int)))
    cell_type = CELL_TYPES.get(field.widget, CellType.WORDS)
    return Column(("traits", *path), field.label, cell_type, choices)


def _is_a_choice(column: Column, item: object) -> bool:
    return any(choice.value == item for choice in column.choices)
