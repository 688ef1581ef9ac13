"""A sheet keeps values by name. It also keeps those that the blueprint has no field for."""

from pydantic import Field

from app.games.libre.blueprint import Blueprint, FieldKind, Number
from app.world.character import Character
from app.world.entity import Label, Model, Prose, parsed


class Sheet(Model):
    """Values by the name of their field: `character.edit` takes `sheet.numbers.health`."""

    numbers: dict[Label, Number] = Field(default_factory=dict)
    """A gauge has two, such as `health` and `health_max`."""
    texts: dict[Label, Prose] = Field(default_factory=dict)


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
    for field in blueprint.of_kind(FieldKind.NUMBER, FieldKind.GAUGE):
        given = next((numbers[name] for name in field.numbers if name in numbers), field.start)
        numbers |= {name: given for name in field.numbers if name not in numbers}
    return Sheet(numbers=numbers, texts=dict.fromkeys(blueprint.texts, "") | sheet.texts)
