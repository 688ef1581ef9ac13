import pytest

from tests.games.xhoromag.table import GamebookTable


@pytest.mark.rule("xhoromag.several-enemies")
def test_assaults_alternate_and_each_enemy_has_the_aid_of_the_others():
    reader = GamebookTable()
    for name, aid in (("A", 1), ("B", 2), ("C", 4)):
        reader.meet(name, aid=aid)
    faced = []
    for _ in range(4):
        faced.append((reader.melee.enemy.name.name, reader.advantage))
        reader.play("assault", 4)
    assert faced == [("A", -6), ("B", -5), ("C", -3), ("A", -6)]
    reader.affect("wound", 99, reader.id("B"))
    assert (reader.melee.enemy.name.name, reader.advantage) == ("C", -1)
    assert reader.odds("xhoromag.fight-on", character=reader.her) is None


@pytest.mark.rule("xhoromag.several-enemies")
def test_enemies_can_be_fought_one_after_another():
    reader = GamebookTable()
    first, second = reader.meet("A", endurance=5), reader.meet("B", endurance=18)
    reader.play("terms", alternate=False, target=second)
    reader.play("assault", 0)
    reader.play("assault", 0)
    assert (reader.endurance(first), reader.endurance(second)) == (5, 0)
    assert reader.melee.enemy.name.name == "A"
    assert 0.99 < reader.chance("fight-on") < 1
