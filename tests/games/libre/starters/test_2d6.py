"""The starter with 2d6 and three bands."""

from functools import cache

import pytest
from icepool import d6

from tests.games.libre.starters.whole_cast import WholeCast

pytestmark = pytest.mark.rule("libre.actions")


@cache
def with_bonus(bonus):
    return (2 @ d6 + bonus).map(lambda n: "ditch" if n < 7 else "bumpy" if n < 10 else "smooth")


def ride(me, *_):
    load = getattr(me, "parcels.weight") // 5
    return with_bonus(me.reflexes + me.machine - load + me.modifier)


RULES = {
    "risk": lambda me, _, given: with_bonus(given.field + me.modifier),
    "ride": ride,
    "parley": lambda me, *_: with_bonus(me.patter + me.sworn + me.modifier),
    "scuffle": lambda me, *_: with_bonus(me.grit + me.modifier),
    "patch": lambda me, *_: with_bonus(me.know_how + me.modifier),
    "harry": lambda _, foe, __: with_bonus(foe.reflexes + foe.modifier),
    "swing": lambda me, *_: with_bonus(me.grit + me.modifier),
    "shoot": lambda me, *_: with_bonus(me.reflexes + me.modifier),
}


@pytest.fixture
def table():
    return WholeCast("2d6")


def test_every_action_with_bands_has_its_rule_here(table):
    assert table.actions_with_bands == RULES.keys()


@pytest.mark.parametrize("action", RULES)
def test_the_odds_are_icepool_s(table, action):
    table.check_odds(action, RULES[action])


@pytest.mark.parametrize(
    ("dice", "dealt", "taken", "tales"), [([4, 4], 3, 0, 0), ([2, 3], 3, 2, 0), ([2, 2], 0, 2, 1)]
)
def test_each_band_of_a_blow_has_its_own_price(table, dice, dealt, taken, tales):
    before = table.of("mastiff").health
    table.act("piston", "swing", "mastiff", dice=dice)
    piston = table.of("piston")
    assert (before - table.of("mastiff").health, 10 - piston.health) == (dealt, taken)
    assert piston.tales == tales


def test_the_ditch_gives_a_tale_that_lifts_a_later_roll_by_one_band(table):
    table.act("flat_out", "ride", dice=[1, 1])
    assert table.conditions("flat_out") == {"weary"}
    table.act("flat_out", "ride", dice=[3, 4])
    table.answer("pay")
    assert (table.of("flat_out").tales, table.of("flat_out").fuel) == (0, 6 - 2)


def test_the_hero_rolls_when_an_adversary_attacks(table):
    table.act("baron", "harry", "piston", dice=[1, 2])
    assert (table.of("piston").health, table.conditions("piston")) == (10 - (5 - 1), {"prone"})


def test_an_adversary_can_be_talked_down(table):
    table.set("tollman", resolve=3)
    table.act("detour", "help", "postmark")
    table.act("postmark", "parley", "tollman", dice=[2, 3])
    assert table.is_down("tollman") and not table.conditions("postmark")
