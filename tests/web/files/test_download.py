import re
from base64 import b64encode

import pytest
from markupsafe import escape

from app.games import GAMES
from app.web.download import recap
from app.web.download.offline import self_contained
from tests.helpers.data.pictures import plain
from tests.helpers.server.driver import Caller


def download(seat, **query):
    path = seat.client.get(seat.reply["seat_url"]).headers["location"]
    return seat.client.get(f"{path}/download", params=query)


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_takes_home_one_page_that_loads_nothing(client, game):
    gm = Caller.open_campaign(client, game=game)
    hero, seat = gm.heroes()[0], gm if GAMES[game].solo else gm.invite("Inès")
    gm.do("character.assign", character=hero["id"], seat=seat.seat)
    picture = gm.upload(plain(), "handout")
    gm.do("note.create", title="The letter", text="Come **alone**", picture=picture)
    gm.do("note.show", note=gm.get()["notes"][0]["id"], everyone=True)
    seat.do("note.create", title="My doubts")
    seat.do("chat.say", text="We-go-north")

    reply = download(seat)
    held = [card["name"] for card in seat.get()["cards"] if card["holder"] == hero["id"]]
    embedded = b64encode(gm.fetch(f"/pictures/{picture}").content).decode()
    wanted = hero["name"], *held, "My doubts", "We-go-north", embedded
    assert reply.headers["content-disposition"].startswith('attachment; filename="the-ford-')
    assert [
        each for each in wanted if str(escape(each)) not in reply.text.replace("&#x27;", "&#39;")
    ] == []
    assert "<strong>alone</strong>" in reply.text
    assert (
        re.findall(r"""(?:src|href)="(?!#|data:)|url\((?!["']?#)|<script|<form""", reply.text) == []
    )
    assert download(gm).status_code == 200


@pytest.mark.parametrize("game", GAMES)
def test_a_sheets_notes_go_home_with_its_player(client, game):
    gm = Caller.open_campaign(client, game=game)
    hero, seat = gm.heroes()[0]["id"], gm if GAMES[game].solo else gm.invite("Inès")
    gm.do("character.assign", character=hero, seat=seat.seat)
    field = "sheet.texts.notes" if game == "libre" else "sheet.notes"
    seat.do("character.edit", character=hero, field=field, value="Owes the miller")
    assert "Owes the miller" in download(seat).text
    assert "Owes the miller" not in download(gm.invite("Noé")).text


def test_secret_leak_not_in_a_download(gm, player):
    hero = gm.heroes()[0]["id"]
    player.do("character.pick", character=hero)
    gm.do("character.edit", character=hero, field="secret", value="betrays-them")
    gm.do("character.create", name="Xanthrax", side="adversary", hidden=True)
    gm.do("chat.say", text="meet-me", to=gm.invite("Noé").seat)
    assert re.findall("betrays-them|Xanthrax|meet-me|Lookout", download(player).text) == []


def test_a_recap_is_one_night_less_what_was_undone(gm, player, monkeypatch):
    def said(**query):
        return re.findall(r"word-(\w+)", download(player, **query).text)

    gm.do("chat.say", text="word-one")
    gm.do("time.new-night")
    gm.do("journal.pin", action=gm.do("chat.say", text="word-two"))
    gm.do("journal.undo", seq=gm.do("chat.say", text="word-slip"))
    gm.do("journal.undo", seq=gm.do("time.new-night"))
    player.do("chat.say", text="word-three")
    assert (said(night=1), said()) == (["one"], ["two", "two", "three"])
    assert [download(player, night=night).status_code for night in (0, 3)] == [422, 404]
    monkeypatch.setattr(recap, "MOST_ACTIONS", 1)
    assert said() == ["three"]


def test_controls_go_and_what_they_showed_stays():
    page = """<form hx-post="/x"><input type="hidden" name="command"><input name="a" value="&quot;">
        <button class="btn">Add</button><button class="btn" data-look="x">12 gold</button>
        <textarea name="b">&lt;b&gt;</textarea></form>"""
    assert re.sub(r"\n *", "", self_contained(page, load=bytes)) == (
        '<!DOCTYPE html><div><input name="a" value="&quot;" disabled="">'
        '<button class="btn" disabled="">12 gold</button><pre class="written">&lt;b&gt;</pre></div>'
    )
