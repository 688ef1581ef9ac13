"""A roll of the game follows the same choice of hearers as dice typed in chat."""

import pytest

from app.games import GAMES
from app.world.journal.entry import Kind
from app.world.scene import token_id
from app.world.seats.seat import Role
from tests.games.aqua_somnia.fights.test_melee import MeleeTable
from tests.games.xhoromag.table import GamebookTable
from tests.helpers.memory.table import FRENCH, Table, refused

PERCEPTION = {"type": "ruines.check", "skill": "perception", "difficulty": 10, "free": True}


@pytest.fixture
def party(table):
    aude = table.hero(perception=5, destiny=2)
    return aude, table.join("Inès", aude), table.join("Noé", table.hero("Basile"))


def told(table, seat, since):
    return "\n".join(table.told(entry, seat) for entry in table.journal[since:]).strip()


def totals(table, seat):
    lines = table.view(seat).lines(table.lines)
    return [line.roll.total for line in lines if line.roll]


def test_a_secret_roll_is_read_and_decided_by_its_roller(table, party):
    aude, roller, other = party
    since = len(table.journal)
    table.act("check", aude, 2, by=roller, heard_by="gm")
    assert not table.view(other).campaign.pauses
    table.answer("accept", by=roller)
    assert totals(table, roller) == totals(table, table.gm) == [7]
    table.do("journal.undo")
    assert told(table, other, since) == ""


def test_a_blind_roll_tells_its_roller_the_same_whatever_the_die(table, party):
    aude, roller, other = party
    since, seen = len(table.journal), set()
    for die in (1, 4, 12):
        trial = table.fork()
        trial.act("check", aude, die, by=roller, heard_by="blind")
        assert (trial.questions, totals(trial, trial.gm)) == ([], [die + 5])
        assert trial.view(roller).campaign.characters == table.view(roller).campaign.characters
        assert told(trial, other, since) == ""
        seen.add(told(trial, roller, since))
    assert seen == {"Inès rolls blind: only the GM reads the result."}


def test_the_result_of_a_secret_call_is_the_gms_alone_even_once_corrected(table, party):
    aude, roller, other = party
    since = len(table.journal)
    table.do("roll.call", roll=PERCEPTION, characters=[aude], secret=True)
    assert not table.view(other).campaign.calls
    call = max(table.campaign.calls)
    made = table.do("roll.make", character=aude, call=call, by=roller, dice=[2], heard_by=other)
    assert (totals(table, table.gm), totals(table, roller), table.questions) == ([7], [], [])
    table.do("journal.correct", seq=made.seq, modifier=4)
    assert (totals(table, table.gm), totals(table, roller)) == ([11], [])
    assert table.told(seat=roller) == "Inès rolls blind: only the GM reads the result."
    assert "Aude succeeds" not in told(table, roller, since)
    assert told(table, other, since) == ""


def test_a_blind_roll_asks_for_no_physical_die(table, party):
    aude, roller, _ = party
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True, by=roller)
    table.act("check", aude, 9, by=roller, heard_by="blind")
    assert totals(table, table.gm) == [14]


def test_a_correction_has_the_hearers_of_the_roll(table, party):
    aude, roller, other = party
    rolled = table.act("check", aude, 9, by=roller, heard_by="gm")
    for modifier in (1, 2):
        rolled = table.do("journal.correct", seq=rolled.seq, modifier=modifier)
        assert (totals(table, roller), totals(table, other)) == ([14 + modifier], [])
        assert table.told(rolled).endswith("\nRolled in secret.")


def test_the_gm_rolls_for_a_hero_without_its_player_knowing(table, party):
    aude, roller, _ = party
    since = len(table.journal)
    table.act("check", aude, 2, heard_by="gm")
    assert (totals(table, table.gm), table.questions, told(table, roller, since)) == ([7], [], "")


def test_the_gm_answers_for_a_player_who_is_not_told(table, party):
    aude, player, _ = party
    wolf = table.foe()
    table.fight(ambush=None)
    table.next_turn()
    table.assault(wolf, aude, heard_by="gm")
    assert not table.view(player).campaign.pauses
    with refused("not-your-question"):
        table.answer("fight", by=player)
    table.answer("fight", dice=[5, 9])
    assert len(totals(table, table.gm)) == 2 and not totals(table, player)


def test_a_roll_shown_to_another_player_is_not_kept_from_the_gm(table, party):
    aude, roller, other = party
    watcher = table.join("Zoé", role=Role.SPECTATOR)
    table.act("check", aude, 9, by=roller, heard_by=other)
    assert [totals(table, seat) for seat in (table.gm, other, watcher)] == [[14], [14], []]
    with refused("not-found"):
        table.act("check", aude, by=roller, heard_by="nobody")


def test_a_roll_for_someone_who_has_left_says_why_it_is_refused(table, party):
    aude, roller, other = party
    table.do("seat.remove", seat=other)
    with refused("hearer-gone") as caught:
        table.act("check", aude, by=roller, heard_by=other)
    assert "Noé" in FRENCH(caught.value.text)


def test_what_rolls_nothing_stays_public(table, party):
    aude, roller, other = party
    table.fight()
    table.move(aude, 1, by=roller, heard_by="blind")
    assert "Zone 1" in table.told(seat=other)


@pytest.mark.parametrize("game", GAMES)
def test_no_button_of_any_game_shows_its_dice_to_the_table(game):
    table = Table(game, sample=True)
    watcher, rolled = table.join("Zoé", role=Role.SPECTATOR), 0
    for offer in table.offers():
        command = offer.proposal.command
        if offer.refusal is None and command.kind in (Kind.ACTION, Kind.ROLL):
            trial, body = table.fork(), command.to_json()
            entry = trial.do(body.pop("type"), **body, heard_by="gm")
            rolled += any(line.roll for line in entry.lines)
            assert not any(line.roll for line in trial.view(watcher).lines(entry.lines))
    assert rolled


@pytest.mark.parametrize("name", ["Healing potion", "Mending"])
def test_a_cards_own_button_rolls_in_secret(name):
    table = Table("donjon", sample=True)
    watcher, campaign = table.join("Zoé", role=Role.SPECTATOR), table.campaign
    held = (each for one in campaign.party for each in campaign.held_by(one.id))
    card = next(card for card, design in held if design.name == name)
    entry = table.do("card.use", card=card.id, override=True, heard_by="gm")
    assert any(line.roll for line in entry.lines)
    assert table.told(entry, watcher) == ""


def test_a_drag_that_turns_into_a_flight_is_rolled_in_secret():
    table = MeleeTable()
    watcher, since = table.join("Zoé", role=Role.SPECTATOR), len(table.journal)
    token = token_id(table.campaign.scene.id, table.ondine)
    table.do("token.move", token=token, x=5.5, y=8.5, by=table.player, heard_by="gm")
    assert "tries to flee" in told(table, table.player, since)
    assert told(table, watcher, since) == ""


def test_a_fight_to_the_end_is_secret_though_it_shows_no_die():
    reader = GamebookTable()
    reader.meet()
    watcher = reader.join("Zoé")
    entry = reader.play("fight-on", heard_by="gm")
    assert "drew" in reader.told(entry)
    assert reader.told(entry, watcher) == ""


def test_the_gms_undo_passes_over_a_roll_between_two_players(table, party):
    aude, roller, other = party
    table.affect(aude, "wound", amount=3)
    whispered = table.do("dice.roll", expr="d20", to=other, by=roller)
    assert whispered.seq not in table.do("journal.undo").undoes
    assert table.lost(aude) == 0
