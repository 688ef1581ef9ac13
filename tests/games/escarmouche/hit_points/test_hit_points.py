import pytest

from tests.helpers.memory.table import refused


@pytest.mark.rule("escarmouche.hit-points")
@pytest.mark.parametrize(
    ("lodging", "before", "after"),
    [
        (1, 5, 6),
        (2, 5, 7),
        (3, 5, 8),
        (3, 19, 20),
        (3, 0, 1),
        (3, -4, -3),
        (3, -5, -5),
        (3, -10, -10),
    ],
)
def test_what_a_day_gives_back(table, lodging, before, after):
    aude = table.hero(hit_points=before, magic_points=0, magic_points_max=9)
    table.do("escarmouche.lodge", lodging=lodging)
    table.do("time.next-day")
    assert table.life(aude) == after
    assert table.sheet(aude)["magic_points"] == (lodging if before > 0 else 1 if before > -5 else 0)


@pytest.mark.rule("escarmouche.hit-points")
def test_no_action_at_zero_and_no_way_back_from_minus_ten(table):
    aude, brute = table.hero(), table.foe()
    table.hurt(aude, 20)
    with refused("escarmouche.down"):
        table.attack(aude, brute)
    table.hurt(aude, 9)
    table.hurt(aude, 2, "heal")
    assert table.life(aude) == -7
    table.hurt(aude, 3)
    assert "Aude dies" in table.told()
    table.hurt(aude, 30, "heal")
    assert table.life(aude) == -10


def test_vehicles_and_absent_heroes_do_not_mend(table):
    ship, aude = table.hero("Ship", category=2, hit_points=5), table.hero(hit_points=5)
    table.do("character.absent", character=aude)
    table.do("time.next-day")
    assert (table.life(ship), table.life(aude)) == (5, 5)
