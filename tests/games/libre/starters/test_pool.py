"""The starter with a pool of d6."""

from functools import cache

import pytest
from icepool import d6

from tests.games.libre.starters.whole_cast import WholeCast

pytestmark = pytest.mark.rule("libre.actions")

SNOWSHOES = 2


@cache
def pool_of(dice, bands=("failure", "success", "triumph")):
    sixes = max(0, dice) @ d6.map(lambda face: int(face == 6))
    return sixes.map(lambda n: bands[min(n, len(bands) - 1)])


def march(me, _, given):
    load = getattr(me, "pack.weight") // 3
    assert me.pace - (me.strength + 2 - load) in (0, SNOWSHOES)
    return pool_of(me.pace - given.weather + me.modifier)


RULES = {
    "test": lambda me, _, given: pool_of(given.field + given.helpers + me.modifier),
    "march": march,
    "forage": lambda me, *_: pool_of(me.tracking + me.modifier),
    "grapple": lambda me, *_: pool_of(me.strength + me.modifier),
    "tend": lambda me, *_: pool_of(me.care + me.modifier),
    "maul": lambda me, *_: pool_of(me.menace + me.modifier),
    "howl": lambda _, foe, __: pool_of(foe.heart + foe.modifier, ("shaken", "steady")),
    "strike": lambda me, _, given: pool_of(me.strength + given.bonus + me.modifier),
    "shoot": lambda me, _, given: pool_of(me.aim + given.bonus + me.modifier),
}


@pytest.fixture
def table():
    return WholeCast("pool")


def test_every_action_with_bands_has_its_rule_here(table):
    assert table.actions_with_bands == RULES.keys()


@pytest.mark.parametrize("action", RULES)
def test_the_odds_are_icepool_s(table, action):
    for hero in ("cinder", "camphor"):
        table.set(hero, cartridges=1)
    table.check_odds(action, RULES[action])


def test_each_six_adds_damage(table):
    table.act("marten", "shoot", "bear", dice=[6, 6, 6, 1, 2, 3])
    assert (table.of("bear").health, table.of("marten").cartridges) == (22 - (2 + 3 - 1), 5)


def test_digging_deep_keeps_ones_and_sixes_and_each_one_costs_warmth(table):
    table.act("cinder", "strike", "bear", dice=[6, 1, 2, 3, 4, 5])
    table.answer("pay", dice=[6, 1, 1, 3])
    assert (table.of("bear").health, table.of("cinder").warmth) == (22 - (2 + 2 - 1), 7 - 3)


def test_ones_cost_nothing_to_whoever_keeps_the_roll(table):
    table.act("cinder", "test", field="aim", dice=[1, 2])
    table.answer("keep")
    assert table.of("cinder").warmth == 7


def test_the_cold_fells_and_a_fire_brings_back(table):
    table.set("spades", warmth=2)
    table.act("spades", "march", dice=[1, 1, 1])
    assert table.is_down("spades") and table.conditions("spades") == {"numb"}
    table.act("cinder", "warm", "spades", "cinder")
    assert (table.of("spades").warmth, table.conditions("spades")) == (3, set())


def test_a_night_depends_on_food_and_shelter(table):
    table.set("cinder", health=5, warmth=5, rations=0, shelter=-2)
    table.set("marten", health=5, warmth=2, rations=1, shelter=4)
    table.do("time.next-day")
    after = [(one.health, one.warmth, one.rations) for one in map(table.of, ("cinder", "marten"))]
    assert after == [(4, 3, 0), (6, 6, 0)]
