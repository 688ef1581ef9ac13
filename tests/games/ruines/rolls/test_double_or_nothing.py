"""Ties, and the stake that they raise."""

import pytest

rule = pytest.mark.rule


@pytest.fixture
def tied(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5)
    table.arm(aude, 4)
    table.fight()
    table.assault(aude, wolf, 6, 6)
    assert (table.lost(aude), table.lost(wolf), table.stake) == (0, 0, 2)
    table.next_round()
    return aude, wolf


@rule("ruines.double-or-nothing")
def test_an_argument_that_ties_twice_ends_at_triple_the_margin(table):
    aude, chief = table.hero(autorite=4), table.foe(determination=4)
    quarrel = {"skill": "autorite", "target": chief, "against": "determination"}
    for stake in (2, 3):
        table.act("opposed", aude, 6, 6, **quarrel)
        assert table.stake == stake
    table.act("opposed", aude, 8, 6, **quarrel)
    assert (table.margins, table.stake) == ([6], 1)


@rule("ruines.double-or-nothing")
def test_the_stake_does_not_follow_into_another_contest(table):
    aude, chief = table.hero(autorite=4, baratin=4), table.foe(perception=4)
    table.act("opposed", aude, 6, 6, skill="autorite", target=chief)
    table.act("opposed", aude, 8, 6, skill="baratin", target=chief)
    assert table.margins == [2]


@rule("ruines.double-or-nothing")
def test_the_margin_is_doubled_and_not_the_weapon(table, tied):
    aude, wolf = tied
    table.assault(aude, wolf, 9, 6)
    table.accept()
    assert (table.lost(wolf), table.stake) == (3 * 2 + 4, 1)


@rule("ruines.double-or-nothing")
@pytest.mark.parametrize("way", ["letting go", "leaving", "waiting"])
def test_walking_away_clears_the_stake(table, tied, way):
    aude, wolf = tied
    match way:
        case "letting go":
            table.act("release", aude, target=wolf)
        case "leaving":
            table.move(aude, 1, 1)
        case "waiting":
            table.next_round()
    assert table.stake == 1


@rule("ruines.double-or-nothing")
@pytest.mark.parametrize("passing", ["scene", "day"])
def test_a_new_scene_or_day_clears_a_stake(table, passing):
    aude, guard = table.hero(perception=4), table.foe("Guard")
    table.act("opposed", aude, 6, 6, target=guard)
    table.accept()
    assert table.stake == 2
    if passing == "day":
        table.do("time.next-day")
    else:
        table.do("scene.create", name="Inn", show=True)
    table.act("opposed", aude, 9, 6, target=guard)
    assert table.margins == [3]
