from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.dice import calculation
from app.dice.formula import read_formula
from app.dice.rolling import roll_by
from app.dice.tree import DiceError, Shape

VALUES = {"a": 3, "b": 0, "target.defense": 14, "jet.count.6": 2, "jet.count.-1": 1, "size": 8}


def rolled(text, *faces, dice=()):
    left = list(faces)
    node = read_formula(text, dice).node(VALUES)
    total = roll_by(node, lambda shape, _: shape.values.index(left.pop(0))).total
    assert not left
    return total


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@a + @Target.Défense", 17),
        ("@a = 3", 1), ("@a == 3", 1), ("@a != 3", 0), ("@a!=4", 1), ("@a ≠ 4", 1),
        ("@a < 3", 0), ("@a <= 3", 1), ("@a > 3", 0), ("@a >= 3", 1),
        ("@a and @b", 0), ("@a and 5", 1), ("@b or @a", 1), ("@b OR @b", 0), ("not @b", 1),
        ("not @a = 4", 1), ("not @b and @b", 0), ("@a or @b and @b", 1), ("not not @a", 1),
        ("if(@a > 2, 10, 20)", 10), ("if(@b, 10, 20) + 1", 21), ("-if(@b, 1, 7/2)", -4),
        ("if(@b, @a/@b, 5)", 5), ("@b != 0 and @a/@b > 1", 0), ("not @b or @a/@b", 1),
        ("count(@jet, 6) + count(@jet,-1)", 3),
        ("(@a > 1) + (@a > 2)", 2), ("{@a, 9, 1}kh2", 12), ("max(@a, 1, 2) * 1.5", 4),
    ],
)  # fmt: skip
def test_a_formula_without_dice_gives_the_same_worked_out_or_rolled(text, expected):
    assert read_formula(text).value(VALUES) == rolled(text) == expected


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("if(@a, 2d20kh1, 1d20) + @a", (4, 17), 20),
        ("if(@b, 2d20kh1, 1d20) + @a", (4,), 7),
        ("if(1d6 + 0 > 3, 2d4, 1d8)", (5, 1, 2), 3),
        ("if(1d6 + 0 > 3, 2d4, 1d8)", (2, 8), 8),
        ("1d(@size)", (8,), 8),
        ("d(@size - 2)!", (6, 6, 1), 13),
        ("(@a)d(@size)kh1", (2, 7, 5), 7),
        ("1d(@b) + 2", (), 2),
        ("(@b - 2)d6", (), 0),
        ("(1d4 - 2)d6", (1,), 0),
        ("count(@jet, 6)d4", (3, 4), 7),
        ("3d6=6", (6, 2, 6), 2),
        ("3d10cs>=@size", (8, 7, 10), 2),
        ("3d10!cs>=@size f1 + 1", (8, 1, 10, 9), 3),
        ("3d10>=@size", (2, 3, 3), 1),
        ("4d(@size)kh@a", (1, 8, 2, 3), 13),
        ("3d6 != 6", (6, 2, 6), 1),
        ("1d6!=6", (6, 2), 8),
        ("1d6! or 0", (6, 2), 1),
    ],
)
def test_only_the_dice_of_the_side_that_is_taken_are_rolled(text, faces, expected):
    assert rolled(text, *faces) == expected


def test_a_die_of_the_game_keeps_a_name_that_is_a_word_of_formulas():
    assert rolled("not + 1", 5, dice=(("not", Shape("not", (0, 5))),)) == 6


@pytest.mark.parametrize(
    ("text", "cause", "position"),
    [
        ("@a and", "unfinished", 7),
        ("@a and ) 2", "unreadable", 8),
        ("if(@a, 1)", "unreadable", 9),
        ("count(3, 6)", "unreadable", 7),
        ("floor(1, 2)", "operands", 1),
        ("1d(1d6)", "size", 2),
        ("1d(@a * 500)", "too-big", 2),
        ("1 + @a/@b", "by-zero", 7),
        ("-" * 400 + "1", "too-deep", 1),
    ],
)
def test_a_fault_has_its_cause_and_its_position(text, cause, position):
    with pytest.raises(DiceError) as caught:
        rolled(text)
    assert (caught.value.cause, caught.value.position) == (cause, position)


def _joined(parts):
    signs = st.sampled_from(["+", "-", "*", "/", "<", ">=", "=", "!=", "and", "or"])
    return (
        st.builds("({} {} {})".format, parts, signs, parts)
        | st.builds("if({}, {}, {})".format, parts, parts, parts)
        | st.builds("(not {})".format, parts)
        | st.builds("min({}, floor({}))".format, parts, parts)
    )


@given(st.recursive(st.sampled_from(["@a", "@b", "@size", "2"]), _joined, max_leaves=8))
def test_working_out_a_part_first_changes_nothing(text):
    formula = read_formula(text)

    def outcome(work_out):
        try:
            return Fraction(work_out()) // 1
        except DiceError as error:
            return error.cause

    expected = outcome(lambda: rolled(text))
    assert outcome(lambda: formula.value(VALUES)) == expected
    for unknown in ("a", "b"):
        finish = calculation.given(formula.calculation, VALUES, [unknown])
        assert outcome(lambda finish=finish, it=unknown: finish({it: VALUES[it]})) == expected
