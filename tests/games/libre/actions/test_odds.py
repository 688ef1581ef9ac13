"""The odds skip steps and group dice, so they are held against playing every way for real."""

from collections import Counter
from fractions import Fraction
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.libre.game_table import GameTable

pytestmark = pytest.mark.rule("libre.actions")


class EveryWay:
    """Dice that follow a path, and note the paths that are left to try."""

    def __init__(self, path, untried):
        self.path, self.untried, self.sizes, self.faces = list(path), untried, [], []

    def below(self, size):
        if len(self.sizes) == len(self.path):
            self.untried += [(*self.path, index) for index in range(1, size)]
            self.path.append(0)
        self.sizes.append(size)
        return self.path[len(self.sizes) - 1]

    def salt(self):
        return "abcdef"


def played_every_way(table, target, **more):
    found, untried = Counter(), [()]
    while untried:
        trial = table.fork()
        trial.dice = dice = EveryWay(untried.pop(), untried)
        told = trial.told(trial.act("it", target, **more)).splitlines()
        for band in ("high", "middle", "low"):
            found[band] += Fraction(
                any(line.endswith(f": {band}") for line in told), prod(dice.sizes)
            )
    return {band: str(chance) for band, chance in found.items()}


def verdict(dice, high, middle, **more):
    bands = [{"name": "high", "when": high}, {"name": "middle", "when": middle}, {"name": "low"}]
    return {"roll": "last", "dice": dice, "bands": bands, **more}


EARLIER = [
    {"change": "target.health", "by": "-1d2 - @first", "excess": "spill"},
    {"change": "health", "by": "-@first * 5", "excess": "spill"},
    {"change": "luck", "by": "1d2 - 2", "excess": "spill", "if": "@first.up"},
]
MARKS = [
    {"mark": "dazed", "if": "@first.up"},
    {"mark": "dazed", "who": "target", "if": "count(@first, 1)"},
    {"mark": "dazed", "who": "target", "lift": True},
]
READ = [
    "@first", "@first.natural", "@first.rank", "count(@first, 2)", "@spill", "@luck", "@might",
    "@target.guard - 11", "@target.health", "@health - 8", "@modifier",
]  # fmt: skip


@settings(max_examples=20)
@given(
    first=st.sampled_from(["1d3", "2d2kh1 + 1", "2d2=2", "@might"]),
    change=st.sampled_from(EARLIER),
    mark=st.sampled_from(MARKS),
    read=st.lists(st.sampled_from(READ), min_size=2, max_size=2),
    who=st.sampled_from(["actor", "target"]),
    on_oneself=st.booleans(),
)
def test_the_odds_are_those_of_playing_every_way(first, change, mark, read, who, on_oneself):
    table = GameTable()
    table.set(table.ogre, health=4)
    bands = [{"name": "up", "when": "@first >= 2"}, {"name": "down"}]
    last = verdict(f"1d3 + {read[0]}", f"@last > {read[1]} + 2", "@last.natural = 2", who=who)
    steps = {"roll": "first", "dice": first, "bands": bands}, change, mark, last
    table.action(*steps, target="one", verdict="last")
    target = table.aude if on_oneself else table.ogre
    assert table.chances("it", target, modifier=1) == played_every_way(table, target, modifier=1)


def test_a_verdict_that_is_skipped_falls_in_no_band(table):
    last = verdict("1d4", "@last = 4", "@last > 1", **{"if": "@first = 1"})
    table.action({"roll": "first", "dice": "1d2"}, last, target="one")
    assert table.chances("it", table.ogre) == {"high": "1/8", "middle": "1/4", "low": "1/8"}


def test_two_rolls_are_compared_by_their_degrees(table):
    def under(name, skill, **more):
        tests = f"@{name} <= floor({skill} / 5)", f"@{name} <= {skill}"
        return verdict("1d100", *tests, **more) | {"roll": name}

    table.set(table.aude, might=50)
    table.set(table.ogre, might=25)
    rolls = under("mine", "@might"), under("theirs", "@target.might", who="target")
    compared = verdict("@theirs.rank - @mine.rank", "@last > 0", "@last = 0")
    table.action(*rolls, compared, target="one", verdict="last")
    # Degrees of 10, 40 and 50 in a hundred, against 5, 20 and 75.
    high, middle = Fraction(10 * 95 + 40 * 75, 10_000), Fraction(50 + 800 + 3750, 10_000)
    expected = {"high": high, "middle": middle, "low": 1 - high - middle}
    assert table.chances("it", table.ogre) == {band: str(p) for band, p in expected.items()}


def test_the_one_figure_is_the_actor_s_chance(table):
    def success(action, *targets):
        return table.odds("libre.act", character=table.aude, action=action, targets=targets).success

    assert success("strike", table.ogre) == Fraction(1, 2)
    assert success("blast", table.imp) == Fraction(3, 10)
    bands = [
        {"name": "fumble", "when": "@a = 1", "success": False},
        {"name": "fine", "success": True},
    ]
    table.action({"roll": "a", "dice": "1d6", "bands": bands})
    assert success("it") == Fraction(5, 6)


@pytest.mark.parametrize("dice", ["200d100kh100", "1000d1000kh400", "900d1000r<600"])
def test_odds_that_are_too_costly_are_declined_and_the_action_still_plays(table, dice):
    table.action(verdict(dice, "@last.natural > 9000", "count(@last, 1) > 1"))
    assert table.chances("it") is None
    assert "Aude: " in table.told(table.act("it")).splitlines()[2]


def test_dice_that_the_verdict_does_not_read_cost_nothing(table):
    table.action(
        {"roll": "noise", "dice": "200d100kh100"}, verdict("1d4", "@last = 4", "@last = 3")
    )
    assert table.chances("it") == {"high": "1/4", "middle": "1/4", "low": "1/2"}


@pytest.mark.parametrize(
    ("names", "who", "sixths"),
    [
        (("raté", "partiel", "réussi"), "actor", 5),
        (("fumble", "hit", "wide"), "actor", 2),
        (("échec_critique", "réussite", "échec"), "target", 4),
        (("miss", "graze", "hit"), "target", 3),
    ],
)
def test_a_band_that_is_named_a_failure_is_no_success_wherever_it_stands(table, names, who, sixths):
    tests = "@a = 1", "@a <= 3", ""
    bands = [{"name": name, "when": when} for name, when in zip(names, tests, strict=True)]
    table.action({"roll": "a", "dice": "1d6", "bands": bands, "who": who}, target="one")
    odds = table.odds("libre.act", character=table.aude, action="it", targets=[table.ogre])
    assert odds.success == Fraction(sixths, 6)
