from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from app.dice.formula import read_formula
from app.dice.rolling import roll_by
from app.dice.tallies import Tally, Watched, tallies, tally_of


def chances(text, watched, standing=()):
    weights = tallies(read_formula(text).node({}), watched, standing).weights
    return weights and {tally: Fraction(n, sum(weights.values())) for tally, n in weights.items()}


def by_brute_force(text, watched):
    """Rolls the expression once for every way in which its dice can fall."""
    node, found, untried = read_formula(text).node({}), Counter(), [()]
    while untried:
        path, sizes = list(untried.pop()), []

        def throw(shape, _, path=path, sizes=sizes):
            if len(sizes) == len(path):
                untried.extend((*path, index) for index in range(1, len(shape.values)))
                path.append(0)
            sizes.append(len(shape.values))
            return path[len(sizes) - 1]

        total, natural, counts = tally_of(roll_by(node, throw), watched)
        chance = Fraction(1)
        for size in sizes:
            chance /= size
        found[Tally(total * watched.total, natural * watched.natural, counts)] += chance
    return dict(found)


@pytest.mark.parametrize(
    "watched",
    [
        Watched(),
        Watched(natural=True, faces=(1, 4)),
        Watched(False, True),
        Watched(False, faces=(4,)),
    ],
)
@pytest.mark.parametrize(
    "text",
    [
        "2d8kh1 + 3", "4d4dl1", "3d4kl1", "3d4kh2dh1", "2d4kh0", "0d6", "3d4=4 + 1d4>=3", "3dF - 1",
        "1d6 - 1d4", "2d4ro1", "2d4xo", "2d4!!o kh1", "2d4min2", "3d4>=3f=1", "(1d3)d4",
        "{1d4 + 1, 1d6}kl1", "{1d4, 1d3 + 1, 1d2 + 2}kh1>=4", "{1d4, 1d3 + 1, 1d2}dh1dl1",
        "{1d4 + 1, 1d6}kh1", "{1d4, 1d6}>=3", "max(1d4, 1d6) * 2", "floor(1d6 / 1d4)",
        "if(1d4 + 0 > 2, 2d4, 1d6) + 1", "not (1d4 - 1) or 1d4 + 0 = 4",
    ],
)  # fmt: skip
def test_the_odds_are_those_of_rolling_every_way(text, watched):
    assert chances(text, watched) == by_brute_force(text, watched)


def test_twelve_dice_are_counted_without_going_through_their_totals():
    expected = {Tally(0, 0, (n,)): Fraction(comb(12, n) * 5 ** (12 - n), 6**12) for n in range(13)}
    assert chances("12d6", Watched(False, faces=(6,))) == expected


def test_dice_that_stand_are_not_thrown_again():
    found = chances("3d6=6 + 1d6=6", Watched(faces=(1,)), ((0, 6), (0, 1), (1, 6)))
    sixth = Fraction(1, 6)
    assert found == {(3, 0, (1,)): sixth, (2, 0, (2,)): sixth, (2, 0, (1,)): 4 * sixth}


def test_an_explosion_is_exact_short_of_where_it_is_cut():
    found = chances("1d4!", Watched(natural=True))
    assert sum(chance for tally, chance in found.items() if tally.total >= 12) == Fraction(1, 64)


def test_the_best_of_large_exploding_dice_is_not_declined():
    for watched in (Watched(), Watched(natural=True)):
        found = chances("{1d12!!, 1d12!!, 1d20!!}kh1", watched)
        at_most_11 = sum(chance for tally, chance in found.items() if tally.total <= 11)
        assert at_most_11 == Fraction(11, 12) ** 2 * Fraction(11, 20)


def test_what_would_take_too_long_is_declined():
    assert chances("300d100kh150", Watched(natural=True, faces=(1,))) is None
