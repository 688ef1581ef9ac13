import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.dice.notation import MAX_DICE, MAX_LENGTH, DiceError, parse
from app.dice.rolling import roll
from tests.serving import LoadedDice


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
        ("0d6", [], 0, "[]"),
        ("d20 # to open the door, +5", [20], 20, "[20]"),
    ],
)
def test_a_sum_shows_its_working(dice, expression, faces, total, working):
    dice.load(*faces)
    result = roll(parse(expression), dice)
    assert (result.total, result.working) == (total, working)
    assert [face for _, face in result.dice] == faces


@pytest.mark.parametrize(
    ("expression", "cause", "position"),
    [
        ("", "unfinished", 1),
        ("2d", "unfinished", 3),
        ("2d6+", "unfinished", 5),
        ("2d6 3", "unreadable", 5),
        ("2x6", "unreadable", 2),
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
    ("expression", "total"), [("-" * 498 + "1", 1), ("1+" * 249 + "1", 250), ("+-" * 249 + "1", -1)]
)
def test_the_longest_chains_do_not_overflow_the_stack(dice, expression, total):
    assert roll(parse(expression), dice).total == total


@settings(max_examples=1000)
@given(st.text() | st.text("0123456789dD%+-−# \n!"))
def test_any_string_gives_a_result_or_a_message(expression):
    """Pitfall: dice-crash."""
    try:
        result = roll(parse(expression), LoadedDice())
    except DiceError as error:
        assert 1 <= error.position <= len(expression) + 1
    else:
        assert len(result.dice) <= MAX_DICE
        assert all(1 <= face <= sides for sides, face in result.dice)


@given(
    st.lists(st.tuples(st.sampled_from("+-"), st.integers(0, 9), st.integers(1, 99)), min_size=1)
)
def test_the_total_is_the_signed_sum_of_the_dice(pools):
    expression = "".join(f"{sign}{count}d{sides}" for sign, count, sides in pools)
    result = roll(parse(expression), LoadedDice())
    signs = [int(f"{sign}1") for sign, count, _ in pools for _ in range(count)]
    assert result.total == sum(s * face for s, (_, face) in zip(signs, result.dice, strict=True))
