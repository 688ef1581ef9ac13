import pytest

from tests.games.escarmouche.support import GAME
from tests.helpers.memory.table import refused


@pytest.mark.rule("escarmouche.load")
def test_the_sheet_adds_up_weight_and_the_gm_sets_the_loss(table):
    aude, brute = table.hero(agility=8), table.foe()
    player = table.join("Inès", aude)
    table.give(aude, "Mail", "armour", {"weight": 11})
    table.give(aude, "Food", "item", {"weight": 0.5}, quantity=3)
    assert GAME.screens.sheet(table.campaign, table.campaign.characters[aude]).load == 12.5
    with refused("gm-only"):
        table.edit(aude, by=player, agility_loss=0)
    table.edit(aude, agility_loss=2)
    table.attack(aude, brute, 5, 5)
    assert table.totals[0] == 5 + (8 - 2) + 5 - 10
