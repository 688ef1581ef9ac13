"""The starter whose pools keep their highest die."""

from fractions import Fraction
from functools import cache

import pytest
from icepool import d6

from tests.games.libre.starters.whole_cast import WholeCast

pytestmark = pytest.mark.rule("libre.actions")

BY_FACE = {1: "botched", 2: "botched", 3: "botched", 4: "messy", 5: "messy", 6: "clean"}


@cache
def pool(size):
    if size <= 0:
        return d6.lowest(2).map(BY_FACE)
    throws = d6.pool(size).expand()
    return throws.map(lambda t: "masterstroke" if t.count(6) > 1 else BY_FACE[max(t)], star=False)


def skill(name):
    return lambda me, _, given: pool(getattr(me, name) + given.effort + me.modifier)


def tapped(me, _, given):
    return pool(given.field + given.effort + me.modifier)


def against(foe, dice, hero):
    return pool(dice + hero.modifier - foe.menace - foe.modifier)


RULES = {
    "attempt": tapped,
    "favour": tapped,
    "punch": skill("brawl"),
    "strike": skill("brawl"),
    "shoot": skill("aim"),
    "patch_up": skill("stitch"),
    "bluff": lambda me, foe, given: pool(me.patter - foe.menace + given.effort + me.modifier),
    "assail": lambda foe, hero, _: against(foe, hero.tumble, hero),
    "alarm": lambda foe, hero, _: against(foe, hero.sneak, hero).map({"masterstroke": "clean"}),
}


@pytest.fixture
def table():
    return WholeCast("highest")


def test_every_action_with_bands_has_its_rule_here(table):
    assert table.actions_with_bands == RULES.keys()


@pytest.mark.parametrize("action", RULES)
def test_the_odds_are_the_rule_s(table, action):
    table.check_odds(action, RULES[action])


def test_two_sixes_are_a_masterstroke(table):
    table.act("wardrobe", "strike", "automaton", dice=[6, 2, 6])
    assert table.of("automaton").health == 8 - (3 + 2 - 1)


def test_with_no_dice_the_lower_of_two_counts_and_two_sixes_are_only_clean(table):
    table.act("magpie", "punch", "watchman", dice=[6, 3])
    assert table.of("watchman").health == 4
    table.act("magpie", "punch", "watchman", dice=[6, 6])
    assert table.of("watchman").health == 3


def test_effort_and_an_accomplice_each_give_a_die_for_nerve(table):
    table.act("countess", "back_up", "magpie")
    table.act("magpie", "attempt", field="watch", inputs={"effort": True}, dice=[1, 2, 5])
    assert (table.of("countess").nerve, table.of("magpie").nerve) == (4, 3)
    assert (table.of("magpie").suspicion, table.conditions("magpie")) == (1, set())


def test_a_hero_who_draws_too_much_suspicion_is_caught(table):
    table.set("wardrobe", suspicion=5)
    table.act("watchman", "alarm", "wardrobe", dice=[5, 3])
    assert table.of("wardrobe").suspicion == 8
    assert table.is_down("wardrobe")


def test_the_hero_rolls_against_an_adversary_and_can_pay_to_roll_again(table):
    assert table.figure("mastiff", "assail", "weathervane") == Fraction(5, 6) ** 2
    table.act("mastiff", "assail", "weathervane", dice=[1, 3])
    assert table.questions[0].prompt.character == table.ids["weathervane"]
    table.answer("pay", dice=[4, 2])
    assert (table.of("weathervane").health, table.of("weathervane").nerve) == (5, 2)
