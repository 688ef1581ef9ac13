"""A sheet keeps values by name. It also keeps those that the blueprint has no field for."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.blueprint.parts import Number
from app.world.caching.memo import while_alive
from app.world.character import Character
from app.world.entity import Label, Model, Prose, parsed
from app.world.journal.change import Path
from app.world.text import Text, Words

MOST_ROWS = 100
DOWN = "_down"
"""Behind a veil, this number says whether the game's `down` holds. No field can have its name."""


class ListRow(Model):
    """Values by the name of their column."""

    numbers: dict[Label, Number] = Field(default_factory=dict)
    texts: dict[Label, Label] = Field(default_factory=dict)

    def first_words(self, field: SheetField) -> str:
        """What the row is called, if any of its cells has words."""
        return next(filter(None, (self.texts.get(column.name) for column in field.columns)), "")

    def title(self, field: SheetField) -> str:
        """The first of its texts that is filled in."""
        return next(filter(None, (self.texts.get(column.name) for column in field.columns)), "")

    def called(self, blueprint: Blueprint, field: SheetField) -> Words:
        """Such as "Gear (rope)"."""
        label, title = blueprint.words(field.label), self.title(field)
        return Text("libre.row", label=label, title=title) if title else label

    def completed(self, field: SheetField) -> Self:
        """With a starting value for each column that it lacks."""
        numbers = {c.name: c.first_value for c in field.columns if c.kind.has_start}
        texts = {c.name: "" for c in field.columns if c.kind.is_words}
        if numbers.keys() <= self.numbers.keys() and texts.keys() <= self.texts.keys():
            return self
        return self.but(numbers=numbers | self.numbers, texts=texts | self.texts)


RowId = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,40}$")]
"""It is a step of the path that `character.edit` takes, so it has no dot."""
ListRows = Annotated[dict[RowId, ListRow], Field(max_length=MOST_ROWS)]
"""By their ids, which sort in the order of the rows."""


class Sheet(Model):
    """Values by the name of their field: `character.edit` takes `sheet.numbers.health`."""

    numbers: dict[Label, Number] = Field(default_factory=dict)
    """A gauge has two, such as `health` and `health_max`."""
    texts: dict[Label, Prose] = Field(default_factory=dict)
    lists: dict[Label, ListRows] = Field(default_factory=dict, exclude_if=lambda lists: not lists)

    def all_numbers(self) -> Iterator[tuple[Path, int]]:
        """By their paths, with those of its lists."""
        yield from ((("numbers", name), value) for name, value in self.numbers.items())
        for name, rows in self.lists.items():
            for id, row in rows.items():
                for column, value in row.numbers.items():
                    yield ("lists", name, id, "numbers", column), value


def sheet_of(character: Character) -> Sheet:
    return parsed(Sheet, character.sheet)


def with_sheet(character: Character, sheet: Sheet) -> Character:
    return character.but(sheet=sheet.to_json())


def with_numbers(character: Character, numbers: dict[str, int]) -> Character:
    sheet = sheet_of(character)
    return with_sheet(character, sheet.but(numbers=sheet.numbers | numbers))


def completed(blueprint: Blueprint, sheet: Sheet) -> Sheet:
    """With a starting value for each field that it lacks. A gauge given one number is full."""
    numbers = dict(sheet.numbers)
    for gauge in blueprint.gauges.values():
        given = numbers.get(gauge.name, numbers.get(gauge.max_name))
        if given is not None and not gauge.empty:
            numbers.setdefault(gauge.name, given)
            numbers.setdefault(gauge.max_name, given)
    numbers |= {name: start for name, start in blueprint.starts.items() if name not in numbers}
    texts, lists = dict.fromkeys(blueprint.texts, "") | sheet.texts, dict(sheet.lists)
    for name, field in blueprint.lists.items():
        lists[name] = {id: row.completed(field) for id, row in lists.get(name, {}).items()}
    return sheet.but(numbers=numbers, texts=texts, lists=lists)


@while_alive
def is_complete(blueprint: Blueprint, sheet: Sheet) -> bool:
    return (
        blueprint.numbers.keys() <= sheet.numbers.keys()
        and blueprint.texts.keys() <= sheet.texts.keys()
        and blueprint.lists.keys() <= sheet.lists.keys()
        and all(
            row.completed(field) is row
            for name, field in blueprint.lists.items()
            for row in sheet.lists[name].values()
        )
    )
