"""The dice of a roll table, those in its results, and the chances of its rows."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from app.web.prepare import campaign_tables
from tests.helpers.memory.table import Table, refused


def made(table, expr, *rows):
    cells = [{"roll": roll, "result": result} for roll, result in rows]
    table.do("table.create", name="Omens", expr=expr, rows=cells)
    return max(table.campaign.roll_tables)


def result(table, id, *dice):
    return table.told(table.do("table.roll", table=id, dice=dice)).splitlines()[-1]


def test_d66_is_two_dice_read_as_tens_and_units():
    table, faces = Table(), list(product(range(1, 7), repeat=2))
    omens = made(table, "d66", *((f"{a}{b}", f"Door {a}{b}") for a, b in faces))
    assert [result(table, omens, *dice) for dice in faces] == [f"Door {a}{b}" for a, b in faces]


def test_d66_has_sixty_six_faces_when_the_rows_begin_at_one():
    table = Table()
    assert result(table, made(table, "d66", ("1-7", "Low"), ("8-66", "High")), 7) == "Low"


def test_a_new_row_takes_the_next_total_of_the_dice():
    table = Table()
    omens = made(table, "D66")
    for _ in range(7):
        table.do("table.add-row", table=omens, cells={"result": "Fog"})
    rolls = [row["roll"] for row in table.campaign.roll_tables[omens].rows.values()]
    assert rolls == ["11", "12", "13", "14", "15", "16", "21"]


@pytest.mark.parametrize(
    ("written", "dice", "told"),
    [
        ("[[1d4]] steps, then [[2d6*10]] feet", [3, 2, 5], "3 steps, then 70 feet"),
        ("[[/r 1d4 wolves]] wolves", [2], "2 wolves"),
        ("See [[Goblins]], [[d4-5]]", [1], "See [[Goblins]], −4"),
        ("[[d1]]" * 11, [1] * 10, "1" * 10 + "[[d1]]"),
    ],
)
def test_dice_in_a_result_are_rolled(written, dice, told):
    table = Table()
    assert result(table, made(table, "d2", ("1-2", written)), 1, *dice) == told


def test_dice_in_a_secret_result_are_secret_too():
    table = Table()
    player, omens = table.join("Inès"), made(table, "", ("1", "[[d9000]] crows"))
    entry = table.do("table.roll", table=omens, secret=True, dice=[1, 4242])
    assert ("4242 crows" in table.told(entry), table.told(entry, player)) == (True, "")


def test_only_a_roll_table_has_dice_to_replace():
    table = Table("donjon")
    with refused("invalid.unknown-field"):
        table.do("table.replace", table=table.view().game.book.tables[0].id, rows=[{}], expr="2d6")


@pytest.mark.parametrize("seed", range(20))
def test_the_chances_shown_are_those_of_rolling_even_with_gaps_and_overlaps(seed):
    table, chance = Table(), random.Random(seed)
    ends = [sorted(chance.choices(range(12), k=2)) for _ in range(4)]
    omens = made(table, "2d4+1", *((f"{a}-{b}", f"Row {n}") for n, (a, b) in enumerate(ends)))
    met = Counter(result(table, omens, *dice) for dice in product(range(1, 5), repeat=2))
    grid = campaign_tables.of(table.view())[omens]
    assert grid.chances == [Fraction(met[row.cells["result"]], 16) for row in grid.rows]
