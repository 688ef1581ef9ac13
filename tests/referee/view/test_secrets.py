"""secret-leak: what is hidden is in no view, line, question, offer, refusal or odds."""

import pytest

from app.world.refusal import Refusal
from tests.helpers.memory.invariants import check_secrets
from tests.helpers.memory.table import refused


@pytest.fixture
def aude(table):
    return table.hero(tir=5, destiny=2)


@pytest.fixture
def player(table, aude):
    return table.join("Inès", aude)


@pytest.fixture
def spy(table, aude):
    spy = table.foe("Nightshade", hidden=True)
    table.do("character.edit", character=aude, field="secret", value="Heir to the throne")
    table.arm(spy, 3)
    table.afflict(spy, "bleeding")
    table.fight()
    return spy


def check_all(table, player):
    seen = table.view(player)
    journal = [seen.lines(entry.lines) for entry in table.journal]
    offers = [
        (offer.proposal, offer.rehearsed and offer.rehearsed.inputs)
        for offer in table.offers(player)
    ]
    statuses = [seen.game.status(seen.campaign, one) for one in seen.campaign.characters.values()]
    check_secrets(table, player, journal, offers, statuses)


def test_a_hidden_fighter_plays_whole_rounds_unseen(table, player, spy):
    table.next_turn()
    table.move(spy, 2, 12)
    table.act("check", spy, 5)
    table.do("journal.undo")
    assert table.told(seat=player) == ""
    table.next_round()
    check_all(table, player)
    assert table.lost(spy) == 2


def test_a_hidden_rival_is_someone(table, aude, player, spy):
    table.act("opposed", aude, 1, 12, target=spy)
    assert "Aude against someone" in table.told(seat=player)
    check_all(table, player)
    table.accept()
    table.do("character.delete", character=spy)
    assert "Nightshade" not in "".join(table.told(entry, player) for entry in table.journal)


def test_a_hidden_friend_can_be_helped_without_being_named(table, aude, player):
    friend = table.hero("Nightshade")
    table.do("character.hide", character=friend)
    table.act("mutual-aid", aude, 12, 1, others=[friend])
    check_all(table, player)
    table.answer("give", by=player)
    check_all(table, player)
    assert table.margins == [0, -3]


def test_hiding_someone_in_the_middle_of_a_question(table, aude, player):
    wolf = table.foe("Nightshade", stance="ask")
    table.fight()
    table.assault(aude, wolf, by=player)
    table.do("character.hide", character=wolf)
    check_all(table, player)
    table.answer("fight", dice=[1, 12])
    table.accept()
    check_all(table, player)


def test_a_hidden_id_is_refused_like_one_that_does_not_exist(table, aude, player, spy):
    def refusals(character, token, card):
        for type, fields in (
            ("ruines.assault", {"character": aude, "target": character}),
            ("ruines.group", {"character": aude, "others": [character]}),
            ("ruines.check", {"character": character}),
            ("character.pick", {"character": character}),
            ("token.move", {"token": token, "x": 1, "y": 1}),
            ("card.discard", {"card": card}),
        ):
            for send in (table.do, table.odds)[: 1 + type.startswith("ruines")]:
                with pytest.raises(Refusal) as caught:
                    send(type, by=player, **fields)
                yield caught.value.text, caught.value.field

    hidden = refusals(spy, table.campaign.placed[spy].id, max(table.campaign.cards))
    assert list(hidden) == list(refusals("nobody", "nothing", "nothing"))


def test_an_attack_reveals_the_attacker(table, aude, player, spy):
    table.next_turn()
    table.assault(spy, aude)
    assert table.told(seat=player).startswith("Nightshade appears.\nNightshade attacks Aude")


def test_the_gms_notes_cannot_be_read_or_written(table, aude, player, spy):
    with refused("gm-only"):
        table.do("character.edit", character=aude, field="secret", value="", expected="", by=player)
    assert table.view(player).campaign.characters[aude].secret == ""


@pytest.mark.parametrize("command", [("chat.say", "text"), ("dice.roll", "expr")])
def test_a_whisper_reaches_its_two_ends_even_when_undone(table, player, command):
    friend, stranger = table.join("Malo"), table.join("Zoé")
    type, field = command

    def readers():
        seats = (table.gm, player, friend, stranger)
        return [seat for seat in seats if "4242" in table.told(seat=seat)]

    table.do(type, to="gm", by=player, **{field: "4242"})
    assert readers() == [table.gm, player]
    whisper = table.do(type, to=friend, by=player, **{field: "4242"})
    assert readers() == [player, friend]
    table.do("journal.undo", seq=whisper.seq)
    assert readers() == [player, friend]


def test_a_games_own_notes_name_no_hidden_character(table, aude, player, spy):
    notes = {"guests": [spy, aude], "debts": {spy: 2, aude: [{"to": spy, "gold": 3}]}}
    setup, fight = table.campaign.setup.but(state={"inn": notes}), table.campaign.fight
    noted = {("setups", "setup"): setup, ("fights", "fight"): fight.but(states={aude: notes})}
    table.campaign = table.campaign.with_entities(noted)
    known = {"guests": [aude], "debts": {aude: [{"to": "", "gold": 3}]}}
    seen = table.view(player).campaign
    assert (seen.setup.state, seen.fight.states) == ({"inn": known}, {aude: known})
    assert table.view().campaign.setup.state == {"inn": notes}


def test_a_follower_does_not_name_its_hidden_master(table, player, spy):
    hound = table.foe("Hound")
    follower = table.campaign.characters[hound].but(master=spy)
    table.campaign = table.campaign.with_entity("characters", hound, follower)
    check_secrets(table, player)
    assert table.view(player).campaign.characters[hound].master
