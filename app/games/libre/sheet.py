"""A sheet keeps values by name. It also keeps those that the blueprint has no field for."""

from typing import Annotated

from pydantic import Field

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.parts import Number
from app.world.character import Character
from app.world.entity import Label, Model, Prose, parsed

MOST_ROWS = 100
DOWN = "_down"
"""Behind a veil, this number says whether the game's `down` holds. No field can have its name."""


class ListRow(Model):
    """Values by the name of their column."""

    numbers: dict[Label, Number] = Field(default_factory=dict)
    texts: dict[Label, Label] = Field(default_factory=dict)


ListRows = Annotated[dict[Label, ListRow], Field(max_length=MOST_ROWS)]
"""By their ids, which sort in the order of the rows."""


class Sheet(Model):
    """Values by the name of their field: `character.edit` takes `sheet.numbers.health`."""

    numbers: dict[Label, Number] = Field(default_factory=dict)
    """A gauge has two, such as `health` and `health_max`."""
    texts: dict[Label, Prose] = Field(default_factory=dict)
    lists: dict[Label, ListRows] = Field(default_factory=dict, exclude_if=lambda lists: not lists)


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
    return sheet.but(numbers=numbers, texts=dict.fromkeys(blueprint.texts, "") | sheet.texts)
