from fractions import Fraction
from itertools import pairwise

import pytest

from tests.games.xhoromag.table import OURS, GamebookTable


@pytest.mark.rule("xhoromag.damage-table")
def test_our_table_is_even_at_0_and_never_worse_for_a_better_draw():
    columns = {advantage: OURS.band(advantage).cells for advantage in range(-30, 31)}
    assert columns[0] == (9, 8, 7, 6, 5, 4, 3, 2, -2, -3, -4, -5, -6, -7, -8, -9)
    for advantage, cells in columns.items():
        assert all(lower >= higher for lower, higher in pairwise(cells))
        assert cells == tuple(-cell for cell in reversed(columns[-advantage]))
    for worse, better in pairwise(columns.values()):
        assert all(low <= high for low, high in zip(worse, better, strict=True))


@pytest.mark.rule("xhoromag.damage-table")
def test_the_readers_table_replaces_ours_and_its_label():
    reader = GamebookTable()
    ogre = reader.meet(skill=10, damage=3)
    assert "Tablée’s default, not the book’s" in reader.told(reader.play("assault", 15))
    rows = [{"advantage": "≤0", "n0": 1, "n15": -7}, {"advantage": "1–3", "n0": 11}]
    reader.do("table.replace", table="damage", rows=rows)
    health = reader.endurance()
    assert "Tablée" not in reader.told(reader.play("assault", 0))
    reader.play("assault", 15)
    assert (reader.endurance(), reader.endurance(ogre)) == (health, 39)
    assert reader.chance("assault", "tie") == Fraction(15, 16)
