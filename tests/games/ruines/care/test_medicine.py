"""Healing, bandaging and reviving."""

from fractions import Fraction

import pytest
from icepool import d12

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


def treat(table, care, medic, patient, die, **fields):
    table.act(care, medic, die, target=patient, **fields)
    while table.questions and "accept" in table.options:
        table.answer("accept")


def offered(table, character):
    return {offer.proposal.command.type for offer in table.offers(None, character)}


def destinies(table, *heroes):
    return [table.sheet(hero)["destiny"] for hero in heroes]


@rule("ruines.heal")
def test_page_33_healing_gives_the_margin_once_a_day(table):
    medic, patient = table.hero(medecine=7), table.hero("Basile", vaillance=8)
    treat(table, "heal", medic, patient, 8)
    assert (table.totals, table.lost(patient)) == ([15], 9)
    assert "ruines.heal" not in offered(table, medic)
    with refused("ruines.tended"):
        table.act("heal", patient)
    table.next_day()
    treat(table, "heal", medic, patient, 12)
    assert table.lost(patient) == 0


@rule("ruines.heal")
def test_destiny_raises_a_healing_and_surpassing_is_not_offered(table):
    aude = table.hero(medecine=7, vaillance=8, destiny=3)
    table.act("heal", aude, 6)
    assert table.margins == [-1]  # 6 + 7 − 2 against 12
    assert "surpass" not in table.options
    for _ in range(3):
        table.answer("boost.1")
    assert table.lost(aude) == 10


@rule("ruines.heal")
def test_a_cancelled_healing_does_not_use_up_the_day(table):
    aude = table.hero(vaillance=8, destiny=1)
    table.act("heal", aude, 1)
    table.do("question.cancel", question=table.questions[0].id)
    assert "ruines.heal" in offered(table, aude)


@rule("ruines.heal")
@rule("ruines.bandage")
@pytest.mark.parametrize("care", ["heal", "bandage"])
def test_in_a_fight_medicine_takes_the_action_the_zone_and_no_enemy(table, care):
    medic, patient = table.hero(), table.hero("Basile", vaillance=8)
    far, wolf = table.hero("Céleste", at=1), table.foe()
    table.fight()
    table.afflict(patient, "bleeding")
    with refused("ruines.out-of-zone"):
        table.act(care, far, target=patient)
    for engaged in (medic, patient):
        table.act("engage", wolf, target=engaged)
        with refused("ruines.care-engaged"):
            table.act(care, medic, target=patient)
        table.act("release", wolf, target=engaged)
    treat(table, care, medic, patient, 12)
    assert table.left(medic) == (0, 1)


@rule("ruines.bandage")
def test_a_bandage_ends_every_stack_of_bleeding(table):
    aude = table.hero(medecine=4)
    with refused("ruines.bandage.needless"):
        table.act("bandage", aude)
    table.afflict(aude, "bleeding")
    table.afflict(aude, "bleeding")
    treat(table, "bandage", aude, aude, 4)
    assert table.conditions(aude) == {"bleeding"}
    treat(table, "bandage", aude, aude, 5)
    assert table.conditions(aude) == set()


@rule("ruines.revive")
def test_reviving_brings_the_dying_to_one(table):
    medic, patient = table.hero(medecine=7), table.hero("Basile", vaillance=0)
    with refused("ruines.revive-first"):
        table.act("heal", medic, target=patient)
    treat(table, "revive", medic, patient, 9)
    assert table.sheet(patient)["vaillance"] == 1


@rule("ruines.revive")
def test_a_failure_kills_when_the_party_lacks_four_destiny(table):
    medic, patient = table.hero(destiny=1), table.hero("Basile", vaillance=0, destiny=2)
    treat(table, "revive", medic, patient, 1)
    assert (table.questions, table.conditions(patient)) == ([], {"dead"})
    assert destinies(table, medic, patient) == [1, 2]


@rule("ruines.revive")
def test_each_companion_is_asked_for_their_own_destiny(table):
    medic, patient = table.hero(destiny=2), table.hero("Basile", vaillance=0, destiny=1)
    friend = table.hero("Céleste", destiny=5)
    ines, malo = table.join("Inès", medic), table.join("Malo", friend)
    treat(table, "revive", medic, patient, 1)
    table.answer("give.1")
    assert table.options == ["give.2", "give.1", "refuse"]
    with refused("not-your-question"):
        table.answer("give.2", by=malo)
    table.answer("give.1", by=ines)
    assert table.options == ["give.2", "refuse"]
    lost = table.fork()
    table.answer("give.2", by=malo)
    assert table.sheet(patient)["vaillance"] == 1
    assert destinies(table, patient, medic, friend) == [0, 1, 3]
    lost.answer("refuse", by=malo)
    assert lost.conditions(patient) == {"dead"}
    assert destinies(lost, patient, medic, friend) == [1, 2, 5]


@rule("ruines.revive")
def test_destiny_spent_on_the_roll_cannot_be_given_again(table):
    medic, patient = table.hero(destiny=4), table.hero("Basile", vaillance=0)
    table.act("revive", medic, 1, target=patient)
    table.answer("boost.1")
    table.answer("accept")
    assert (table.questions, table.conditions(patient)) == ([], {"dead"})


@rule("ruines.dying")
def test_at_the_end_of_the_day_the_dying_pay_four_destiny_or_die(table):
    lucky = table.hero(vaillance=0, destiny=5, food=1)
    doomed = table.hero("Basile", vaillance=0, destiny=3, food=1)
    table.next_day()
    assert (table.sheet(lucky)["vaillance"], destinies(table, lucky)) == (3, [1])
    assert (table.conditions(doomed), table.sheet(doomed)["food"]) == ({"dead"}, 1)
    assert "Basile dies." in table.told()


@rule("ruines.dying")
def test_only_an_edit_of_the_sheet_brings_back_the_dead(table):
    medic, dead = table.hero(), table.hero("Basile", vaillance=0)
    table.next_day()
    table.edit(dead, destiny=4)
    table.affect(dead, "heal", amount=5)
    with refused("ruines.not-dying"):
        table.act("survive", dead)
    with refused("ruines.dead"):
        table.act("revive", medic, target=dead)
    assert (table.lost(dead), offered(table, dead)) == (20, set())
    table.edit(dead, vaillance=1)
    assert table.conditions(dead) == set()


@pytest.mark.parametrize(("care", "left", "difficulty"), [("heal", 8, 12), ("revive", 0, 16)])
def test_the_odds_of_medicine_are_icepools(table, care, left, difficulty):
    medic, patient = table.hero(medecine=7, fatigue=1), table.hero("Basile", vaillance=left)
    odds = table.odds(f"ruines.{care}", character=medic, target=patient)
    assert odds.of("win") == Fraction((d12 + 6 >= difficulty).probability(True))
