import pytest

from tests.games.xhoromag.support import SWORD, armed
from tests.games.xhoromag.table import GamebookTable

DAGGER = {"skill": 3, "damage": 2}


@pytest.mark.rule("xhoromag.two-weapons")
@pytest.mark.parametrize(
    ("sheet", "second", "expected"),
    [
        ({"talents": ["two-weapons"]}, DAGGER, (18 + 7, 4)),
        ({"talents": ["two-weapons"]}, {"skill": 4}, (18 + 8, 2)),
        ({"talents": ["two-weapons"]}, SWORD, (18 + 5, 3)),
        ({"specialty": "two-weapons"}, DAGGER, (18 + 7 + 2, 4)),
        ({"specialty": "two-weapons"}, SWORD, (18 + 5 + 2, 3)),
        ({}, DAGGER, (18 + 5, 3)),
    ],
)
def test_a_long_weapon_goes_with_a_short_one(sheet, second, expected):
    reader = GamebookTable(**sheet)
    assert armed(reader) == (18, 0, 0)
    reader.find("Sword", **SWORD)
    other = reader.find("Other", **second)
    assert armed(reader)[:2] == expected
    if reader.card("Other").slot == "":
        reader.do("card.move", card=other, place="equipped", slot="off-hand")
    assert armed(reader)[:2] == expected
