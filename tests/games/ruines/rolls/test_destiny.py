"""Spending destiny, and winning it back with a flaw."""

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("ruines.destiny")
def test_each_point_adds_one(table):
    aude = table.hero(destiny=3)
    table.act("check", aude, 5)
    table.answer("boost.1")
    assert table.margins == [-2]
    table.answer("boost.2")
    assert (table.margins, table.sheet(aude)["destiny"], table.questions) == ([0], 0, [])


@rule("ruines.destiny")
def test_three_points_reroll_once_and_the_second_die_stands(table):
    aude = table.hero(destiny=9)
    table.act("check", aude, 5)
    table.answer("reroll", dice=[2])
    assert "reroll" not in table.options
    table.accept()
    assert (table.totals, table.sheet(aude)["destiny"]) == ([4], 6)


@rule("ruines.destiny")
def test_two_points_buy_a_feat_on_an_attack_and_not_on_a_check(table):
    aude, wolf = table.hero(combat=5, destiny=2), table.foe(combat=5)
    table.act("check", aude, 1)
    assert not [option for option in table.options if option.startswith("buy")]
    table.accept()
    table.fight()
    table.assault(aude, wolf, 9, 6)
    table.answer("buy.brutal")
    assert (table.lost(wolf), table.sheet(aude)["destiny"]) == (3 + 2, 0)


@rule("ruines.destiny")
def test_each_hero_may_answer_what_the_other_spends(table):
    aude, basile = table.hero(destiny=2), table.hero("Basile", destiny=2)
    table.act("opposed", aude, 5, 6, target=basile)
    table.answer("boost.2")
    assert table.questions[0].prompt.character == basile
    table.answer("boost.2")
    table.accept()
    assert table.margins == [-1]


@rule("ruines.destiny")
@rule("ruines.dying")
def test_four_points_bring_a_dying_hero_round(table):
    aude = table.hero(destiny=3)
    table.affect(aude, "wound", amount=25)
    with refused("ruines.cannot-survive"):
        table.act("survive", aude)
    table.edit(aude, destiny=5)
    table.act("survive", aude)
    assert (table.sheet(aude)["vaillance"], table.sheet(aude)["destiny"]) == (1, 1)


@rule("ruines.flaw")
def test_a_flaw_costs_two_gives_a_point_and_bars_destiny(table):
    aude = table.hero(destiny=5, first_flaw="Vain")
    table.act("check", aude, 9, flaw=1)
    assert (table.margins, table.options) == ([-1], ["surpass", "accept"])
    table.accept()
    assert table.sheet(aude)["destiny"] == 6
    with refused("ruines.no-flaw"):
        table.act("check", aude, flaw=2)


@rule("ruines.flaw")
def test_a_defender_can_play_a_flaw(table):
    aude, wolf = table.hero(esquive=6, first_flaw="Vain"), table.foe(combat=5)
    table.fight()
    table.next_turn()
    table.assault(wolf, aude)
    table.answer("dodge", shares={"flaw": 1}, dice=[1, 8])
    assert (table.totals, table.sheet(aude)["destiny"]) == ([6, 12], 1)


@rule("ruines.flaw")
def test_a_gain_stops_at_the_most_that_a_sheet_holds(table):
    aude = table.hero(destiny=9999, first_flaw="Vain")
    table.act("check", aude, 12, flaw=1)
    assert table.sheet(aude)["destiny"] == 9999
