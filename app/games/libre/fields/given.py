"""A field as a command gives it: in the words of a form, and without what it does not change."""

from typing import Any, TypeVar

from app.games.libre.blueprint.fields import SimpleField
from app.games.libre.checks.fields import foreign_settings
from app.games.libre.fields.options import read_options
from app.games.libre.formulas.picks import as_formula

F = TypeVar("F", bound=SimpleField)


def from_form(given: object) -> object:
    """Options may be lines of text, a formula picks, a bound blank, and a column have a `place`."""
    if not isinstance(given, dict):
        return given
    field = dict(given)
    if isinstance(options := field.get("options"), str):
        field["options"] = read_options(options)
    if isinstance(columns := field.get("columns"), list):
        field["columns"] = [from_form(column) for column in _in_place(columns)]
    field |= {key: as_formula(field[key]) for key in field.keys() & {"formula", "rest"}}
    return field | {key: None for key in ("least", "most") if field.get(key) == ""}


def _in_place(columns: list[Any]) -> list[Any]:
    """One that is sent to another's place goes past it."""
    if not all(isinstance(each, dict) for each in columns):
        return columns
    places = {str(n): n for n in range(1, len(columns) + 1)}

    def rank(pair: tuple[int, dict[str, Any]]) -> tuple[int, int]:
        now, column = pair
        place = places.get(str(column.get("place")), now)
        return place, place - now

    ranked = sorted(enumerate(columns, 1), key=rank)
    return [{k: v for k, v in column.items() if k != "place"} for _, column in ranked]


def laid_over(old: F | None, new: F, always: tuple[str, ...] = ()) -> F:
    """With the old settings that are not given, less `always`, and only those of its kind."""
    if old:
        kept = type(new).model_fields.keys() - new.model_fields_set - set(always)
        if old.kind is not new.kind and "kind" not in kept:
            kept.discard("start")
        new = new.but(**{name: getattr(old, name) for name in kept})
    return new.but(**foreign_settings(new))
