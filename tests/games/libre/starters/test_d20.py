"""The starter with a d20 against a defence."""

from fractions import Fraction
from functools import cache

import pytest
from icepool import d20

from tests.games.libre.starters.whole_cast import WholeCast

pytestmark = pytest.mark.rule("libre.actions")


@cache
def against(number, bonus, advantage, made="hit", missed="miss"):
    die = d20.highest(2) if advantage else d20
    return die.map(lambda n: "critical" if n == 20 else made if n + bonus >= number else missed)


def attack_with(ability):
    def rule(me, foe, given):
        bonus = getattr(me, ability) + me.modifier
        return against(10 + foe.agility + foe.armour, bonus, given.advantage)

    return rule


def save_with(ability, made, missed):
    def rule(me, foe, _):
        saves = d20 + getattr(foe, ability) + foe.modifier >= 11 + me.mind + me.modifier
        return saves.map({True: made, False: missed})

    return rule


RULES = {
    "check": lambda me, _, given: against(
        given.difficulty, given.field + me.modifier, given.advantage, "success", "failure"
    ),
    "brawl": attack_with("might"),
    "maul": attack_with("might"),
    "strike": attack_with("might"),
    "shoot": attack_with("agility"),
    "blast": save_with("agility", "half", "full"),
    "bind": save_with("might", "free", "caught"),
}


@pytest.fixture
def table():
    return WholeCast("d20")


def test_every_action_with_bands_has_its_rule_here(table):
    assert table.actions_with_bands == RULES.keys()


@pytest.mark.parametrize("action", RULES)
def test_the_odds_are_icepool_s(table, action):
    for name in table.ids:
        table.set(name, spark_max=2, spark=2)
    table.check_odds(action, RULES[action])


def test_advantage_keeps_the_better_die(table):
    table.act("berthilde", "strike", "knight", inputs={"advantage": True}, dice=[2, 10, 5])
    assert table.of("knight").health == 34 - (5 + 4)


def test_a_natural_20_hits_any_defence_and_rolls_the_weapon_twice(table):
    table.set("knight", armour=30)
    assert table.figure("berthilde", "strike", "knight") == Fraction(1, 20)
    table.act("berthilde", "strike", "knight", dice=[20, 5, 7])
    assert table.of("knight").health == 34 - (5 + 7 + 4)


def test_luck_rolls_a_hero_s_miss_again_and_no_adversary_s(table):
    table.act("poacher", "shoot", "finch", dice=[1])
    assert not table.questions
    table.act("finch", "shoot", "knight", dice=[1])
    table.answer("pay", dice=[15, 3])
    assert (table.of("finch").luck, table.of("knight").health) == (1, 34 - (3 + 4))


def test_one_damage_roll_serves_all_and_whoever_saves_takes_half(table):
    table.act("ysolune", "blast", "knight", "wyrm", modifier=1, dice=[6, 3, 15, 15])
    assert (table.of("knight").health, table.of("wyrm").health) == (34 - 9, 80 - 4)
    assert table.of("ysolune").spark == 5 - 2


def test_whoever_is_held_is_easier_to_hit(table):
    table.act("ysolune", "bind", "knight", dice=[10])
    assert table.figure("berthilde", "strike", "knight") == Fraction(15, 20)


def test_a_cordial_heals_and_clears_the_venom(table):
    table.act("spider", "maul", "finch", dice=[19, 6])
    assert table.conditions("finch") == {"poisoned"}
    table.act("elm", "dose", "finch", dice=[1, 2])
    assert (table.of("finch").health, table.conditions("finch")) == (15 - 8 + 3, set())


def test_a_hero_who_is_down_can_rally(table):
    table.set("berthilde", health=0)
    table.act("berthilde", "rally", dice=[3])
    assert table.of("berthilde").health == 3 + 4


@pytest.mark.parametrize(
    ("caster", "card", "burnt"),
    [("ysolune", "Rain of embers", ["finch"]), ("wyrm", "Furnace breath", ["finch", "elm"])],
)
def test_embers_fall_in_a_circle_and_a_breath_spreads_in_a_cone(table, caster, card, burnt):
    table.do("scene.edit", layout="grid", width=20, height=10)
    for name, x in ((caster, 1.5), ("finch", 4.5), ("elm", 7.5)):
        table.do("token.place", character=table.ids[name], x=x, y=4.5)
    [held] = (c for c, design in table.campaign.held_by(table.ids[caster]) if design.name == card)
    before = {name: table.of(name).health for name in (caster, "finch", "elm")}
    table.do("card.use", card=held.id, aim=(4.5, 4.5))
    assert [name for name, health in before.items() if table.of(name).health < health] == burnt
