"""A gauge that only the heroes have, when an adversary plays or is aimed at."""

import pytest

pytestmark = pytest.mark.rule("libre.actions")


@pytest.fixture(autouse=True)
def luck_for_heroes(table):
    table.field("Luck", "gauge", "luck", start=1, side="hero")


def test_only_the_hero_is_asked_to_spend_it(table):
    table.act("strike", table.aude, character=table.ogre, dice=[2])
    assert not table.questions
    table.act("strike", table.ogre, dice=[2])
    assert table.options == ["pay", "keep"]


def test_an_action_costs_the_adversary_none_of_it(table):
    for _ in range(2):
        table.act("blast", table.aude, character=table.ogre, dice=[1, 1, 1, 1])
    assert (table.number(table.aude), table.number(table.ogre, "luck")) == (6, 1)


def test_a_change_passes_over_it_and_all_is_excess(table):
    drain = {"change": "target.luck", "by": -3, "excess": "rest"}
    table.action(drain, {"change": "target.health", "by": "-@rest"}, target="one")
    table.act("it", table.ogre)
    assert (table.number(table.ogre), table.number(table.ogre, "luck")) == (17, 1)
