"""The odds of an expression, against icepool and against the rolls themselves."""

import json
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d
from typer.testing import CliRunner

from app.cli.main import cli
from app.dice.distribution import THOROUGH, distribution
from app.dice.histogram import bars
from app.dice.notation import parse
from app.dice.rolling import roll
from app.dice.weights import TooCostly
from tests.helpers.dice import LoadedDice


def chances(expression):
    odds = distribution(parse(expression), THOROUGH)
    return {total: Fraction(weight, odds.size) for total, weight in odds.weights.items()}


@pytest.mark.parametrize(
    ("expression", "oracle"),
    [
        ("20d6-d4", lambda: 20 @ d(6) - d(4)),
        ("8d10kh4", lambda: d(10).highest(8, 4)),
        ("5d8kl2", lambda: d(8).lowest(5, 2)),
        ("5d6dh1dl2", lambda: d(6).pool(5)[2:4].sum()),
        ("4d6rr1dl1", lambda: d(6).reroll([1], depth="inf").highest(4, 3)),
        ("3d6ro<=2", lambda: 3 @ d(6).reroll([1, 2], depth=1)),
        ("2d6xo", lambda: 2 @ d(6).explode(depth=1)),
        ("6d10>=8f=1", lambda: 6 @ d(10).map(lambda n: (n >= 8) - (n == 1))),
        ("(d4)d6", lambda: d(4) @ d(6)),
        ("{d6,d8,2d4}kh2", lambda: icepool.highest(d(6), d(8), 2 @ d(4), keep=2)),
        ("d6*d8/3", lambda: d(6) * d(8) // 3),
        ("3dF", lambda: 3 @ (d(3) - 2)),
    ],
)
def test_the_odds_are_those_of_icepool(expression, oracle):
    die = oracle()
    expected = {int(n): Fraction(weight, die.denominator()) for n, weight in die.items() if weight}
    assert chances(expression) == expected


def every_roll(node, depth):
    """The chance of each total, by rolling it in every way that takes at most `depth` dice."""

    class Replay:
        def __init__(self, faces):
            self.faces = iter(faces)

        def below(self, size):
            if (face := next(self.faces, None)) is None:
                raise LookupError(size)
            return face

    found, pending = Counter(), [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()
        try:
            found[roll(node, Replay(faces)).total] += chance
        except LookupError as more:
            [size] = more.args
            pending += [((*faces, n), chance / size) for n in range(size) if len(faces) < depth]
    return found


OPTIONS = (
    ("", "r1", "ro<2"),
    ("", "!", "!!", "!p", "xo", "!!p", "e2"),
    ("", "min2", "max2"),
    ("", "kh1", "kl2", "dl1", "dh1"),
    ("", "cs>=3", "cs>2f=1"),
)


@settings(max_examples=40)
@given(st.tuples(*map(st.sampled_from, OPTIONS)).map("".join))
def test_rolls_agree_with_their_odds(options):
    rolled, odds = every_roll(parse(f"2d3{options}"), depth=5), chances(f"2d3{options}")
    assert rolled.total() > 0.4
    assert all(chance <= odds[total] + Fraction(1, 10**8) for total, chance in rolled.items())


@pytest.mark.parametrize("expression", ["3d6!", "5d10!!kh3", "4d6rr1kh3", "(d3)d8!p>=5", "40d6"])
def test_many_rolls_have_the_mean_of_their_odds(expression):
    node, dice, odds = parse(expression), LoadedDice(), chances(expression)
    mean = sum(total * chance for total, chance in odds.items())
    variance = sum((total - mean) ** 2 * chance for total, chance in odds.items())
    seen = sum(roll(node, dice).total for _ in range(1000)) / 1000
    assert abs(seen - mean) < 4 * (variance / 1000) ** 0.5


@pytest.mark.parametrize("expression", ["100d100", "1000d6", "d1000000", "50d20!kh25"])
def test_costly_odds_are_declined_and_the_roll_still_works(expression):
    with pytest.raises(TooCostly):
        distribution(node := parse(expression))
    assert roll(node, LoadedDice()).total > 0


def test_a_histogram_folds_a_long_tail_into_its_last_bar():
    found = bars(distribution(parse("d6!")))
    assert (found[0].label, found[5].chance, found[-1].label) == ("1", 0, "≥23")
    assert found[6].at_least == pytest.approx(1 / 6)


def test_the_command_line_rolls_and_gives_odds():
    def run(*words):
        return CliRunner().invoke(cli, words)

    lines = run("odds", "--json", "--", "3d6", "-d4", "d6!", "2d6!kh1", "rouge").stdout.splitlines()
    assert [tuple(json.loads(line).values()) for line in lines] == [
        (3, 18, "21/2"),
        (-4, -1, "-5/2"),
        (1, None, "4.200000"),
        (1, 6, "161/36"),
        (1, 3, "2"),
    ]
    assert " 7  16.67% ####" in run("odds", "2d6").stdout
    assert run("roll", "-2d1", "+", "5").stdout == "−[1, 1] + 5 = 3\n"
    refused = run("roll", "d1!")
    assert (refused.exit_code, refused.stdout, "never end" in refused.stderr) == (2, "", True)
