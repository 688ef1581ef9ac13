from dataclasses import replace

import pytest

from tests.helpers.memory import invariants
from tests.helpers.memory.table import refused


@pytest.fixture
def aude(table):
    aude = table.hero(combat=5, esquive=5, destiny=3)
    table.arm(aude, 4)
    return aude


@pytest.fixture
def wolf(table, aude):
    wolf = table.foe(combat=5, damage=2)
    table.fight()
    return wolf


def tamper(table, **fields):
    """The pause as another version of the rules might have saved it."""
    [pause] = table.campaign.pauses.values()
    table.campaign = table.campaign.with_entity("pauses", pause.id, pause.but(**fields))


def test_a_pause_resumes_from_its_json_with_the_same_dice(table, aude, wolf):
    table.assault(aude, wolf, 3, 6)
    table.campaign = invariants.reloaded(table.campaign)
    table.answer("boost.1")
    table.campaign = invariants.reloaded(table.campaign)
    table.accept()
    assert (table.totals, table.lost(aude), table.sheet(aude)["destiny"]) == ([9, 11], 2 + 2, 2)


def test_a_second_click_on_an_answer_is_stale(table, aude, wolf):
    table.assault(aude, wolf, 3, 6)
    click = {"question": table.questions[0].id, "option": "boost.1"}
    table.do("question.answer", **click)
    with refused("stale-question"):
        table.do("question.answer", **click)


def test_a_changed_question_is_asked_again_and_its_cost_refunded(table, aude, wolf):
    table.assault(aude, wolf, 3, 6)
    first = table.questions[0]
    table.answer("boost.1")
    [pause] = table.campaign.pauses.values()
    changed = replace(pause.answers[first.key], digest="older")
    tamper(table, answers={**pause.answers, first.key: changed})
    table.answer("accept")
    assert (table.questions[0].key, table.sheet(aude)["destiny"]) == (first.key, 3)
    assert table.lost(aude) == 0


def test_a_question_that_is_no_longer_asked_is_refunded(table, aude):
    table.act("check", aude, 5)
    table.answer("boost.1")
    [pause] = table.campaign.pauses.values()
    difficulty = {**pause.inputs["difficulty"], "total": 0}
    tamper(table, inputs={**pause.inputs, "difficulty": difficulty})
    table.answer("surpass")
    assert (table.questions, table.sheet(aude)["destiny"], table.lost(aude)) == ([], 3, 0)


@pytest.mark.parametrize("fields", [{"inputs": {}}, {"command": {"type": "ruines.joust"}}])
def test_an_outdated_pause_is_for_the_gm_to_cancel(table, aude, wolf, fields):
    table.assault(aude, wolf, 3, 6)
    table.answer("boost.1")
    tamper(table, **fields)
    with refused("outdated-pause"):
        table.answer("accept")
    table.do("question.cancel", question=table.questions[0].id)
    assert (table.questions, table.sheet(aude)["destiny"], table.left(aude)) == ([], 3, (1, 1))


def test_a_cancel_leaves_no_trace_of_the_step_and_keeps_what_others_did(table, aude, wolf):
    table.afflict(aude, "stunned")
    elsewhere = table.fork()
    elsewhere.affect(aude, "wound", amount=2)
    table.assault(aude, wolf, 3, 6, prediction=[1])
    table.answer("boost.1")
    table.affect(aude, "wound", amount=2)
    table.do("question.cancel", question=table.questions[0].id)
    assert table.state == elsewhere.state


def test_a_pause_holds_up_its_own_character_and_nothing_else(table, aude, wolf):
    basile = table.hero("Basile")
    table.assault(aude, wolf, 3, 6)
    with refused("deciding"):
        table.move(aude, 1)
    with refused("question-open"):
        table.next_turn()
    table.act("check", basile, 12)
    table.affect(aude, "wound", amount=10)
    table.accept()
    assert table.lost(aude) == 10 + (3 + 2)


def test_a_cost_is_paid_from_what_there_is_now(table, aude, wolf):
    table.assault(aude, wolf, 3, 6)
    table.edit(aude, destiny=0, vaillance=3)
    with refused("cannot-pay"):
        table.answer("reroll")
    assert "reroll" not in {offer.proposal.command.option for offer in table.answers()}
    table.answer("surpass")
    assert table.conditions(aude) >= {"exhausted"}


def test_a_discarded_card_cannot_be_sacrificed(table, aude, wolf):
    table.assault(aude, wolf, 3, 6)
    table.do("card.discard", card=max(table.campaign.cards))
    with refused("cannot-pay"):
        table.answer("sacrifice")


def test_a_feat_that_can_no_longer_be_paid_leaves_a_way_out(table):
    aude, wolf = table.hero(tir=9), table.foe(barred_feats=["improvise"])
    bow = table.arm(aude, 2, "bow")
    table.fight()
    table.shoot(aude, wolf, 6, 6, prediction=[6])
    table.do("card.edit", card=bow, counters={"ammunition": 0})
    table.accept()
    assert table.lost(wolf) == 5 + 2


@pytest.mark.parametrize("stage", ["reaction", "result"])
@pytest.mark.parametrize("upheaval", ["fight.remove", "token.remove", "fight.end", "fight.next"])
@pytest.mark.parametrize("who", [0, 1])
def test_an_assault_ends_whatever_happens_to_the_fight(table, aude, wolf, stage, upheaval, who):
    table.next_turn()
    table.assault(wolf, aude)
    if stage == "result":
        table.answer("fight", dice=[9, 3])
    one = (aude, wolf)[who]
    fields = {
        "fight.remove": {"character": one},
        "token.remove": {"token": table.campaign.placed[one].id},
    }
    table.do(upheaval, override=True, **fields.get(upheaval, {}))
    if stage == "reaction":
        table.answer("endure", dice=[6])
    table.accept()
    assert table.lost(aude) == 6 + 2


def test_deleting_a_fighter_cancels_and_refunds_its_assault(table, aude, wolf):
    table.assault(aude, wolf, 3, 6)
    table.answer("boost.1")
    table.do("character.delete", character=wolf)
    assert (table.questions, table.sheet(aude)["destiny"], table.left(aude)) == ([], 3, (1, 1))
    assert not table.campaign.effects


def test_deleting_a_wolf_that_waits_its_turn_spares_the_others_attack(table, aude, wolf):
    other = table.foe("Other")
    table.do("fight.add", character=other)
    table.next_turn()
    table.do("ruines.onslaught", attacks={wolf: aude, other: aude})
    table.do("character.delete", character=other)
    table.answer("endure", dice=[1])
    assert (table.lost(aude), table.questions) == (1 + 2, [])


def test_a_run_to_a_zone_that_has_gone_leaves_the_runner_in_place(table, aude, wolf):
    table.move(aude, 2, 9)
    table.do("zone.delete", zone=table.zones[2])
    table.answer("surpass")
    assert (table.where(aude), table.questions) == (0, [])


@pytest.fixture
def two_on_one(table, aude, wolf):
    other = table.foe("Other", combat=5)
    table.do("fight.add", character=other)
    table.next_turn()
    table.assault(wolf, aude)
    table.assault(other, aude)


@pytest.mark.parametrize("die, wound", [(10, 0), (11, 1)])
def test_a_second_attacker_meets_the_defence_made_meanwhile(table, aude, two_on_one, die, wound):
    table.answer("dodge", dice=[1, 10])
    with refused("cannot-pay"):
        table.answer("fight")
    table.answer("endure", dice=[die])
    assert table.lost(aude) == wound


def test_a_hero_felled_by_the_first_attacker_cannot_fight_the_second(table, aude, two_on_one):
    table.edit(aude, vaillance=1)
    table.answer("endure", dice=[12])
    assert [offer.proposal.command.option for offer in table.answers()] == ["endure"]


def test_the_gm_answers_for_anyone_and_a_player_for_their_own(table, aude, wolf):
    owner, other = table.join("Inès", aude), table.join("Malo")
    table.assault(aude, wolf, 3, 6, by=owner)
    with refused("not-your-question"):
        table.answer("accept", by=other)
    assert table.view(other).questions[0][1].prompt.options == ()
    table.answer("boost.1", by=owner)
    table.answer("accept")
    assert "The GM answers for Aude" in table.told(seat=other)


@pytest.mark.parametrize("die, asked", [(9, False), (3, True)])
def test_a_quiet_seat_is_asked_only_when_it_loses(table, aude, wolf, die, asked):
    player = table.join("Inès", aude)
    table.do("seat.edit", quiet=True, by=player)
    table.assault(aude, wolf, die, 6, by=player)
    assert bool(table.questions) is asked


@pytest.fixture
def roller(table, aude):
    player = table.join("Inès", aude)
    with refused("no-physical-dice"):
        table.do("seat.edit", own_dice=True, by=player)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True, by=player)
    return player


def test_a_physical_die_is_typed_in_marked_and_kept_by_a_correction(table, aude, wolf, roller):
    action = table.assault(aude, wolf, 6, by=roller).seq
    with refused("invalid.choice"):
        table.answer("13", by=roller)
    table.answer("9", by=roller)
    assert "Aude: physical die 9" in table.told()
    table.accept()
    table.do("journal.correct", seq=action, modifier=1)
    assert "Aude: physical die 9" in table.told()
    assert table.totals == [15, 11]


def test_the_table_rolls_when_asked_to(table, aude, roller):
    table.act("check", aude, by=roller)
    table.answer("roll", by=roller, dice=[12])
    assert "Aude: die 12" in table.told()


def test_a_defence_stands_while_the_attacker_looks_for_a_die(table, aude, wolf, roller):
    basile = table.hero("Basile", combat=5)
    table.do("fight.add", character=basile)
    table.assault(aude, wolf, 10, by=roller)
    table.assault(basile, wolf, 10)
    assert table.margins == [0]
