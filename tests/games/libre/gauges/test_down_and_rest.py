"""When a game says that a character is down, and what a night gives back."""

import pytest

from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import refused


@pytest.fixture
def table():
    table = GameTable()
    table.field("Stress", "gauge", start=6, empty=True)
    return table


def is_down(table, one, seat=None):
    seen = table.view(seat)
    return seen.status(seen.campaign.characters[one]).down


def next_day(table):
    table.do("time.next-day", day=table.campaign.setup.day)


def test_by_default_it_is_the_first_gauge_that_begins_full(table):
    table.do("libre.move-field", name="stress", place=1)
    assert not is_down(table, table.aude)
    table.set(table.aude, health=0)
    assert is_down(table, table.aude)


def test_a_formula_takes_its_place_for_actions_and_turns(table):
    table.do("libre.edit-game", down="@stress >= @stress_max")
    table.set(table.imp, health=0)
    table.set(table.ogre, stress=6)
    assert [is_down(table, one) for one in (table.imp, table.ogre)] == [False, True]
    table.do("fight.start")
    table.do("libre.end-turn", character=table.aude)
    assert table.campaign.fight.turn == table.imp
    table.do("fight.end")
    ines = table.join("Inès", plays=table.aude)
    table.set(table.aude, stress=6)
    with refused("not-able"):
        table.act("strike", table.imp, by=ines)


def test_a_condition_can_bring_one_down(table):
    table.do("libre.edit-game", down="@speed <= 2")
    impact = {"kind": "afflict", "condition": "dazed"}
    table.do("character.affect", characters=[table.ogre, table.imp], impact=impact)
    assert [is_down(table, one) for one in (table.ogre, table.imp)] == [True, False]


@pytest.mark.parametrize("down", ["@stress >= 4", "@health <= 5", "@health + 3 < @stress * 3"])
def test_behind_a_veil_players_see_whether_it_stands_and_no_number(table, down):
    ines = table.join("Inès")
    table.do("libre.edit-game", down=down)
    table.do("character.veil", character=table.ogre)
    assert not is_down(table, table.ogre, ines)
    table.set(table.ogre, stress=5, health=4)
    assert is_down(table, table.ogre, ines) and is_down(table, table.ogre)
    assert set(table.view(ines).campaign.characters[table.ogre].sheet["numbers"].values()) <= {0, 1}


def test_a_formula_that_fails_leaves_one_standing_and_dice_are_refused(table):
    table.do("libre.edit-game", down="6 / @stress < 2")
    assert not is_down(table, table.aude)
    with refused("libre.no-dice-here"):
        table.do("libre.edit-game", down="1d6 > @health")


def test_a_night_gives_heroes_what_each_gauge_says_within_its_bounds(table):
    table.field("Health", "gauge", "health", rest={"base": "1", "first": "@might"})
    table.field("Luck", "gauge", "luck", refills=True)
    table.field("Stress", "gauge", "stress", start=6, rest="-2")
    for one in (table.aude, table.ogre):
        table.set(one, health=3, luck=0, stress=3)
    before, nights = table.state, []
    for _ in range(3):
        next_day(table)
        nights.append([table.number(table.aude, name) for name in ("health", "luck", "stress")])
    assert nights == [[7, 1, 1], [11, 1, 0], [12, 1, 0]]
    assert [table.number(table.ogre, name) for name in ("health", "luck")] == [3, 0]
    for _ in nights:
        table.do("journal.undo")
    assert table.state == before


def test_a_gauge_that_fills_up_is_emptied_and_a_failing_formula_gives_nothing(table):
    table.field("Stress", "gauge", "stress", start=6, refills=True)
    table.field("Health", "gauge", "health", rest="4 / @luck")
    table.set(table.aude, stress=5, health=3, luck=0)
    next_day(table)
    assert (table.number(table.aude, "stress"), table.number(table.aude)) == (0, 3)


def test_a_maximum_that_comes_back_overnight_is_filled(table):
    table.field("Health", "gauge", "health", refills=True)
    sick = {"label": "Sick", "modifiers": {"health_max": -4}, "until": "day"}
    table.do("libre.save-condition", condition=sick)
    impact = {"kind": "afflict", "condition": "sick"}
    table.do("character.affect", characters=[table.aude], impact=impact)
    assert table.number(table.aude) == 12 - 4
    next_day(table)
    assert table.number(table.aude) == 12
