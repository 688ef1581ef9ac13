import pytest

from tests.games.aqua_somnia.fight_table import FightTable
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("aqua-somnia.clock")


@pytest.fixture
def table():
    table = FightTable()
    table.hero(tokens=1), table.hero("Malo"), table.foe()
    table.do("aqua-somnia.start-clock", goal="Silence the bell")
    return table


def tick(table, times):
    for _ in range(times):
        table.do("aqua-somnia.tick")


def struck(table):
    return table.campaign.setup.state["clock"]["struck"]


def test_a_win_in_time_gives_each_hero_a_token_for_each_notch_left(table):
    tick(table, 7)
    table.do("aqua-somnia.stop-clock", won=True)
    assert [table.coins(table.id(name)) for name in ("Ondine", "Malo", "Ringer")] == [6, 5, 0]
    with refused("aqua-somnia.no-clock"):
        table.do("aqua-somnia.stop-clock", won=True)


def test_it_strikes_with_each_new_round_and_a_token_turns_it_back(table):
    hero = table.id("Ondine")
    player = table.join("Inès", hero)
    table.do("fight.start")
    with refused("aqua-somnia.clock-unwound"):
        table.act("rewind-clock", hero, by=player)
    table.next_round(), table.next_round()
    assert struck(table) == 2
    table.act("rewind-clock", hero, by=player)
    assert (struck(table), table.coins(hero)) == (1, 0)
    with refused("gm-only"):
        table.do("aqua-somnia.stop-clock", won=True, by=player)


def test_after_twelve_each_hero_loses_a_pv_a_turn_and_a_win_gives_nothing(table):
    everyone = [one.id for one in table.campaign.cast]
    tick(table, 12)
    assert table.pvs(*everyone) == (5, 5, 5)
    tick(table, 2)
    assert (table.pvs(*everyone), struck(table)) == ((3, 3, 5), 12)
    table.do("aqua-somnia.stop-clock", won=True)
    assert table.coins(table.id("Malo")) == 0
