import pytest

from tests.games.xhoromag.table import GamebookTable


@pytest.mark.rule("xhoromag.psychic")
def test_a_specialist_drains_2_whoever_wins():
    reader = GamebookTable(specialty="psychic")
    reader.find("Club", damage=7)
    ogre = reader.meet(protection=5)
    reader.play("assault", 15)
    assert reader.endurance(ogre) == 48
    reader.play("assault", 0)
    assert (reader.endurance(ogre), reader.sheet(ogre)["wounds"]) == (48 - 11 - 2, 0)


@pytest.mark.rule("xhoromag.psychic")
def test_the_skill_alone_drains_nothing():
    reader = GamebookTable(talents=["psychic", "animals"])
    ogre = reader.meet()
    reader.play("assault", 15)
    assert reader.endurance(ogre) == 50
