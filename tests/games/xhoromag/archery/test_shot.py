from fractions import Fraction

import pytest

from tests.games.xhoromag.table import GamebookTable


@pytest.mark.rule("xhoromag.archery")
def test_the_books_volley_needs_12_then_11_then_10():
    reader = GamebookTable(dexterity=12)
    for again, most, number, told in (
        (0, 12, 12, "hits"),
        (1, 11, 12, "misses"),
        (1, 10, 10, "hits"),
    ):
        assert reader.chance("shoot", again=again) == Fraction(most + 1, 16)
        assert f"The arrow {told}" in reader.told(reader.play("shoot", number, again=again))
    assert reader.chance("shoot") == Fraction(13, 16)
    reader.play("turn-to", paragraph=2)
    assert reader.chance("shoot", again=True) == Fraction(13, 16)
