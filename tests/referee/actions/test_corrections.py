"""A correction keeps the dice, and reads what the roll read when it was made."""

import pytest

from tests.helpers.memory.table import refused


@pytest.fixture
def duel(table):
    aude, wolf = table.hero(combat=5, destiny=3), table.foe(combat=5, damage=2)
    table.fight()
    return aude, wolf


@pytest.fixture
def missed(table):
    """Aude has shot at a wolf in the next zone: 9 against 10."""
    aude, basile = table.hero(tir=6), table.hero("Basile", at=1)
    wolf = table.foe(at=1, esquive=10, stance="endure")
    table.arm(aude, 2, reach="bow")
    table.fight()
    shot = table.shoot(aude, wolf, 4).seq
    table.accept()
    assert (table.totals, table.margins) == ([9], [-1])
    return shot, aude, basile, wolf


def test_a_correction_keeps_the_dice(table, duel):
    aude, wolf = duel
    action = table.assault(aude, wolf, 5, 6).seq
    table.accept()
    assert table.lost(aude) == 1 + 2
    table.do("journal.correct", seq=action, modifier=3)
    table.accept()
    assert (table.totals, table.lost(aude), table.lost(wolf)) == ([13, 11], 0, 2)
    table.do("journal.correct", seq=table.journal[-1].seq, target_modifier=-1)
    assert (table.totals, table.lost(wolf)) == ([13, 10], 3)


def test_a_correction_gives_back_what_is_no_longer_needed(table):
    aude = table.hero()
    action = table.act("check", aude, 5).seq
    table.answer("surpass")
    table.do("journal.correct", seq=action, modifier=1)
    assert (table.lost(aude), table.margins) == (0, [-2])
    table.answer("surpass")
    assert table.lost(aude) == 2


def test_a_correction_keeps_each_wolf_its_die_even_if_another_no_longer_strikes(table):
    aude, basile = table.hero(vaillance=6, stance="endure"), table.hero("Basile", stance="endure")
    wolves = [table.foe(f"Wolf {number}", combat=2) for number in (1, 2, 3)]
    table.fight()
    table.next_turn()
    attacks = dict(zip(wolves, (aude, aude, basile), strict=True))
    action = table.do("ruines.onslaught", attacks=attacks, dice=[3, 1, 9]).seq
    table.do("journal.correct", seq=action, modifier=3)
    assert (table.totals, table.lost(basile)) == ([3 + 5, 9 + 5], 12)


def test_a_corrected_pack_keeps_its_dice_across_a_pause(table):
    aude = table.hero(combat=2)
    wolves = [table.foe(f"Wolf {number}", combat=5) for number in (1, 2)]
    table.fight()
    table.next_turn()
    action = table.do("ruines.onslaught", attacks=dict.fromkeys(wolves, aude)).seq
    table.answer("fight", dice=[6, 6])
    table.answer("accept", dice=[10])
    table.do("journal.correct", seq=action, modifier=-2)
    table.accept()
    assert (table.totals, table.lost(aude)) == ([9, 8, 13], 1 + 5)


def test_only_a_roll_can_be_corrected(table):
    with refused("not-a-roll"):
        table.do("journal.correct", seq=table.campaign.seq, modifier=1)


def test_a_correction_is_allowed_if_the_roll_was(table, duel):
    aude, wolf = duel
    action = table.assault(aude, wolf, 9, 6).seq
    table.accept()
    table.next_turn()
    table.do("journal.correct", seq=action, modifier=1)
    assert (table.lost(wolf), table.campaign.fight.turn) == (4, "adversary")
    assert "allows it anyway" not in table.told()


def test_a_melee_that_began_since_does_not_count(table, missed):
    shot, _, basile, wolf = missed
    table.act("engage", basile, target=wolf)
    table.do("journal.correct", seq=shot, modifier=2)
    table.accept()
    assert (table.totals, table.lost(wolf), table.lost(basile)) == ([11], 1 + 2, 0)


def test_fatigue_gained_since_does_not_count_however_often_it_is_corrected(table, missed):
    shot, aude, *_ = missed
    table.edit(aude, fatigue=6)
    for modifier in (2, 3):
        shot = table.do("journal.correct", seq=shot, modifier=modifier).seq
        table.accept()
        assert (table.totals, table.sheet(aude)["fatigue"]) == ([9 + modifier], 6)


def test_a_corrected_wound_adds_to_those_taken_since(table, missed):
    shot, _, _, wolf = missed
    table.affect(wolf, "wound", amount=5)
    table.do("journal.correct", seq=shot, modifier=2)
    table.accept()
    assert table.lost(wolf) == 5 + 3
    table.do("journal.undo")
    assert table.lost(wolf) == 5


def test_last_rounds_shot_needs_no_override(table, missed):
    shot, _, _, wolf = missed
    table.next_round()
    table.do("journal.correct", seq=shot, modifier=2, rewind=True)
    table.accept()
    assert table.lost(wolf) == 3


def test_a_called_roll_is_corrected_as_it_was_made(table):
    aude = table.hero(perception=5)
    table.do("roll.call", roll={"type": "ruines.check", "skill": "perception", "free": True})
    made = table.do("roll.make", character=aude, call=max(table.campaign.calls), dice=[4]).seq
    table.accept()
    table.edit(aude, fatigue=6)
    table.do("journal.correct", seq=made, modifier=2)
    assert table.totals == [11]


def test_each_step_reads_what_it_found_even_after_a_question(table):
    aude, basile = table.hero(combat=2), table.hero("Basile", stance="endure")
    first, second = (table.foe(f"Wolf {number}", combat=5) for number in (1, 2))
    table.fight()
    table.next_turn()
    action = table.do("ruines.onslaught", attacks={first: aude, second: basile}).seq
    table.edit(second, combat=7)
    table.answer("fight", dice=[6, 6])
    table.answer("accept", dice=[4])
    table.edit(second, combat=1)
    table.do("journal.correct", seq=action, modifier=-1)
    table.accept()
    assert table.totals == [6 + 5 - 1, 6 + 2, 4 + 7 - 1]


def test_a_roll_against_someone_deleted_since_is_left_as_it_is(table):
    aude, wolf = table.hero(), table.foe()
    rolled = table.act("opposed", aude, 11, target=wolf, unresisted=True).seq
    table.do("character.delete", character=wolf)
    with refused("correction-gone"):
        table.do("journal.correct", seq=rolled, modifier=2)
