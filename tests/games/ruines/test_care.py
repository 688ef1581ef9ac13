"""Rest, fatigue, medicine and death."""

from fractions import Fraction

import pytest
from icepool import d12

from tests.arena import Arena
from tests.support import refused

rule = pytest.mark.rule


@pytest.fixture
def arena():
    return Arena()


def next_day(arena):
    arena.do("time.next-day")


def treat(arena, care, medic, patient, die, **fields):
    arena.act(care, medic, die, target=patient, **fields)
    while arena.questions and "accept" in arena.options:
        arena.answer("accept")


def offered(arena, character):
    return {offer.proposal.command.type for offer in arena.offers(None, character)}


def destinies(arena, *heroes):
    return [arena.sheet(hero)["destiny"] for hero in heroes]


@rule("ruines.rest")
def test_page_33_a_night_gives_back_carrure_for_one_food(arena):
    aude = arena.hero(carrure=3, vaillance=10, fatigue=4, food=2)
    next_day(arena)
    assert [arena.sheet(aude)[field] for field in ("vaillance", "fatigue", "food")] == [13, 1, 1]
    assert "Aude rests: vaillance 10 → 13, fatigue 4 → 1, and food 2 → 1." in arena.told()


@rule("ruines.rest")
def test_a_rest_stops_at_full_health_and_needs_food(arena):
    fed, hungry = arena.hero(vaillance=19, food=1), arena.hero("Basile", vaillance=5, fatigue=1)
    next_day(arena)
    assert (arena.lost(fed), arena.sheet(fed)["fatigue"]) == (0, 0)
    assert (arena.lost(hungry), arena.sheet(hungry)["fatigue"]) == (15, 1)
    assert "Basile has nothing to eat" in arena.told()


@rule("ruines.poisoned")
def test_rest_does_not_lift_poison(arena):
    aude = arena.hero(carrure=5, fatigue=1, food=1, perception=6)
    arena.afflict(aude, "poisoned")
    arena.afflict(aude, "poisoned")
    assert arena.bonus(aude, "perception") == 3
    next_day(arena)
    assert arena.bonus(aude, "perception") == 4
    arena.affect(aude, "cure", condition="poisoned")
    assert arena.bonus(aude, "perception") == 6


@rule("ruines.blinded")
def test_the_gm_marks_other_skills_that_need_sight(arena):
    aude = arena.hero(larcin=6, survie=6)
    arena.edit(aude, need_sight=["larcin"])
    assert arena.bonus(aude, "larcin") == 6
    arena.afflict(aude, "blinded")
    assert (arena.bonus(aude, "larcin"), arena.bonus(aude, "survie")) == (2, 6)


@rule("ruines.fatigue")
def test_the_ladder_rises_until_a_rest_and_a_failure_tires(arena):
    aude = arena.hero(endurance=5, determination=5, food=1)
    margins = []
    for skill in ("endurance", "determination", "endurance", "endurance"):
        arena.act("fatigue", aude, 5, skill=skill)
        arena.accept()
        margins += arena.margins
    assert margins == [3, 0, -3, -7]
    assert arena.sheet(aude)["fatigue"] == 2
    next_day(arena)
    arena.act("fatigue", aude, 5)
    assert arena.margins == [3]


@rule("ruines.fatigue")
def test_the_gm_calls_for_a_fatigue_check(arena):
    aude = arena.hero(determination=4)
    player = arena.join("Inès", aude)
    arena.do("roll.call", roll={"type": "ruines.fatigue", "skill": "determination", "modifier": -1})
    assert "Fatigue check (Determination)" in arena.told()
    call = next(iter(arena.campaign.calls))
    arena.do("roll.make", character=aude, call=call, by=player, dice=[3])
    arena.answer("surpass", by=player)
    assert (arena.lost(aude), arena.sheet(aude)["fatigue"]) == (1, 0)


@rule("ruines.heal")
def test_page_33_healing_gives_the_margin_once_a_day(arena):
    medic, patient = arena.hero(medecine=7), arena.hero("Basile", vaillance=8)
    treat(arena, "heal", medic, patient, 8)
    assert (arena.totals, arena.lost(patient)) == ([15], 9)
    assert "ruines.heal" not in offered(arena, medic)
    with refused("ruines.tended"):
        arena.act("heal", patient)
    next_day(arena)
    treat(arena, "heal", medic, patient, 12)
    assert arena.lost(patient) == 0


@rule("ruines.heal")
def test_destiny_raises_a_healing_and_surpassing_is_not_offered(arena):
    aude = arena.hero(medecine=7, vaillance=8, destiny=3)
    arena.act("heal", aude, 6)
    assert arena.margins == [-1]  # 6 + 7 − 2 against 12
    assert "surpass" not in arena.options
    for _ in range(3):
        arena.answer("boost.1")
    assert arena.lost(aude) == 10


@rule("ruines.heal")
def test_a_cancelled_healing_does_not_use_up_the_day(arena):
    aude = arena.hero(vaillance=8, destiny=1)
    arena.act("heal", aude, 1)
    arena.do("question.cancel", question=arena.questions[0].id)
    assert "ruines.heal" in offered(arena, aude)


@rule("ruines.heal")
@rule("ruines.bandage")
@pytest.mark.parametrize("care", ["heal", "bandage"])
def test_in_a_fight_medicine_takes_the_action_the_zone_and_no_enemy(arena, care):
    medic, patient = arena.hero(), arena.hero("Basile", vaillance=8)
    far, wolf = arena.hero("Céleste", at=1), arena.foe()
    arena.fight()
    arena.afflict(patient, "bleeding")
    with refused("ruines.out-of-zone"):
        arena.act(care, far, target=patient)
    for engaged in (medic, patient):
        arena.act("engage", wolf, target=engaged)
        with refused("ruines.care-engaged"):
            arena.act(care, medic, target=patient)
        arena.act("release", wolf, target=engaged)
    treat(arena, care, medic, patient, 12)
    assert arena.left(medic) == (0, 1)


@rule("ruines.bandage")
def test_a_bandage_ends_every_stack_of_bleeding(arena):
    aude = arena.hero(medecine=4)
    with refused("ruines.bandage.needless"):
        arena.act("bandage", aude)
    arena.afflict(aude, "bleeding")
    arena.afflict(aude, "bleeding")
    treat(arena, "bandage", aude, aude, 4)
    assert arena.conditions(aude) == {"bleeding"}
    treat(arena, "bandage", aude, aude, 5)
    assert arena.conditions(aude) == set()


@rule("ruines.revive")
def test_reviving_brings_the_dying_to_one(arena):
    medic, patient = arena.hero(medecine=7), arena.hero("Basile", vaillance=0)
    with refused("ruines.revive-first"):
        arena.act("heal", medic, target=patient)
    treat(arena, "revive", medic, patient, 9)
    assert arena.sheet(patient)["vaillance"] == 1


@rule("ruines.revive")
def test_a_failure_kills_when_the_party_lacks_four_destiny(arena):
    medic, patient = arena.hero(destiny=1), arena.hero("Basile", vaillance=0, destiny=2)
    treat(arena, "revive", medic, patient, 1)
    assert (arena.questions, arena.conditions(patient)) == ([], {"dead"})
    assert destinies(arena, medic, patient) == [1, 2]


@rule("ruines.revive")
def test_each_companion_is_asked_for_their_own_destiny(arena):
    medic, patient = arena.hero(destiny=2), arena.hero("Basile", vaillance=0, destiny=1)
    friend = arena.hero("Céleste", destiny=5)
    ines, malo = arena.join("Inès", medic), arena.join("Malo", friend)
    treat(arena, "revive", medic, patient, 1)
    arena.answer("give.1")
    assert arena.options == ["give.2", "give.1", "refuse"]
    with refused("not-your-question"):
        arena.answer("give.2", by=malo)
    arena.answer("give.1", by=ines)
    assert arena.options == ["give.2", "refuse"]
    lost = arena.fork()
    arena.answer("give.2", by=malo)
    assert arena.sheet(patient)["vaillance"] == 1
    assert destinies(arena, patient, medic, friend) == [0, 1, 3]
    lost.answer("refuse", by=malo)
    assert lost.conditions(patient) == {"dead"}
    assert destinies(lost, patient, medic, friend) == [1, 2, 5]


@rule("ruines.revive")
def test_destiny_spent_on_the_roll_cannot_be_given_again(arena):
    medic, patient = arena.hero(destiny=4), arena.hero("Basile", vaillance=0)
    arena.act("revive", medic, 1, target=patient)
    arena.answer("boost.1")
    arena.answer("accept")
    assert (arena.questions, arena.conditions(patient)) == ([], {"dead"})


@rule("ruines.dying")
def test_at_the_end_of_the_day_the_dying_pay_four_destiny_or_die(arena):
    lucky = arena.hero(vaillance=0, destiny=5, food=1)
    doomed = arena.hero("Basile", vaillance=0, destiny=3, food=1)
    next_day(arena)
    assert (arena.sheet(lucky)["vaillance"], destinies(arena, lucky)) == (3, [1])
    assert (arena.conditions(doomed), arena.sheet(doomed)["food"]) == ({"dead"}, 1)
    assert "Basile dies." in arena.told()


@rule("ruines.dying")
def test_only_an_edit_of_the_sheet_brings_back_the_dead(arena):
    medic, dead = arena.hero(), arena.hero("Basile", vaillance=0)
    next_day(arena)
    arena.edit(dead, destiny=4)
    arena.affect(dead, "heal", amount=5)
    with refused("ruines.not-dying"):
        arena.act("survive", dead)
    with refused("ruines.dead"):
        arena.act("revive", medic, target=dead)
    assert (arena.lost(dead), offered(arena, dead)) == (20, set())
    arena.edit(dead, vaillance=1)
    assert arena.conditions(dead) == set()


@pytest.mark.parametrize(("care", "left", "difficulty"), [("heal", 8, 12), ("revive", 0, 16)])
def test_the_odds_of_medicine_are_icepools(arena, care, left, difficulty):
    medic, patient = arena.hero(medecine=7, fatigue=1), arena.hero("Basile", vaillance=left)
    odds = arena.odds(f"ruines.{care}", character=medic, target=patient)
    assert odds.of("win") == Fraction((d12 + 6 >= difficulty).probability(True))
