import pytest

from tests.helpers.memory.table import refused


@pytest.mark.rule("escarmouche.range")
@pytest.mark.parametrize(
    ("bow", "metres", "code"),
    [
        (False, 5, ""),
        (False, 5.1, "too-far"),
        (True, 5.9, "too-near"),
        (True, 6, ""),
        (True, 40, ""),
        (True, 40.1, "too-far"),
    ],
)
def test_the_map_measures_the_range(table, bow, metres, code):
    aude, brute = table.hero(skills={"Bow": 0}), table.foe(at=10 + metres)
    card = table.give(aude, "Bow", "weapon", handling="ranged", min_range=6, max_range=40)
    weapon = card if bow else "hands"
    if code:
        with refused(f"escarmouche.{code}"):
            table.attack(aude, brute, weapon=weapon)
    table.attack(aude, brute, 6, 2, weapon=weapon, override=bool(code))
    assert table.life(brute) == 16


@pytest.mark.rule("escarmouche.range")
def test_the_default_weapon_is_one_that_reaches(table, duel):
    aude, brute = duel
    table.give(aude, "Bow", "weapon", skill="Sword", handling="ranged", min_range=6, max_range=40)
    table.put(brute, 30)
    table.attack(aude, brute, 5, 5)
    assert table.totals == [7, 8]
