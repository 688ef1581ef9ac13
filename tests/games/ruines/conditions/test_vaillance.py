"""Bleeding, burning, exhaustion and dying."""

import pytest

from tests.helpers.memory.table import FRENCH, refused

rule = pytest.mark.rule


def losses_of_rounds(table, character, rounds):
    losses = []
    for _ in range(rounds):
        before = table.lost(character)
        table.next_round()
        losses.append(table.lost(character) - before)
    return losses


@pytest.fixture
def exhausted(table):
    aude = table.hero(vaillance=3)
    table.act("check", aude, 5)
    table.answer("surpass")
    return aude


@rule("ruines.bleeding")
def test_each_stack_of_bleeding_costs_one_a_round(table):
    aude = table.hero(protection=5)
    table.fight()
    table.afflict(aude, "bleeding")
    assert losses_of_rounds(table, aude, 2) == [1, 1]
    table.afflict(aude, "bleeding")
    assert losses_of_rounds(table, aude, 2) == [2, 2]


@rule("ruines.burning")
def test_fire_grows_until_a_whole_turn_puts_it_out(table):
    aude = table.hero(protection=5)
    table.fight()
    table.afflict(aude, "burning")
    assert losses_of_rounds(table, aude, 3) == [1, 2, 3]
    table.afflict(aude, "burning")
    assert losses_of_rounds(table, aude, 2) == [5, 6]
    table.act("extinguish", aude)
    assert table.left(aude) == (0, 0)
    assert losses_of_rounds(table, aude, 1) == [0]


@rule("ruines.exhausted")
def test_the_exhausted_stand_with_four_fatigue_until_the_next_wound(table, exhausted):
    assert (table.sheet(exhausted)["vaillance"], table.bonus(exhausted, "combat")) == (0, 2 - 4)
    table.affect(exhausted, "wound", amount=1)
    assert "dying" in table.told()
    with refused("ruines.down"):
        table.act("check", exhausted)


@rule("ruines.exhausted")
def test_exhaustion_ends_above_zero_and_its_fatigue_stays(table, exhausted):
    table.affect(exhausted, "heal", amount=1)
    assert (table.conditions(exhausted), table.sheet(exhausted)["fatigue"]) == (set(), 4)


@rule("ruines.dying")
def test_a_dying_hero_is_out_of_the_melee_and_can_only_cheat_death(table):
    aude, wolf = table.hero(vaillance=2, destiny=4, stance="endure"), table.foe()
    table.fight()
    table.next_turn()
    table.assault(wolf, aude, 12)
    assert (table.sheet(aude)["vaillance"], table.campaign.effects) == (0, {})
    assert [offer.proposal.command.type for offer in table.offers(None, aude)] == ["ruines.survive"]


@rule("ruines.burning")
@pytest.mark.parametrize("stacks", [1, 2])
def test_a_fire_burns_once_before_it_is_put_out(table, stacks):
    table.hero()
    wolf = table.foe(protection=5)
    table.fight()
    for _ in range(stacks):
        table.afflict(wolf, "burning")
    table.next_turn()
    [offer] = (o for o in table.offers() if o.proposal.command.type == "ruines.extinguish")
    assert str(stacks) in FRENCH(offer.proposal.label)
    table.act("extinguish", wolf)
    assert (table.lost(wolf), table.conditions(wolf), table.left(wolf)) == (stacks, set(), (0, 0))


@rule("ruines.burning")
def test_a_fire_that_has_burnt_is_put_out_at_no_further_loss(table):
    aude = table.hero()
    table.fight()
    table.afflict(aude, "burning")
    table.next_round()
    table.afflict(aude, "burning")
    table.act("extinguish", aude)
    assert (table.lost(aude), table.conditions(aude)) == (1, set())
