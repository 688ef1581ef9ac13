from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.dice.bounds import MAX_DICE, MAX_THROWS
from app.dice.distribution import distribution
from app.dice.histogram import bars
from app.dice.notation import MAX_LENGTH, parse
from app.dice.rolling import roll
from app.dice.spelling import Vocabulary
from app.dice.tree import DiceError, Shape
from app.dice.weights import TooCostly
from tests.helpers.dice import LoadedDice


@pytest.mark.parametrize(
    ("expression", "faces", "total", "working"),
    [
        ("d12", [7], 7, "[7]"),
        ("2d6+3", [2, 5], 10, "[2, 5] + 3"),
        (" 2 D 6 + 3 ", [2, 5], 10, "[2, 5] + 3"),
        ("1d4−2", [1], -1, "[1] − 2"),
        ("1d4–2", [4], 2, "[4] − 2"),
        ("10-d6-d6", [1, 2], 7, "10 − [1] − [2]"),
        ("-d6", [4], -4, "−[4]"),
        ("3--2", [], 5, "3 + 2"),
        ("d%", [100], 100, "[100]"),
        ("0d6", [], 0, "0"),
        ("d20 # to open the door, +5", [20], 20, "[20]"),
        ("4D6 KH 3", [5, 1, 4, 3], 12, "[5, (1), 4, 3]"),
        ("4d6dh1dl1", [5, 1, 4, 3], 7, "[(5), (1), 4, 3]"),
        ("2d20kl", [9, 15], 9, "[9, (15)]"),
        ("2d6!", [6, 6, 2, 3], 17, "[6!, 6!, 2, 3]"),
        ("2d6!!kh1", [6, 1, 5], 7, "[6!+1, (5)]"),
        ("d6!p", [6, 6, 1], 11, "[6!, 6!−1, 1−1]"),
        ("d10x>=9", [9, 2], 11, "[9!, 2]"),
        ("d6xo", [6, 6], 12, "[6!, 6]"),
        ("d6r1r2", [1, 2, 5], 5, "[(1) (2) 5]"),
        ("d6ro<3", [1, 2], 2, "[(1) 2]"),
        ("2d6min2ma5", [1, 6], 7, "[1→2, 6→5]"),
        ("3d10>=8f=1", [8, 1, 10], 1, "[8✓, 1✗, 10✓]"),
        ("2d6>5", [5, 6], 1, "[5, 6✓]"),
        ("3d6<=12", [6, 6, 6], 3, "[6✓, 6✓, 6✓]"),
        ("(3d6)<=12", [6, 6, 6], 0, "([6, 6, 6]) ≤ 12"),
        ("d20+5>=15", [10], 1, "[10] + 5 ≥ 15"),
        ("{1d6,1d8+1}kh1", [3, 7], 8, "{([3]), [7] + 1}"),
        ("1D10 x1000", [4], 4000, "[4] × 1000"),
        ("1d10x1000", [4], 4000, "[4] × 1000"),
        ("1d6\N{NO-BREAK SPACE}x 6", [4], 24, "[4] × 6"),
        ("(d6+1)x2", [4], 10, "([4] + 1) × 2"),
        ("7/2*2 - 1/2", [], 6, "7 ÷ 2 × 2 − 1 ÷ 2"),
        ("round(-5/2)+max(1,d4)", [3], 1, "round(−5 ÷ 2) + max(1, [3])"),
        ("2d6[Feu #1]+3", [1, 2], 6, "[1, 2] Feu #1 + 3"),
    ],
)
def test_a_sum_shows_its_working(dice, expression, faces, total, working):
    dice.load(*faces)
    result = roll(parse(expression), dice)
    assert (result.total, result.working) == (total, working)
    assert [die.face for die in result.dice] == faces


def test_a_game_names_its_own_dice_and_values(dice):
    omen = Shape("omen", (0, 3), ("crow", "dove"))
    names = Vocabulary({"présage": omen}, {"Dextérité": 2})
    dice.load(2, 1, 2, 1)
    result = roll(parse("@dexterite dPresage kh1 + PRÉSAGE + 1 présage", names), dice)
    assert (result.total, [die.face for die in result.dice]) == (6, ["dove", "crow"] * 2)


@pytest.mark.parametrize(
    ("expression", "cause", "position"),
    [
        ("", "unfinished", 1),
        ("2d", "unfinished", 3),
        ("2d6+", "unfinished", 5),
        ("2d6 3", "unreadable", 5),
        ("2d6 fire", "unreadable", 5),
        ("1d6x6", "ambiguous-x", 4),
        ("d1!", "endless", 1),
        ("2 + d6r<=6", "endless", 5),
        ("d6r<6!", "endless", 1),
        ("d6!!!", "twice", 5),
        ("5d10f=1", "no-success", 5),
        ("{3d6}kh1", "unreadable", 6),
        ("{d6,d8}!", "unreadable", 8),
        ("1/(d6-3)", "by-zero", 2),
        ("(1/2)d6", "count", 6),
        ("floor(1,2)", "operands", 1),
        ("d20+@force", "no-values", 5),
        ("(" * 21 + "1" + ")" * 21, "too-deep", 21),
        ("999999*999999*9", "too-large", 1),
        ("(d6!)d6", "too-many", 1),
        ("100d100!>1", "too-many", 1),
        ("d٦", "unreadable", 2),
        ("3+d0", "no-faces", 3),
        ("d9999999", "too-big", 2),
        (f"{MAX_DICE}d6+d6", "too-many", 1),
        ("1" * (MAX_LENGTH + 1), "too-long", 1),
    ],
)
def test_a_bad_expression_names_its_cause_and_place(expression, cause, position):
    with pytest.raises(DiceError) as error:
        parse(expression)
    assert (error.value.cause, error.value.position) == (cause, position)


@pytest.mark.parametrize(
    ("expression", "total"),
    [("-" * 498 + "1", 1), ("1+" * 249 + "1", 250), ("+-" * 249 + "1", -1), ("1*" * 249 + "1", 1)],
)
def test_the_longest_chains_do_not_overflow_the_stack(dice, expression, total):
    assert roll(parse(expression), dice).total == total


PIECES = (
    "1 2 6 10 100 1000 999999 0 0.5 d d6 d6 d20 d% dF kh kl k dh dl ! !! !p x xo e r rr ro min max "
    "> < >= = cs f + - * / ( ) { } , floor( round( abs( max( [a] @a # − × \t"
)


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES.split(" ")), max_size=9).map("".join))
def test_any_string_gives_a_result_or_a_message(expression):
    """Pitfall: dice-crash."""
    try:
        result = roll(node := parse(expression), LoadedDice())
    except DiceError as error:
        assert 1 <= error.position <= len(expression) + 1
    else:
        assert len(result.dice) <= 2 * MAX_THROWS
        with suppress(TooCostly):
            odds = distribution(node)
            assert result.total in odds.weights
            assert sum(bar.chance for bar in bars(odds)) == pytest.approx(1)


@given(
    st.lists(st.tuples(st.sampled_from("+-"), st.integers(0, 9), st.integers(1, 99)), min_size=1)
)
def test_the_total_is_the_signed_sum_of_the_dice(pools):
    expression = "".join(f"{sign}{count}d{sides}" for sign, count, sides in pools)
    result = roll(parse(expression), LoadedDice())
    signs = [int(f"{sign}1") for sign, count, _ in pools for _ in range(count)]
    assert result.total == sum(s * die.face for s, die in zip(signs, result.dice, strict=True))
