"""The starter with a d100 under a skill."""

from fractions import Fraction
from functools import cache

import pytest
from icepool import Die, d10, d100

from tests.games.libre.starters.whole_cast import WholeCast

pytestmark = pytest.mark.rule("libre.actions")

DEGREES = ("failure", "success", "clean", "brilliant")
TENS = Die(range(0, 100, 10))


def percentile(bonus):
    return TENS.lowest(1 + bonus) + d10


def degree(roll, score):
    return sum(roll * share <= score for share in (1, 2, 5))


@cache
def skill_roll(score, bonus):
    def result(roll):
        return "disaster" if roll > max(95, score) else DEGREES[degree(roll, score)]

    return percentile(bonus).map(result)


@cache
def lead(mine, theirs, bonus):
    degrees = percentile(bonus).map(lambda roll: degree(roll, mine))
    return degrees - d100.map(lambda roll: degree(roll, theirs))


def under(score, made="success", missed="failure"):
    return (d100 <= score).map({True: made, False: missed})


def blow(skill, me, foe, given):
    ahead = lead(skill + me.modifier, foe.dodge + foe.modifier, given.bonus)
    return ahead.map(lambda n: "grievous" if n == 3 else "hit" if n > 0 else "miss")


def question(me, foe, given):
    ahead = lead(me.persuasion + me.modifier, foe.will + foe.modifier, given.bonus)
    return ahead.map(lambda n: "confession" if n > 0 else "nothing" if n < 0 else "hint")


RULES = {
    "test": lambda me, _, given: skill_roll(given.field + me.modifier, given.bonus),
    "steel": lambda me, *_: under(me.nerve + me.modifier, "steady", "shaken"),
    "question": question,
    "brawl": lambda me, foe, given: blow(me.fighting, me, foe, given),
    "attack": lambda me, foe, given: blow(
        me.firearms if hasattr(given, "range") else me.fighting, me, foe, given
    ),
    "bandage": lambda me, *_: under(me.first_aid + me.modifier),
    "terrify": lambda _, foe, __: under(foe.nerve + foe.modifier, "steady", "shaken"),
    "recite": lambda me, *_: under(me.folklore + me.modifier),
}


@pytest.fixture
def table():
    return WholeCast("d100")


def test_every_action_with_bands_has_its_rule_here(table):
    assert table.actions_with_bands == RULES.keys()


@pytest.mark.parametrize("action", RULES)
def test_the_odds_are_icepool_s(table, action):
    table.check_odds(action, RULES[action])


def test_two_favour_dice_keep_the_lowest_of_three_tens(table):
    fields = {"action": "test", "field": "science", "inputs": {"bonus": 2}}
    odds = table.odds("libre.act", character=table.ids["doctor"], **fields)
    assert odds.success == 1 - Fraction(3, 10) ** 3
    table.act("doctor", "test", field="science", inputs={"bonus": 2}, dice=[9, 2, 7, 4])
    assert "= 14" in table.told() and "Brilliant" in table.told()


def test_pressing_on_costs_nerve_and_a_second_failure_rattles(table):
    table.act("doctor", "test", field="science", dice=[71])
    table.answer("pay", dice=[80])
    assert (table.of("doctor").nerve, table.conditions("doctor")) == (65 - 3, {"rattled"})
    table.act("doctor", "test", field="science", dice=[61])
    assert table.options == ["pay", "keep"], "a rattled 70 is a 60"


def test_a_disaster_cannot_be_rolled_again(table):
    table.act("doctor", "test", field="science", dice=[96])
    assert (table.questions, table.conditions("doctor")) == ([], {"rattled"})


@pytest.mark.parametrize(
    ("dice", "lost", "conditions"),
    [([33, 30], 0, set()), ([32, 30, 4], 4, set()), ([13, 31, 4], 4, {"stunned"})],
)
def test_a_blow_needs_a_better_degree_than_the_dodge(table, dice, lost, conditions):
    before = table.of("crabs").health
    table.act("pilot", "attack", "crabs", dice=dice)
    assert (before - table.of("crabs").health, table.conditions("crabs")) == (lost, conditions)


def test_a_new_weapon_needs_only_its_damage(table):
    traits = {"actions": ["attack"], "texts": {"damage": "2d4"}}
    design = {"name": "Oar", "kind": "weapon", "traits": traits}
    table.do("card.give", character=table.ids["archivist"], design=design)
    table.act("archivist", "attack", "wrecker", dice=[30, 99, 2, 3])
    assert table.of("wrecker").health == 11 - 5


def test_a_great_shock_haunts_and_the_last_of_the_nerve_fells(table):
    table.act("pilot", "steel", dice=[46, 5])
    assert (table.of("pilot").nerve, table.conditions("pilot")) == (40, {"haunted"})
    table.set("pilot", nerve=6)
    table.act("widow", "terrify", "pilot", "doctor", dice=[7, 65, 6])
    assert table.is_down("pilot") and table.of("doctor").nerve == 65
