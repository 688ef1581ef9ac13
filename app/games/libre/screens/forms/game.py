"""The form of what is said once for the whole game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.formulas.picks import DownPicks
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
    down: list[str]
    """The tests that are picked, any of which brings a character down."""
    types_down: bool
    known: tuple[str, ...]
    initiative: FormulaControl


def game_form(blueprint: Blueprint, filled: Filled) -> GameForm:
    """A pick-list holds each test as the game has spelt it, so that saving leaves it alone."""
    saved = list(filter(None, blueprint.down.split(" or ")))
    spelt = {_plain(test): test for test in saved}
    downs = [Choice(spelt.get(_plain(test), test), label) for test, label in _downs(blueprint)]
    listed = {each.value for each in downs}
    is_listed = len(saved) <= len(DownPicks.model_fields) and listed.issuperset(saved)
    if not is_listed:
        saved = [blueprint.down]
        downs.append(Choice(blueprint.down, Text("libre.form.down.formula")))
    picked = [filled.get(f"down.{key}", "") for key in DownPicks.model_fields]
    is_picked = "down.when" in filled and listed.issuperset(filter(None, picked))
    return GameForm(
        downs,
        list(takewhile(bool, picked)) if is_picked else saved,
        filled.get("_typed.down", "false" if is_listed else "true") == "true",
        known_names(blueprint.readable),
        formula_control(blueprint, filled, "initiative", blueprint.initiative, rolls=True),
    )


def _downs(blueprint: Blueprint) -> Iterator[tuple[str, Text]]:
    for name, gauge in blueprint.gauges.items():
        label = blueprint.words(gauge.label)
        yield f"@{name} <= 0", Text("libre.form.down.empty", gauge=label)
        yield f"@{name} >= @{gauge.max_name}", Text("libre.form.down.full", gauge=label)


def _plain(test: str) -> str:
    """A gauge never passes its bounds, so `= 0` says what `<= 0` does."""
    return re.sub(r"<=(?=0$)|>=(?=@)", "=", test.replace(" ", ""))
