"""The conditions that take something from a roll."""

import pytest

from tests.helpers.memory.table import FRENCH, refused

rule = pytest.mark.rule


SKILLS = ("combat", "esquive", "tir", "perception", "artisanat", "baratin")


@rule("ruines.immobilised")
def test_outside_a_fight_a_drag_is_free_for_those_who_can_walk(table):
    aude = table.hero()
    player, token = table.join("Inès", aude), table.campaign.placed[aude].id
    table.do("token.move", token=token, x=33, y=2, by=player)
    table.afflict(aude, "immobilised")
    with refused("ruines.pinned"):
        table.do("token.move", token=token, x=3, y=2, by=player)
    assert table.where(aude) == 5


@pytest.mark.parametrize(
    "conditions, penalties",
    [
        pytest.param(["prone"], [-1] * 6, marks=rule("ruines.prone")),
        pytest.param(["blinded"], [-4] * 5 + [0], marks=rule("ruines.blinded")),
        pytest.param(["immobilised"], [0, -4, 0, 0, 0, 0], marks=rule("ruines.immobilised")),
        pytest.param(["poisoned"] * 2, [-2] * 6, marks=rule("ruines.poisoned")),
    ],
)
def test_what_a_condition_takes_from_each_roll(table, conditions, penalties):
    aude = table.hero()
    for condition in conditions:
        table.afflict(aude, condition)
    assert [table.bonus(aude, skill) - 2 for skill in SKILLS] == penalties


@rule("ruines.fatigue")
def test_each_level_of_fatigue_is_minus_one(table):
    assert table.bonus(table.hero(survie=9, fatigue=3), "survie") == 6


@rule("ruines.poisoned")
def test_an_antidote_lifts_every_stack(table):
    aude = table.hero()
    table.afflict(aude, "poisoned")
    table.afflict(aude, "poisoned")
    table.affect(aude, "cure", condition="poisoned")
    assert table.bonus(aude, "combat") == 2


@rule("ruines.stunned")
def test_two_stuns_weigh_on_one_action(table):
    aude = table.hero()
    table.afflict(aude, "stunned")
    table.afflict(aude, "stunned")
    for total in (12 + 2 - 2, 12 + 2):
        table.act("check", aude, 12)
        assert table.totals == [total]


@rule("ruines.stunned")
def test_a_stun_counts_on_a_reaction(table):
    aude, wolf = table.hero(), table.foe(combat=5)
    table.fight()
    table.afflict(wolf, "stunned")
    table.assault(aude, wolf, 12, 6)
    assert (table.totals[1], table.conditions(wolf)) == (6 + 5 - 2, set())


@rule("ruines.stunned")
def test_a_stun_is_not_used_up_by_a_roll_that_did_not_count_it(table):
    aude, wolf = table.hero(), table.foe()
    table.fight()
    table.next_turn()
    table.assault(wolf, aude)
    table.afflict(aude, "stunned")
    table.answer("dodge", dice=[1, 12])
    assert (table.totals[1], table.conditions(aude)) == (12 + 2, {"stunned"})


@rule("ruines.immobilised")
def test_the_immobilised_neither_move_nor_stand(table):
    aude = table.hero()
    table.afflict(aude, "prone")
    table.afflict(aude, "immobilised")
    table.fight()
    with refused("ruines.pinned"):
        table.move(aude, 1)
    with refused("ruines.pinned"):
        table.act("stand-up", aude)


@rule("ruines.poisoned")
def test_rest_does_not_lift_poison(table):
    aude = table.hero(carrure=5, fatigue=1, food=1, perception=6)
    table.afflict(aude, "poisoned")
    table.afflict(aude, "poisoned")
    assert table.bonus(aude, "perception") == 3
    table.next_day()
    assert table.bonus(aude, "perception") == 4
    table.affect(aude, "cure", condition="poisoned")
    assert table.bonus(aude, "perception") == 6


@rule("ruines.blinded")
def test_the_gm_marks_other_skills_that_need_sight(table):
    aude = table.hero(larcin=6, survie=6)
    table.edit(aude, need_sight=["larcin"])
    assert table.bonus(aude, "larcin") == 6
    table.afflict(aude, "blinded")
    assert (table.bonus(aude, "larcin"), table.bonus(aude, "survie")) == (2, 6)


@rule("ruines.stunned")
def test_a_free_roll_and_a_run_leave_the_stun_for_the_action(table):
    aude, wolf = table.hero(combat=6, athletisme=4), table.foe(at=2, stance="endure")
    table.fight()
    table.afflict(aude, "stunned")
    assert table.bonus(aude, "combat") == 6
    table.move(aude, 2, 9)
    assert (table.totals, table.where(aude)) == ([9 + 4], 2)
    table.assault(aude, wolf, 5)
    table.accept()
    assert (table.totals, table.conditions(aude)) == ([5 + 6 - 2], set())


@rule("ruines.stunned")
@pytest.mark.parametrize("roll", ["opposed", "spell", "fatigue", "parting blow", "group"])
def test_no_roll_that_takes_no_action_uses_up_a_stun(table, roll):
    aude, wolf = table.hero(), table.foe()
    table.fight()
    table.afflict(wolf, "stunned")
    if roll == "opposed":
        table.act("opposed", aude, target=wolf)
    elif roll == "spell":
        spell = table.give(aude, "Daze", "spell", spell={"against": "determination"})
        table.act("cast", aude, card=spell, target=wolf)
    elif roll == "parting blow":
        table.act("engage", wolf, target=aude)
        table.move(aude, 1, 1)
    else:
        table.act(roll, wolf)
    table.accept()
    assert table.totals and "Stunned" not in table.told()
    assert "stunned" in table.conditions(wolf)


@rule("ruines.stunned")
def test_an_action_without_a_die_uses_up_a_stun(table):
    aude = table.hero()
    rope = table.give(aude, "Rope", "item")
    table.fight()
    table.afflict(aude, "stunned")
    table.act("use-item", aude, card=rope)
    assert table.conditions(aude) == set()


@rule("ruines.poisoned")
@pytest.mark.parametrize(("lost", "die", "left"), [(0, 1, 0), (8, 6, 8), (8, 9, 5)])
def test_medicine_cures_every_stack_of_poison_wounded_or_not(table, lost, die, left):
    medic, patient = table.hero(), table.hero("Bastien", vaillance=20 - lost)
    table.afflict(patient, "poisoned")
    table.afflict(patient, "poisoned")
    [offer] = (o for o in table.offers(character=medic) if o.proposal.rule == "ruines.heal")
    assert "empoisonné" in FRENCH(offer.proposal.inputs[0].choices[0].label)
    table.act("heal", medic, die, target=patient)
    assert (table.conditions(patient), table.lost(patient)) == (set(), left)


@rule("ruines.poisoned")
def test_a_failed_healing_leaves_the_poison_unless_the_medic_surpasses(table):
    medic, patient = table.hero(), table.hero("Bastien", vaillance=12)
    table.afflict(patient, "poisoned")
    table.act("heal", medic, 4, target=patient)
    failed = table.fork()
    failed.accept()
    table.answer("surpass")
    assert failed.conditions(patient) == {"poisoned"}
    assert (table.conditions(patient), table.lost(patient), table.lost(medic)) == (set(), 8, 2)
