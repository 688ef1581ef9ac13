"""Bonus dice that last, and the GM's bonus or malus."""

from fractions import Fraction

import pytest

from tests.games.aqua_somnia.fight_table import FightTable

pytestmark = pytest.mark.rule("aqua-somnia.fetish")
GREEN, NUL = Fraction(4, 6), Fraction(2, 6)
"""Its chance of Passable or better, and of missing it."""


@pytest.fixture
def table():
    return FightTable()


def affect(table, one, kind="afflict", **impact):
    impact = {"condition": "bonus-die", **impact} if kind == "afflict" else impact
    table.do("character.affect", characters=[one], impact={"kind": kind, **impact})


def odds_of_rolls(table, hero, rolls):
    odds = []
    for _ in range(rolls):
        odds.append(table.chance("action", hero))
        table.act("action", hero)
        table.accept()
    return odds


def test_a_bonus_die_set_for_three_rolls_lasts_three(table):
    affect(table, hero := table.hero(), until="roll", lasts=3)
    assert "Bonus die · 3 rolls" in table.chips(hero)
    assert odds_of_rolls(table, hero, 4) == [1 - NUL**2] * 3 + [GREEN]


def test_a_bonus_die_set_for_a_day_serves_every_roll_of_that_day(table):
    affect(table, hero := table.hero(), until="day")
    assert odds_of_rolls(table, hero, 3) == [1 - NUL**2] * 3
    table.do("time.next-day")
    assert table.chance("action", hero) == GREEN


@pytest.mark.parametrize("order", [1, -1])
def test_a_die_that_lasts_and_one_that_serves_once_each_keep_their_own_term(table, order):
    hero = table.hero()
    for term in ({"until": "roll", "lasts": 2}, {})[::order]:
        affect(table, hero, **term)
    assert odds_of_rolls(table, hero, 3) == [1 - NUL**3, 1 - NUL**2, GREEN]


def test_any_condition_set_for_some_rolls_ends_with_them(table):
    affect(table, hero := table.hero(), condition="slowed", until="roll", lasts=2)
    for expected in ({"slowed"}, set()):
        table.play("action", hero, "green passable")
        assert table.conditions(hero) == expected


@pytest.mark.parametrize(("amount", "odds"), [(1, 1 - NUL**2), (-1, GREEN**2), (-99, GREEN**4)])
def test_a_bonus_keeps_the_best_of_its_dice_and_a_malus_the_worst(table, amount, odds):
    affect(table, hero := table.hero(), "modify", target="action", amount=amount, until="roll")
    assert odds_of_rolls(table, hero, 2) == [odds, GREEN]


def test_a_worn_cards_malus_in_combat_leaves_actions_alone_and_cancels_a_bonus_die(table):
    hero, foe = table.hero(die="blue"), table.foe()
    table.give(hero, "Limp", "state", design={"modifiers": [{"target": "combat", "amount": -1}]})
    table.fight(hero, foe)
    # The worse of two blue dice is III on 1 throw of 36, and II on 8.
    assert table.chance("duel", hero, target=foe) == Fraction(1 * 5 + 8 * 3, 36 * 6)
    assert table.chance("action", hero) == GREEN
    affect(table, hero)
    assert table.chance("duel", hero, target=foe) == Fraction(11, 36)
