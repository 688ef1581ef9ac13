"""A long body is read away from the event loop, and in proportion to its length."""

import asyncio
import json
from random import Random
from urllib.parse import urlsplit

import pytest
from fastapi import Request

from app.formats.spreadsheets.listing import Listing
from app.games import GAMES
from app.referee import validation
from app.referee.command_registry import parse_command
from app.web.api import state
from app.web.http import bodies
from app.world import limits
from app.world.seats.seat import Seat

LONG = "é" * 3000


def spy(monkeypatch, owner, name):
    """For each call, whether it was made on the event loop."""
    calls, real = [], getattr(owner, name)

    def spying(*args, **kwargs):
        calls.append(asyncio._get_running_loop() is not None)
        return real(*args, **kwargs)

    monkeypatch.setattr(owner, name, spying)
    return calls


def page_of(seat):
    return seat.client.get(urlsplit(seat.reply["seat_url"]).path, follow_redirects=True).url.path


@pytest.mark.parametrize("to", ["/commands", "/odds", "/copies", "/crossings"])
def test_a_long_json_body_is_parsed_and_checked_by_a_worker(gm, monkeypatch, to):
    parsed = spy(monkeypatch, bodies, "_json_object")
    checked = spy(monkeypatch, validation, "read")
    gm.post({"type": "chat.say", "text": LONG}, to)
    assert parsed == [False]
    assert checked
    assert not any(checked)


def test_a_long_form_is_decoded_and_checked_by_a_worker(gm, monkeypatch):
    path = page_of(gm)
    decoded, checked = (
        spy(monkeypatch, bodies, "_unquoted"),
        spy(monkeypatch, validation, "read"),
    )
    form = {"command": json.dumps({"type": "chat.say"}), "text": LONG}
    assert gm.client.post(f"{path}/commands", data=form).status_code == 200
    assert gm.client.post(f"{path}/copies", data={"creatures": ["a"] * 29_000}).status_code == 422
    assert len(decoded) == 2 * (2 + 29_000)
    assert checked
    assert not any(decoded + checked)
    assert LONG in gm.get("/journal")[-1]["text"]


def test_an_import_is_summed_up_by_a_worker(gm, monkeypatch):
    calls = spy(monkeypatch, Listing, "summary")
    assert gm.send("/imports", b"name\nRat\n", "rats.csv", kind="bestiary").json()["count"] == 1
    assert calls == [False]


def test_an_overlong_name_is_not_compared_with_each_seats(gm, monkeypatch):
    calls = spy(monkeypatch, Seat, "goes_by")
    refused = gm.client.post(urlsplit(gm.reply["invite_url"]).path, data={"name": LONG})
    assert (refused.status_code, calls) == (422, [])


def test_the_state_is_encoded_a_drawing_at_a_time(gm, monkeypatch):
    for _ in range(3):
        gm.do("drawing.create", points=[[1.25, 2.25]] * 500)
    encode, pieces = state._SORTED.encode, []
    monkeypatch.setattr(state._SORTED, "encode", lambda it: pieces.append(encode(it)) or pieces[-1])
    gm.get()
    assert [count for piece in pieces if (count := piece.count("[1.25,2.25]"))] == [500] * 3


@pytest.mark.anyio
async def test_a_form_is_decoded_as_starlette_would():
    def request(body):
        async def receive():
            return {"type": "http.request", "body": body}

        headers = [(b"content-type", b"application/x-www-form-urlencoded; charset=UTF-8")]
        return Request({"type": "http", "headers": headers}, receive)

    random, pieces = (
        Random(0),
        [b"a", b"&", b"=", b"+", b"%", b"%C3", b"%a9", b"%E2", b"%2B", b";", b"\xe9"],
    )
    for _ in range(2000):
        body = b"".join(random.choices(pieces, k=random.randrange(12)))
        theirs = (await request(body).form()).multi_items()
        assert await bodies.form_body(request(body), lambda form: form.multi_items()) == theirs


def test_many_misspelt_numbers_are_respelt_in_one_pass(monkeypatch):
    calls, walls = spy(monkeypatch, validation, "_respelt"), [["1,5", "2,5", 3, 4]] * 100
    scene = parse_command(GAMES["ruines"], {"type": "scene.create", "name": "A", "walls": walls})
    assert scene.walls == ((1.5, 2.5, 3, 4),) * 100
    assert len(calls) == 1 + 1 + 100 + 200  # The body, its list, each wall, each number.


def test_too_many_faults_are_not_listed(gm, monkeypatch):
    monkeypatch.setattr(limits, "FAULTS", 10)
    affect = {"type": "character.affect", "impact": {"kind": "wound"}}
    assert "characters.0" in gm.post(affect | {"characters": [0] * 5}).text
    refused = gm.post(affect | {"characters": [0] * 11})
    assert refused.status_code == 422
    assert "more than 10 wrong values" in refused.text
