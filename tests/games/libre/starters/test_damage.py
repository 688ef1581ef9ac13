"""The starter with no roll to hit."""

from fractions import Fraction
from functools import cache

import pytest
from icepool import Die, d, d6, d20

from tests.games.libre.starters.whole_cast import WholeCast

pytestmark = pytest.mark.rule("libre.actions")


@cache
def under(number, made="success", missed="failure"):
    return (d20 <= number).map({True: made, False: missed})


def blow(die, me, foe):
    def outcome(face):
        harm = face + me.modifier - foe.armour
        if harm <= foe.breath:
            return "winds" if harm > 0 else "glances"
        flesh = foe.flesh - (harm - foe.breath)
        return under(flesh + foe.modifier, "wounds", "fells") if flesh > 0 else Die(["fells"])

    return die.map(outcome)


def strike(me, foe, given):
    die = d(int(given.damage.removeprefix("1d")))
    return blow(die.highest(2) if given.surprise else die, me, foe)


RULES = {
    "save": lambda me, _, given: under(given.field + me.modifier),
    "strike": strike,
    "maul": lambda me, foe, _: blow(d(me.bare), me, foe),
    "rise": lambda me, *_: under(me.will // 2 + me.modifier),
    "knell": lambda _, foe, __: under(foe.will + foe.modifier, "stands", "quails"),
    "delve": lambda me, *_: (d6 + me.modifier).map(
        lambda n: "company" if n < 3 else "quiet" if n < 6 else "find"
    ),
}


@pytest.fixture
def table():
    return WholeCast("damage")


def test_every_action_with_bands_has_its_rule_here(table):
    assert table.actions_with_bands == RULES.keys()


@pytest.mark.parametrize("action", RULES)
def test_the_odds_are_the_rule_s(table, action):
    table.check_odds(action, RULES[action])


def test_the_odds_follow_the_wounds_already_taken(table):
    for name in table.ids:
        table.set(name, breath=1, flesh=3)
    table.check_odds("maul", RULES["maul"])


def test_the_button_shows_the_chance_of_getting_through_the_armour(table):
    assert table.figure("gravedigger", "strike", "knight") == Fraction(6, 8)
    assert table.figure("gravedigger", "strike", "rats") == 1


def test_a_blow_takes_breath_then_flesh_and_only_a_wound_calls_for_a_save(table):
    table.act("gravedigger", "strike", "knight", dice=[8])
    assert (table.of("knight").breath, table.of("knight").flesh) == (0, 13)
    assert "Stay standing" not in table.told()
    table.act("gravedigger", "strike", "knight", dice=[5, 10])
    assert (table.of("knight").flesh, table.is_down("knight")) == (10, False)
    table.act("gravedigger", "strike", "knight", dice=[3, 10])
    assert (table.of("knight").flesh, table.is_down("knight")) == (9, True)


def test_the_felled_can_be_bound_up_but_not_the_dead(table):
    table.act("abbess", "maul", "nun", dice=[12, 20])
    table.act("gravedigger", "bind", "nun", dice=[2])
    assert (table.of("nun").flesh, table.is_down("nun")) == (11 - 8 + 2, False)
    table.act("abbess", "maul", "nun", dice=[12])
    table.act("gravedigger", "bind", "nun")
    table.act("nun", "rise", dice=[1])
    assert (table.of("nun").flesh, table.is_down("nun")) == (0, True)


def test_what_one_carries_slows_one_s_flight(table):
    assert table.of("ratcatcher").flight == 14 + 2 - 1
