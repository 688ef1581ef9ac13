import pytest

from app.world.refusal import NeedsRewind
from tests.helpers.memory.table import refused


@pytest.fixture
def duel(table):
    aude, wolf = table.hero(combat=5, destiny=3), table.foe(combat=5, damage=2)
    table.fight()
    return aude, wolf


def test_an_undo_takes_back_the_action_with_its_answers(table, duel):
    before = table.state
    action = table.assault(*duel, 2, 6).seq
    table.answer("reroll", dice=[3])
    answer = table.answer("surpass")
    table.do("chat.say", text="Oops")
    assert table.do("journal.undo").undoes == (action,)
    assert table.state == before
    with refused("undo-done"):
        table.do("journal.undo", seq=answer.seq)


def test_undos_go_back_one_action_at_a_time_and_cannot_be_undone(table, duel):
    aude, _ = duel
    for amount in (1, 2, 4):
        table.affect(aude, "wound", amount=amount)
    table.do("journal.undo")
    undo = table.do("journal.undo")
    assert table.lost(aude) == 1
    for final in (undo.seq, 1):
        with refused("undo-final"):
            table.do("journal.undo", seq=final)


def test_what_touched_other_fields_stays(table, duel):
    aude, _ = duel
    table.affect(aude, "wound", amount=3)
    wound = table.journal[-1].seq
    table.edit(aude, destiny=7)
    table.do("journal.undo", seq=wound)
    assert (table.lost(aude), table.sheet(aude)["destiny"]) == (0, 7)


def test_what_touched_the_same_fields_needs_a_rewind(table, duel):
    aude, wolf = duel
    first = table.assault(aude, wolf, 2, 6).seq
    table.accept()
    table.affect(aude, "heal", amount=1)
    second = table.journal[-1].seq
    table.affect(wolf, "wound", amount=2)
    with refused("undo-conflict", NeedsRewind):
        table.do("journal.undo", seq=first)
    assert table.do("journal.undo", seq=first, rewind=True).undoes == (first, second)
    assert (table.lost(aude), table.lost(wolf)) == (0, 2)


def test_undoing_a_creation_rewinds_what_refers_to_it(table):
    before, created = table.state, table.campaign.seq + 1
    table.arm(table.hero(), 3)
    table.do("journal.undo", seq=created, rewind=True)
    assert table.state == before


def test_undoing_a_zone_rewinds_its_borders(table):
    before = table.state
    drawn = table.do("zone.create", name="Cave", outline=[(0, 6), (6, 6), (6, 9)])
    table.do("zone.border", zone=table.zones[0], other=max(table.campaign.zones), open=False)
    table.do("journal.undo", seq=drawn.seq, rewind=True)
    assert table.state == before


def test_a_card_cannot_come_back_to_a_deleted_holder(table):
    aude = table.hero()
    dropped = table.do("card.discard", card=table.arm(aude, 3))
    table.do("character.delete", character=aude)
    with refused("undo-conflict"):
        table.do("journal.undo", seq=dropped.seq)


def test_a_character_never_ends_up_with_two_tokens(table):
    aude = table.hero()
    removed = table.do("token.remove", token=table.campaign.placed[aude].id)
    table.do("token.place", character=aude)
    table.do("journal.undo", seq=removed.seq, rewind=True)
    assert len(table.campaign.tokens) == 1


def test_an_action_can_be_undone_after_another_undo_swept_its_stake_away(table):
    aude, wolf = table.hero(combat=5), table.foe(at=1, combat=5)
    brought = table.do("token.place", character=wolf, zone=table.zones[0])
    table.fight()
    table.assault(aude, wolf, 6, 6)
    table.next_round()
    table.assault(aude, wolf, 6, 6)
    table.do("journal.undo", seq=brought.seq)
    table.do("journal.undo")
    assert (table.stake, table.left(aude)) == (1, (1, 1))


def test_a_player_undoes_only_their_own_last_diceless_action(table, duel):
    aude, _ = duel
    player = table.join("Inès", aude)
    with refused("undo-nothing"):
        table.do("journal.undo", by=player)
    first = table.move(aude, 1, by=player)
    table.move(aude, 2, by=player)
    theirs = table.do("scene.edit", weather="rain")
    for entry in (first, theirs):
        with refused("undo-ask-gm"):
            table.do("journal.undo", seq=entry.seq, by=player)
    table.do("journal.undo", by=player)
    assert (table.where(aude), table.campaign.scene.weather) == (1, "rain")
    table.act("check", aude, 12, by=player)
    with refused("undo-rolled"):
        table.do("journal.undo", by=player)


def test_a_player_cannot_undo_what_the_gm_has_built_on(table, duel):
    aude, _ = duel
    player = table.join("Inès", aude)
    table.move(aude, 1, by=player)
    table.next_round()
    with refused("undo-ask-gm"):
        table.do("journal.undo", by=player)


def test_the_gm_can_allow_what_a_rule_refuses_on_the_record(table):
    aude = table.hero()
    table.fight()
    with refused("ruines.too-far") as caught:
        table.move(aude, 4)
    assert caught.value.rule == "ruines.zones"
    table.move(aude, 4, override=True)
    assert table.where(aude) == 4
    assert "The GM allows it anyway. Too far" in table.told()
    with refused("ruines.self-target"):
        table.assault(aude, aude, override=True)
