"""The starter of plus-and-minus dice."""

from functools import cache

import pytest
from icepool import Die

from tests.games.libre.starters.whole_cast import WholeCast

pytestmark = pytest.mark.rule("libre.actions")

FOUR = 4 @ Die([-1, 0, 1])
MINUS, BLANK, PLUS = 1, 2, 3
"""What loads each face."""


@cache
def by_margin(lead, *bands):
    """The bands are for 3 or more above, 1 or 2 above, level, and below."""
    return lead.map(lambda n: bands[(n < 3) + (n < 1) + (n < 0)])


def opposed(mine, theirs):
    def rule(me, foe, _):
        lead = getattr(me, mine) + me.modifier - getattr(foe, theirs) - foe.modifier
        return by_margin(FOUR - FOUR + lead, "dazzling", "hit", "even", "miss")

    return rule


def attempt(me, _, given):
    lead = given.field + me.modifier - given.difficulty
    return by_margin(FOUR + lead, "dazzling", "success", "barely", "failure")


def reaching(needed, bonus, made, missed):
    return (FOUR + bonus >= needed).map({True: made, False: missed})


RULES = {
    "attempt": attempt,
    "punch": opposed("fisticuffs", "fisticuffs"),
    "strike": opposed("fisticuffs", "fisticuffs"),
    "shoot": opposed("shooting", "acrobatics"),
    "taunt": opposed("wit", "wit"),
    "first_aid": lambda me, *_: reaching(2, me.medicine + me.modifier, "success", "failure"),
    "blast": lambda _, foe, __: reaching(3, foe.acrobatics + foe.modifier, "clear", "caught"),
}


@pytest.fixture
def table():
    return WholeCast("plus-minus")


def test_every_action_with_bands_has_its_rule_here(table):
    assert table.actions_with_bands == RULES.keys()


@pytest.mark.parametrize("action", RULES)
def test_the_odds_are_the_rule_s(table, action):
    table.check_odds(action, RULES[action])


def test_the_margin_is_the_damage_and_a_wide_one_knocks_down(table):
    defence, attack = [MINUS, BLANK, BLANK, BLANK], [PLUS, PLUS, MINUS, BLANK]
    table.act("boxer", "punch", "henchman", dice=defence + attack)
    assert table.of("henchman").stamina == 5 - ((4 + 1) - (2 - 1))
    assert table.conditions("henchman") == {"prone"}


def test_each_side_outbids_the_other_until_one_stops(table):
    table.act("pilot", "shoot", "baroness", dice=[BLANK] * 8)  # 3 against 3.
    asked = []
    for answer in ("pay", "pay", "pay", "pay", "pay", "keep"):
        asked.append(table.questions[0].prompt.character)
        table.answer(answer)
    assert asked == [table.ids["pilot"], table.ids["baroness"]] * 3
    assert not table.questions
    assert (table.of("pilot").panache, table.of("baroness").panache) == (0, 1)
    assert table.of("baroness").stamina == 10 - (2 + 1 - 1)


def test_a_tie_is_no_success_but_helps_the_next_roll(table):
    assert table.figure("pilot", "shoot", "baroness") == (FOUR > FOUR).probability(True)
    table.act("pilot", "shoot", "baroness", dice=[BLANK] * 8)
    table.answer("keep")
    assert table.conditions("pilot") == {"momentum"}


def test_words_alone_can_put_someone_out(table):
    table.act("reporter", "taunt", "henchman", dice=[BLANK] * 8)
    assert table.of("henchman").stamina == 5
    assert table.is_down("henchman")
