"""The form of what is said once for the whole game."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.screens.forms.formula import (
    Filled,
    FormulaControl,
    formula_control,
    known_names,
)
from app.rules.proposal import Choice
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class GameForm:
    downs: list[Choice]
    down: str
    types_down: bool
    known: tuple[str, ...]
    initiative: FormulaControl


def game_form(blueprint: Blueprint, filled: Filled) -> GameForm:
    downs = list(_downs(blueprint))
    usual = {str(each.value).replace(" ", ""): str(each.value) for each in downs}
    listed = usual.get(blueprint.down.replace(" ", ""))
    types_down = filled.get("_typed.down", "true" if listed is None else "false") == "true"
    if listed is None:
        downs.append(Choice(blueprint.down, Text("libre.form.down.formula")))
    down = blueprint.down if listed is None else listed
    return GameForm(
        downs,
        filled["down"] if filled.get("down") in usual.values() else down,
        types_down,
        known_names(blueprint.readable),
        formula_control(blueprint, filled, "initiative", blueprint.initiative, rolls=True),
    )


def _downs(blueprint: Blueprint) -> Iterator[Choice]:
    yield Choice("", Text("libre.form.down.first"))
    for name, gauge in blueprint.gauges.items():
        label = blueprint.words(gauge.label)
        yield Choice(f"@{name} <= 0", Text("libre.form.down.empty", gauge=label))
        yield Choice(f"@{name} >= @{gauge.max_name}", Text("libre.form.down.full", gauge=label))
