import pytest

from tests.games.xhoromag.support import SWORD, armed
from tests.games.xhoromag.table import GamebookTable
from tests.helpers.memory.table import refused


@pytest.mark.rule("xhoromag.gear")
def test_the_weapon_in_hand_and_the_armour_worn_count():
    reader = GamebookTable()
    sword, mail = reader.find("Sword", **SWORD), reader.find("Mail", protection=2)
    reader.find("Helm", protection=1)
    axe = reader.find("Axe", skill=6, damage=5)
    assert armed(reader) == (23, 3, 3)
    reader.do("card.move", card=axe, place="equipped", slot="main-hand")
    reader.do("card.move", card=mail, place="hand")
    assert armed(reader) == (24, 5, 1)
    assert reader.campaign.cards[sword].slot == ""
    with refused("xhoromag.one-kind"):
        reader.find("Spiked shield", damage=1, protection=1)
