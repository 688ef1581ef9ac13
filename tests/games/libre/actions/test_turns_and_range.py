"""Who can play an action, when, and from how far."""

import pytest

from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("libre.actions")
HIT = [13, 1]


def place(table, **spots):
    for name, (x, y) in spots.items():
        table.do("token.place", character=getattr(table, name), x=x + 0.5, y=y + 0.5)


@pytest.mark.parametrize(("spot", "is_near"), [((3, 3), True), ((4, 2), False), ((2, 1), True)])
def test_a_range_of_one_is_any_neighbour(table, spot, is_near):
    place(table, aude=(2, 2), ogre=spot)
    offered = {
        o.proposal.target
        for o in table.offers()
        if o.proposal.command.to_json().get("action") == "strike"
    }
    assert (table.ogre in offered) == is_near


def test_a_large_token_is_reached_at_its_edge(table):
    place(table, aude=(2, 2), ogre=(4, 2))
    table.do("token.resize", tokens=[table.campaign.placed[table.ogre].id], size=3)
    assert table.chances("strike", table.ogre)


def test_a_wall_stops_an_action_that_has_a_range(table):
    place(table, aude=(2, 2), ogre=(3, 2))
    table.do("wall.create", points=[(3, 0), (3, 6)])
    with refused("libre.behind-a-wall"):
        table.act("strike", table.ogre)


def test_every_target_has_to_be_in_range_unless_the_gm_says_otherwise(table):
    place(table, aude=(0, 0), ogre=(8, 8), imp=(9, 0))
    with refused("libre.out-of-range"):
        table.act("blast", table.ogre, table.imp)
    table.act("blast", table.ogre, table.imp, override=True, dice=[1, 1, 1, 1, 1])
    assert table.number(table.imp) == 9


def test_a_fighter_takes_one_action_in_its_own_turn(table):
    table.do("fight.start")
    with refused("out-of-turn"):
        table.act("strike", table.aude, character=table.ogre)
    table.act("strike", table.ogre, dice=HIT)
    with refused("libre.no-action-left"):
        table.act("strike", table.ogre)
    for _ in range(3):
        table.do("fight.next")
    table.act("strike", table.ogre, dice=HIT)
    assert table.number(table.ogre) == 12


def test_the_game_says_how_many_actions_a_turn_has_and_each_takes(table):
    table.do("libre.edit-game", actions_per_turn=3)
    table.action({"change": "health", "by": -1}, takes=2)
    table.action({"change": "health", "by": -1}, name="free", takes=0)
    table.do("fight.start")
    table.act("it")
    with refused("libre.no-action-left"):
        table.act("it")
    table.act("strike", table.ogre, dice=HIT)
    table.act("free", character=table.imp)
    assert table.number(table.imp) == 11


def test_a_cancelled_question_gives_back_the_action_and_its_cost(table):
    table.set(table.aude, luck_max=10_050, luck=10_050)
    steps = {"change": "health", "by": -2}, {"roll": "a", "dice": "1d6"}, {"offer": "a", "add": 1}
    table.action(*steps, cost={"luck": 100})
    table.do("fight.start")
    before = table.state
    table.act("it")
    table.do("question.cancel", question=table.questions[0].id)
    assert table.state == before


def test_whoever_is_down_plays_only_what_is_meant_for_them(table):
    table.action({"change": "health", "by": 1}, when_down=True)
    table.set(table.aude, health=0)
    with refused("not-able"):
        table.act("strike", table.ogre)
    table.act("it")
    assert table.number(table.aude) == 1


def test_a_called_action_waits_for_no_turn_and_a_player_cannot_pretend_that_it_is_one(table):
    table.action({"change": "health", "by": -1})
    player = table.join("Inès", table.aude)
    table.do("fight.start", fighters=[table.ogre, table.aude])
    with refused("gm-only"):
        table.act("it", by=player, called=True)
    table.do("roll.call", roll={"type": "libre.act", "action": "it"})
    table.do("roll.make", by=player, character=table.aude, call=min(table.campaign.calls))
    assert table.number(table.aude) == 11


def test_a_gauge_that_moved_while_a_question_was_open_is_read_as_it_is(table):
    table.action(
        {"roll": "a", "dice": "1d6"},
        {"offer": "a", "add": 1},
        {"change": "target.health", "by": "-@a", "excess": "rest"},
        {"change": "health", "by": "-@rest"},
        target="one",
    )
    table.act("it", table.ogre, dice=[6])
    table.set(table.ogre, health=2)
    table.answer("keep")
    assert (table.number(table.ogre), table.number(table.aude)) == (0, 8)


def test_deleting_the_target_withdraws_an_open_question(table):
    table.act("strike", table.ogre, dice=[2])
    table.do("character.delete", character=table.ogre)
    assert not table.questions


def test_a_condition_until_the_next_roll_counts_for_that_roll_and_ends(table):
    table.do(
        "libre.save-condition",
        condition={"label": "Aimed", "modifiers": {"modifier": 5}, "until": "roll"},
    )
    table.action({"roll": "a", "dice": "1d6"}, {"mark": "aimed"})
    table.act("it")
    assert table.chances("strike", table.ogre)["miss"] == "1/4"
    table.act("strike", table.ogre, dice=[6, 1])
    assert table.number(table.ogre) == 16 and not table.campaign.effects
