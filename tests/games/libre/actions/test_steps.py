import pytest

from app.games.libre.builder.bench import Bench
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, refused

pytestmark = pytest.mark.rule("libre.actions")


def test_the_odds_are_those_of_the_bands_with_nothing_spent(table):
    assert table.chances("strike", table.ogre) == {"critical": "1/20", "hit": "9/20", "miss": "1/2"}
    with_edge = table.chances("strike", table.ogre, inputs={"edge": True})
    assert with_edge == {"critical": "39/400", "hit": "261/400", "miss": "1/4"}


def test_with_many_targets_the_odds_are_the_first_one_s(table):
    assert table.chances("blast", table.imp, table.ogre) == {"half": "7/10", "burnt": "3/10"}


def test_a_hit_is_rolled_applied_and_explained(table):
    table.act("strike", table.ogre, dice=[13, 5])
    assert table.told().splitlines() == [
        "Aude: Strike, on Ogre",
        "Aude, Attack: [13] + 3 Might = 16",
        "Aude: Hit",
        "Attack 16 ≥ Guard 14",
        "Aude, Health: [5] + 3 Might = 8",
        "Ogre: Health −8.",
        "Health: 12/20.",
    ]


def test_an_offer_waits_through_a_restart_and_the_bands_are_read_again(table):
    table.act("strike", table.ogre, dice=[2])
    assert table.options == ["pay", "keep"]
    table.campaign = invariants.reloaded(table.campaign)
    table.answer("pay", dice=[20, 1])
    assert (table.number(table.aude, "luck"), table.number(table.ogre)) == (0, 16)
    assert table.values(table.ogre)["guard"] == 12


def test_whoever_cannot_pay_is_not_asked(table):
    table.set(table.aude, luck=0)
    table.act("strike", table.ogre, dice=[2])
    assert not table.questions


def test_one_roll_serves_every_target_and_each_saves(table):
    table.act("blast", table.ogre, table.imp, dice=[6, 2, 3, 10, 7])
    assert [table.number(one) for one in (table.ogre, table.imp)] == [20 - 11, 12 - 5]
    with refused("cannot-pay"):
        table.act("blast", table.ogre)


def test_undo_takes_back_the_cost_the_wound_and_the_mark(table):
    before = table.state
    table.act("strike", table.ogre, dice=[2])
    table.answer("pay", dice=[20, 1])
    table.do("journal.undo")
    assert table.state == before


def test_a_correction_keeps_the_dice(table):
    seq = table.act("strike", table.ogre, dice=[11, 5]).seq
    table.do("journal.correct", seq=seq, modifier=-1)
    assert (table.number(table.ogre), table.options) == (20, ["pay", "keep"])


def test_what_does_not_fit_spills_into_a_second_gauge(table):
    save = [{"name": "holds", "when": "@save <= @target.luck"}, {"name": "falls"}]
    table.action(
        {"change": "target.health", "by": "-2d8", "excess": "rest"},
        {"change": "target.luck", "by": "-@rest"},
        {"if": "@rest", "who": "target", "roll": "save", "dice": "1d4", "bands": save},
        target="one",
    )
    table.set(table.imp, health_max=14, health=14, luck_max=4, luck=4)
    # 15 comes 2 times in 64 and leaves 3; 16 comes once and leaves 2.
    assert table.chances("it", table.imp) == {"holds": "1/32", "falls": "1/64"}
    table.act("it", table.imp, dice=[8, 7, 3])
    assert (table.number(table.imp), table.number(table.imp, "luck")) == (0, 3)
    assert "Imp: holds" in table.told()


def test_a_push_rerolls_some_faces_and_each_one_costs(table):
    bands = [{"name": "yes", "when": "@pool >= 1"}, {"name": "no"}]
    table.action(
        {"roll": "pool", "dice": "(@speed)d6=6", "bands": bands},
        {"offer": "pool", "reroll": "2..5"},
        {"if": "@pool.offers", "change": "health", "by": "-count(@pool, 1)"},
    )
    assert table.chances("it") == {"yes": "671/1296", "no": "625/1296"}
    table.act("it", dice=[1, 3, 4, 1])
    assert table.view().questions[0][1].prompt.options[0].detail
    table.answer("pay", dice=[6, 1])
    assert table.number(table.aude) == 9


def test_offers_of_a_group_go_round_until_nobody_takes_one(table):
    bands = [{"name": "wins", "when": "@margin > 0"}, {"name": "loses"}]
    offer = {"cost": {"luck": 1}, "add": 2, "times": 3, "group": "fate"}
    table.action(
        {"roll": "mine", "dice": "1d4"},
        {"roll": "theirs", "dice": "1d4", "who": "target"},
        {"roll": "margin", "dice": "@mine - @theirs", "bands": bands},
        {"offer": "mine", "if": "@margin.loses", **offer},
        {"offer": "theirs", "if": "@margin.wins", "who": "target", **offer},
        {"change": "target.health", "by": "-max(0, @margin)"},
        target="one",
    )
    table.set(table.aude, luck_max=2, luck=2)
    assert table.chances("it", table.ogre) == {"wins": "3/8", "loses": "5/8"}
    table.act("it", table.ogre, dice=[2, 3])
    asked = []
    while table.questions:
        asked.append(table.questions[0].prompt.character)
        table.answer("pay")
    assert asked == [table.aude, table.ogre, table.aude]
    assert table.number(table.ogre) == 19


def test_whoever_declines_is_not_asked_again_until_something_changes(table):
    offer = {"offer": "mine", "add": 1, "group": "bids"}
    table.action({"roll": "mine", "dice": "1d4"}, offer, {**offer, "who": "target"}, target="one")
    table.act("it", table.ogre)
    table.answer("pay")
    table.answer("keep")
    assert not table.questions
    table.act("it", table.ogre)
    table.answer("keep")
    table.answer("pay")
    assert table.questions[0].prompt.character == table.aude


def test_a_working_does_not_show_the_modifier_s_name_in_formulas(table):
    table.action({"roll": "pool", "dice": "@might + @modifier - @target.modifier"}, target="one")
    table.act("it", table.ogre, modifier=2, target_modifier=1)
    assert "3 Might + 2 mod. − 1 mod. = 4" in table.told()


def test_the_builder_tries_an_action_that_only_gives_on_an_ally(table):
    table.action({"change": "target.health", "by": "1d6"}, target="one")
    bench = Bench(table.campaign, table.blueprint.action("it"), {}, ENGLISH)
    assert bench.target.side is bench.actor.side
