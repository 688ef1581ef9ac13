"""The pause card, the shared screen, "your turn", and who is sent a note."""

import json
import sqlite3
from contextlib import closing

import pytest

from app.web.table.cue import cue_for
from tests.helpers.data.pictures import opened, plain
from tests.helpers.memory.table import ENGLISH, Table, refused
from tests.helpers.server.driver import Caller

ORIGIN = {"Origin": "http://testserver"}


def sit(seat):
    return seat.client.get(seat.reply["seat_url"]).headers["location"]


def screen_of(gm):
    link = gm.post({}, "/screen").json()["screen_url"]
    return Caller(gm.client, gm.reply | {"seat_url": link, "token": link.rpartition("/")[2]})


def all_that_reaches(seat, note, **fixed):
    client, path = seat.client, sit(seat)
    focuses = {"tab": "notes"}, {"drawer": "note", "subject": note}, {"find": "mill"}
    sent = [client.get(path, params=each | fixed).raise_for_status().text for each in focuses]
    address = f"{path}/socket?after=0&tab=notes&preview={fixed.get('preview', '')}"
    with client.websocket_connect(address, headers=ORIGIN) as socket:
        sent.append(socket.receive_text())
    if not fixed:
        sent += seat.fetch("").text, seat.fetch("/journal").text
        sent.append(client.get(f"{path}/download").raise_for_status().text)
    return "".join(sent)


@pytest.mark.parametrize("is_handout", [False, True])
def test_secret_leak_not_of_a_note_nor_of_its_picture(gm, player, is_handout):
    author, other, screen = gm if is_handout else player, gm.invite("Noé"), screen_of(gm)
    picture = author.upload(plain(), "handout")
    author.do("note.create", title="Xanthrax", text="meet-me-at-the-mill", picture=picture)
    note = author.get()["notes"][0]["id"]
    if is_handout:
        gm.do("note.show", note=note, to=[player.seat])

    def found(seat, **fixed):
        sent = all_that_reaches(seat, note, **fixed)
        return [each for each in ("Xanthrax", "meet-me-at", picture) if each in sent]

    assert len(found(player)) == 3
    assert player.fetch(f"/pictures/{picture}").status_code == 200
    for seat in (other, screen) if is_handout else (other, screen, gm):
        assert found(seat) == []
        assert seat.fetch(f"/pictures/{picture}").status_code == 404
    assert found(gm, preview=other.seat if is_handout else player.seat) == []


def test_a_handouts_picture_is_large_enough_for_a_tv(gm):
    picture = gm.upload(plain(size=(3840, 200)), "handout")
    assert opened(gm.fetch(f"/pictures/{picture}").content).size == (1920, 100)


def test_live_markup_not_in_a_note(gm, player):
    markup = "<img src=x onerror=alert(1)>"
    player.do("note.create", title=markup, text=f"{markup} </textarea><script>alert(1)</script>")
    note = player.get()["notes"][0]["id"]
    player.do("note.show", note=note, everyone=True)
    for seat in (gm, player):
        path = sit(seat)
        for address in (
            f"{path}?tab=notes",
            f"{path}?drawer=note&subject={note}",
            f"{path}/download",
        ):
            page = seat.client.get(address).text
            assert "&lt;img src=x" in page
            assert "<img src=x" not in page and "<script>alert" not in page


def test_the_pause_card_leaves_the_same_trace_whoever_raises_it():
    table = Table(sample=True)
    seats = table.gm, table.join("Inès", table.id("Milava")), table.join("Noé")
    worlds = [table.fork() for _ in seats]
    first, *others = (w.do("pause.raise", by=seat) for w, seat in zip(worlds, seats, strict=True))
    assert others == [first, first]
    assert first.actor is None
    assert worlds[0].campaign == worlds[1].campaign == worlds[2].campaign
    for seat in seats:
        with refused("undo-final"):
            worlds[1].do("journal.undo", seq=first.seq, by=seat)


def test_the_pause_card_stores_no_sender_and_no_key(settings, gm, player):
    raised = player.post({"type": "pause.raise"}, Idempotency_Key="from-ines").json()["seq"]
    assert gm.do("pause.raise") == raised
    with closing(sqlite3.connect(settings.data / "tablee.sqlite")) as database:
        query = "select actor, idempotency_key, body from entries where seq >= ?"
        [(actor, key, body)] = database.execute(query, [raised])
    assert (actor, key, player.seat in body) == (None, None, False)
    assert gm.get("/journal", after=raised - 1) == player.get("/journal", after=raised - 1)
    assert player.post({"type": "pause.lower"}).status_code == 403
    gm.do("pause.lower")
    assert not player.get()["pause_card"]
    player.post({"type": "pause.raise"}, Idempotency_Key="from-ines")
    assert gm.get()["pause_card"]


def test_the_screen_sees_what_a_spectator_does_until_it_is_disconnected(client, gm, player):
    assert player.post({}, "/screen").status_code == 403
    assert client.post(f"{sit(player)}/screen").status_code == 403
    spectator, screen, again = gm.invite("Zoé", role="spectator"), screen_of(gm), screen_of(gm)
    assert screen.get() == again.get() == spectator.get()
    assert [seat["name"] for seat in gm.get()["seats"]] == ["Inès", "Zoé", "GM"]
    assert "Shared screen" not in client.get(f"{gm.reply['invite_url']}/again").text
    path = sit(screen)
    refusal = client.post(f"{path}/commands", data={"command": json.dumps({"type": "pause.raise"})})
    assert refusal.status_code == 403
    gm.do("screen.close")
    assert client.get(path).status_code == again.fetch("").status_code == 401


def test_a_seat_is_cued_for_its_turn_its_called_roll_and_its_question():
    def cue(seat):
        found = cue_for(table.view(seat))
        return found and ENGLISH(found.words)

    table = Table(sample=True)
    irka = table.id("Irka")
    ines, idle = table.join("Inès", irka), table.join("Noé")
    assert (cue(ines), cue(idle)) == ("Round 2: Irka to play.", None)
    assert "Irka" not in cue(table.gm)
    table.do("ruines.shot", character=irka, target=table.id("Gorvak"), dice=[1, 12])
    assert cue(ines) == ENGLISH(table.questions[0].prompt.title)
    table.do("journal.undo")
    table.do("fight.next", override=True)
    assert cue(ines) is None
    roll = {"type": "ruines.check", "skill": "perception", "difficulty": 12}
    table.do("roll.call", characters=[irka], roll=roll)
    assert cue(ines) == "The GM asks Irka for a roll."
