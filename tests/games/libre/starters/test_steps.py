"""The starter whose skills are die sizes."""

from functools import cache

import pytest
from icepool import Die, d, highest

from tests.games.libre.starters.whole_cast import WholeCast

pytestmark = pytest.mark.rule("libre.actions")

DEPTH = 6
"""A d4 that explodes so often is past every band, so cutting it there changes no odds."""


@cache
def better_of(*sizes):
    return highest(Die([0]), *(d(size).explode(depth=DEPTH) for size in sizes if size))


def bonus(one):
    return one.modifier - (one.health_max - one.health) // 2


def roll(me, size, needed):
    def band(face):
        if face == 1:
            return "jinx"
        above = face + bonus(me) - needed
        return "failure" if above < 0 else "notch" if above // 4 else "success"

    return better_of(size, me.star).map(band)


def stare(_, foe, __):
    return (better_of(foe.grit, foe.star) + bonus(foe) >= 4).map({True: "holds", False: "blinks"})


RULES = {
    "test": lambda me, _, given: roll(me, given.field, 4),
    "doctor": lambda me, *_: roll(me, me.doctoring, 4),
    "shoot": lambda me, foe, _: roll(me, me.shooting, foe.guard),
    "strike": lambda me, foe, _: roll(me, me.brawling, foe.guard),
    "punch": lambda me, foe, _: roll(me, me.brawling, foe.guard),
    "rope": lambda me, foe, _: roll(me, me.agility, foe.guard),
    "stare": stare,
}


@pytest.fixture
def table():
    return WholeCast("steps")


def test_every_action_with_bands_has_its_rule_here(table):
    assert table.actions_with_bands == RULES.keys()


@pytest.mark.parametrize("action", RULES)
def test_the_odds_are_the_rule_s(table, action):
    table.set("marshal", health=2)
    table.set("widow", health=2)
    for name in table.ids:  # Whoever cannot pay gets no odds.
        table.set(name, luck_max=1, luck=1, rounds_max=6, rounds=6)
    table.check_odds(action, RULES[action])


def test_both_dice_explode_and_each_four_above_is_a_notch(table):
    table.act("marshal", "test", field="tracking", dice=[4, 4, 1, 6, 6, 5])
    assert "Notches: " in (told := table.told())
    assert told.endswith("= 3")  # The star's 17 is 13 above.


def test_each_notch_adds_a_die_and_each_four_above_hide_a_wound(table):
    # 13 against a guard of 5 is two notches, and 16 against a hide of 7 is three wounds.
    table.act("marshal", "shoot", "widow", dice=[10, 3, 2, 5, 4, 3, 4])
    assert (table.of("widow").health, table.of("widow").pain) == (3, 1)
    assert table.of("marshal").rounds == 5


def test_damage_short_of_hide_only_stuns(table):
    table.act("marshal", "shoot", "widow", dice=[5, 2, 3, 3])
    assert (table.of("widow").health, table.conditions("widow")) == (6, {"stunned"})


def test_luck_rolls_a_miss_again_but_not_a_jinx(table):
    table.act("marshal", "shoot", "widow", dice=[1, 2])
    table.answer("pay", dice=[1, 1])
    assert (table.of("marshal").luck, table.of("marshal").rounds) == (1, 0)
    table.act("marshal", "test", field="grit", dice=[1, 1])
    assert not table.questions


def test_small_fry_roll_one_die(table):
    table.act("thief", "test", field="shooting", dice=[6, 2])
    assert "Hands down" in table.told()


def test_a_card_or_a_condition_makes_a_die_larger(table):
    table.act("quack", "drink")
    assert (table.of("quack").doctoring, table.of("quack").shooting) == (10, 8)
