"""What a frenzy is proof against, and what it does not earn."""

import pytest

from tests.games.aqua_somnia.card_table import LIBRARY
from tests.games.aqua_somnia.fight_table import FightTable, trait
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("aqua-somnia.berserker")


@pytest.fixture
def table():
    table = FightTable()
    table.ulf = table.hero("Ulf", archetype="berserker")
    table.ringer = table.foe(first_trait=trait("melee"))
    table.fight(table.ringer, table.ulf)
    table.play("frenzy", table.ulf, "d6 6")
    return table


def suffer(table, key):
    [state] = [each.design for each in LIBRARY.piles["state"].stacks if each.design.id == key]
    table.do("card.give", character=table.ulf, design=state.to_json())


def calm_down(table):
    [frenzy] = [each for each in table.campaign.effects.values() if each.condition == "frenzy"]
    table.do("effect.remove", effect=frenzy.id)


@pytest.mark.parametrize("state", ["terrified", "spellbound"])
def test_fear_and_mind_control_take_no_hold(table, state):
    suffer(table, state)
    assert table.campaign.held_by(table.ulf) == []


def test_a_mental_attack_takes_no_hold_and_asks_for_no_roll(table):
    table.play(
        "heroic", table.ringer, "blue 3, d6 3, violet genial", target=table.ulf, feat="mental"
    )
    assert "entranced" not in table.conditions(table.ulf)


def test_poison_waits_for_the_frenzy_to_end(table):
    table.play(
        "heroic", table.ringer, "blue 3, d6 1, violet genial", target=table.ulf, feat="poison"
    )
    table.dice.script = []
    for _ in range(2):
        table.next_round()
    calm_down(table)
    table.dice.script = [1]
    table.next_round()
    assert table.actions(table.ulf) == 0


def test_a_state_of_pain_weighs_only_once_the_frenzy_is_over(table):
    malus = {"modifiers": [{"target": "action", "amount": -1}]}
    table.give(table.ulf, "Agony", "state", design=malus, harm="pain")
    assert "Agony · not felt" in table.chips(table.ulf)
    assert str(table.chance("action", table.ulf, free=True)) == "2/3"
    calm_down(table)
    assert str(table.chance("action", table.ulf, free=True)) == "4/9"


def test_a_vial_of_poison_is_not_wasted_on_it(table):
    table.do("card.give", character=table.ringer, design=LIBRARY.designs["gall"].to_json())
    with refused("aqua-somnia.immune"):
        table.act("play-card", table.ringer, card=max(table.campaign.cards), target=table.ulf)


def test_each_of_two_wounds_calls_for_its_own_control_check(table):
    table.give(table.ringer, "Rapier", "weapon")
    table.play("duel", table.ringer, "blue 3, violet genial, violet nul, d6 1", target=table.ulf)
    assert (table.pv(table.ulf), "out-of-control" in table.conditions(table.ulf)) == (3, True)


def test_it_neither_tends_nor_analyses(table):
    table.do("fight.add", character=(friend := table.hero("Friend", pv=1)))
    for deed, target in (("care", friend), ("analyse", table.ringer)):
        with refused("aqua-somnia.frenzied"):
            table.act(deed, table.ulf, target=target)


def test_its_black_die_does_not_spare_it_an_ultimate_ability(table):
    table.do("fight.add", character=(elite := table.foe("Queen", "black")))
    table.do("fight.reorder", order=[table.ringer, elite])
    table.play("ultimate", elite, "violet genial")
    assert table.pv(table.ulf) == 0
    assert not table.view().status(table.campaign.characters[table.ulf]).down
