"""Formulas as pick-lists."""

import pytest

from app.games.libre.formulas.picks import picks_of


@pytest.mark.parametrize(
    ("picks", "formula", "value"),
    [
        ({"base": "10", "first": "@force", "scale": "/2"}, "10 + @force / 2", 11),
        ({"first": "@force", "second": "@health", "scale": "*5"}, "(@force + @health) * 5", 65),
        ({"base": "−2", "first": "", "second": "@force"}, "-2 + @force", 1),
        ({"base": "7", "scale": "/2"}, "7", 7),
    ],
)
def test_picks_make_a_formula_that_reads_back_as_picks(table, picks, formula, value):
    table.field("It", "computed", formula=picks)
    assert (table.blueprint.field("it").formula, table.values()["it"]) == (formula, value)
    assert picks_of(formula).formula == formula


@pytest.mark.parametrize("formula", ["", "1d20+@force>=15", "1d(@size)", "omen + @gear.weight"])
def test_usual_formulas_need_no_box(formula):
    assert picks_of(formula).formula.replace(" ", "") == formula.replace(" ", "")


@pytest.mark.parametrize(
    "formula",
    ["@a + @b / 2", "10 - @a", "1d6 + 2", "max(@a, @b)", "@a + 1d6", "1d6 # luck", "2 omen"],
)
def test_any_other_is_left_as_it_was_typed(formula):
    assert picks_of(formula) is None
