import pytest

from app.games.aqua_somnia.falling.sanctuaries.known import sanctuaries_of
from app.games.aqua_somnia.fights.clock import clock_of
from tests.games.aqua_somnia.table import AquaTable
from tests.helpers.memory import invariants


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_initiative_a_newcomer_can_strike_and_take_it_back(seed):
    table = AquaTable(sample=True, seed=seed)
    ondine = table.id("Ondine")
    player = table.join("Inès", ondine)
    before, ringer = table.state, table.id("Drowned Ringer")
    assert table.campaign.fight.turn == ondine
    assert table.chance("duel", ondine, target=ringer, by=player) == pytest.approx(7 / 36)
    invariants.check_secrets(table, player, [offer.proposal for offer in table.offers(player)])
    table.act("duel", ondine, target=ringer, by=player)
    table.do("journal.undo")
    assert table.state == before


def test_it_has_its_clock_decks_a_shop_and_a_sanctuary_and_everyone_stands_in_a_zone():
    campaign = AquaTable(sample=True).campaign
    assert clock_of(campaign).struck == 3
    roles = {pile.role or pile.kind for pile in campaign.piles.values()}
    assert roles == {"treasure", "event", "state", "miracle", "shop"}
    sanctuaries = sanctuaries_of(campaign)
    assert sanctuaries.nearest in sanctuaries.known and not sanctuaries.inside
    assert all(campaign.zone_of(one.id) for one in campaign.fighters)


def test_its_encounters_open_on_the_second_map():
    table = AquaTable(sample=True)
    table.do("fight.end")
    for encounter in table.campaign.encounters:
        table.do("encounter.open", encounter=encounter)
    foes = [one for one in table.campaign.fighters if not one.is_hero]
    assert table.campaign.scene.name == "The palace of the Ebb"
    assert {one.sheet["die"] for one in foes} == {"white", "blue", "red", "black"}
    assert all(table.campaign.zone_of(one.id) for one in table.campaign.fighters)
