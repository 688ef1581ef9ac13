import pytest

from app.games.xhoromag.combat.grave_wounds import grave_wound
from tests.games.xhoromag.table import GamebookTable


@pytest.mark.rule("xhoromag.grave-wound")
def test_the_thresholds_of_grave_wounds():
    blows = (11, 12, 24, 25, 36, 37, 48, 49)
    assert [grave_wound(damage) for damage in blows] == [0, 1, 1, 2, 2, 3, 3, 4]


@pytest.mark.rule("xhoromag.grave-wound")
def test_wounds_count_after_protection_and_mend_one_a_paragraph():
    reader = GamebookTable(endurance_max=100)
    reader.find("Club", damage=4)
    ogre = reader.meet(damage=20, protection=1)
    reader.play("assault", 1)
    assert reader.sheet(ogre)["wounds"] == 0
    reader.play("assault", 0)
    assert (reader.sheet(ogre)["wounds"], reader.advantage) == (1, 1)
    reader.play("assault", 15)
    assert (reader.endurance(), reader.advantage) == (72, -1)
    reader.affect("wound", 30)
    reader.play("turn-to", paragraph=7)
    assert reader.sheet(reader.her)["wounds"] == 2
    reader.play("leave")
    for left in (1, 0, 0):
        reader.play("turn-to", paragraph=8)
        assert reader.sheet(reader.her)["wounds"] == left


@pytest.mark.rule("xhoromag.grave-weakness")
def test_weakness_below_12_costs_2_and_all_aid():
    reader = GamebookTable(endurance=12)
    first, second = reader.meet("A", endurance=12, aid=1), reader.meet("B", endurance=12, aid=3)
    assert reader.advantage == -3
    reader.affect("wound", 1)
    assert reader.advantage == -5
    reader.affect("heal", 1)
    reader.affect("wound", 1, second)
    assert reader.advantage == 0
    reader.affect("heal", 1, second)
    reader.affect("wound", 1, first)
    assert reader.advantage == 2
