import json
import re
import socket
import time
from contextlib import ExitStack

import pytest
from starlette.testclient import WebSocketDenialResponse
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.settings import Settings
from app.web.http.rates import Rates
from app.world import limits
from app.world.refusal import TooMany
from tests.helpers.server.driver import HOST_KEY, ROOT, Caller, bearer
from tests.helpers.server.threaded import hosted, loopback_listener


@pytest.fixture
def settings(tmp_path):
    return Settings(data=tmp_path, host_key=HOST_KEY)


@pytest.fixture
def frozen(client):
    """Time stands still, so that no allowance comes back during a test."""
    client.app.state.site.rates._clock = lambda: 0


def events(gm, after, **options):
    address = f"ws://127.0.0.1:{gm.client.base_url.port}{gm.path}/events?after={after}"
    return connect(address, additional_headers=gm.headers, proxy=None, **options)


def test_the_manual_gives_every_limit():
    rows = re.findall(
        r"^\|.*\| (.*) \| `(\w+)` \|$", (ROOT / "docs/limits.md").read_text("utf-8"), re.M
    )
    given = {
        name: [float(n) for n in re.findall(r"\d[\d.]*", cell.replace(",", ""))]
        for cell, name in rows
    }
    assert given == {
        name: list(value[1:]) if isinstance(value, limits.Rate) else [value]
        for name, value in vars(limits).items()
        if name.isupper() and name != "MEGABYTE"
    }


def test_an_allowance_comes_back_with_time():
    now, rate = 0, limits.Rate("test", burst=3, per_minute=6)
    rates = Rates(1, lambda: now)

    def granted():
        for count in range(10):
            try:
                rates.spend(rate, "someone")
            except TooMany as refusal:
                return count, refusal.text.params["n"]
        raise AssertionError("it was never refused")

    assert granted() == (3, 10)
    now = 24
    assert granted() == (2, 6)
    now = 1000
    assert granted() == (3, 10)


def test_a_seat_that_floods_is_refused_alone(client, frozen, gm, player):
    replies = [player.fetch("/journal?after=99") for _ in range(limits.SEAT_REQUESTS.burst + 1)]
    assert [reply.status_code for reply in replies[-2:]] == [200, 429]
    assert (replies[-1].json()["code"], replies[-1].headers["retry-after"]) == ("too-fast", "1")
    client.get(player.reply["seat_url"])
    refused = client.post(
        f"/t/{gm.reply['id']}/{player.seat}/commands", headers={"Accept-Language": "fr"}
    )
    assert refused.json()["message"].endswith("Réessayez dans 1 seconde.")
    assert gm.invite("Malo").do("chat.say", text="Hello") < gm.do("seat.remove", seat=player.seat)


def test_players_who_flood_together_leave_their_gm_and_other_tables_alone(frozen, gm, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_REQUESTS", limits.Rate("table", 2, 1))
    statuses = [gm.invite(name).fetch("").status_code for name in "ABC"]
    other = Caller.open_campaign(gm.client).invite("D")
    assert [*statuses, gm.fetch("").status_code, other.fetch("").status_code] == [
        200,
        200,
        429,
        200,
        200,
    ]


def test_the_host_key_cannot_be_guessed_at_speed(client, frozen):
    wrong = [client.get(f"/host?key={n}").status_code for n in range(limits.WRONG_KEYS.burst + 1)]
    assert wrong[-2:] == [401, 429]
    assert client.post("/api/v1/campaigns", headers=bearer(HOST_KEY)).status_code == 429


def test_arrivals_are_counted_by_address(client, frozen, gm, monkeypatch):
    monkeypatch.setattr(limits, "ARRIVALS", limits.Rate("arrivals", 1, 1))
    gm.invite("Inès")
    reply = client.post(gm.reply["invite_url"], data={"name": "Malo"})
    assert reply.status_code == 429 and 'value="Malo"' in reply.text and "60 seconds" in reply.text


def test_so_many_sockets_for_a_seat(client, gm, player):
    client.get(player.reply["seat_url"])
    with ExitStack() as sockets:
        for _ in range(limits.SEAT_SOCKETS):
            sockets.enter_context(player.events(0))
        with pytest.raises(WebSocketDenialResponse) as denied, player.events(0):
            pass
        with client.websocket_connect(f"/t/{gm.reply['id']}/{player.seat}/socket") as page:
            closed = page.receive()
        assert sockets.enter_context(gm.events(0)).receive_json()["seq"] == 1
    assert (denied.value.status_code, closed["code"]) == (429, 1013)
    assert closed["reason"] == "Too many pages are open: 20 at most for one seat. Close some tabs."
    with player.events(0) as again:
        assert again.receive_json()["seq"] == 1


@pytest.mark.parametrize(
    ("limit", "whose"),
    [
        ("SEAT_SOCKETS", "une place"),
        ("TABLE_SOCKETS", "une table"),
        ("SERVER_SOCKETS", "ce serveur"),
    ],
)
def test_a_refused_socket_is_told_which_limit(client, gm, player, monkeypatch, limit, whose):
    monkeypatch.setattr(limits, limit, 0)
    client.get(player.reply["seat_url"])
    address = f"/t/{gm.reply['id']}/{player.seat}/socket"
    with client.websocket_connect(address, headers={"Accept-Language": "fr"}) as page:
        reason = page.receive()["reason"]
    assert f"0 au plus pour {whose}" in reason
    assert len(reason.encode()) + 3 <= 123  # With four figures, in the room that a close has.


def test_a_client_that_stops_reading_is_dropped_and_catches_up(settings, dice, monkeypatch):
    monkeypatch.setattr(limits, "READER_SECONDS", 0.2)
    with loopback_listener() as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        with hosted(settings, dice, listener) as client:
            gm, heard = Caller.open_campaign(client, sample=False), []
            narrow = socket.socket()
            narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            narrow.connect(listener.getsockname())
            with (
                events(gm, 1, sock=narrow, max_queue=1) as stalled,
                pytest.raises(ConnectionClosed),
            ):
                said = [gm.do("chat.say", text="😀" * 4000) for _ in range(40)]
                time.sleep(1)
                while True:
                    heard.append(json.loads(stalled.recv(30))["seq"])
            assert len(heard) < len(said)
            with events(gm, heard[-1]) as again:
                heard += (json.loads(again.recv(30))["seq"] for _ in said[len(heard) :])
            assert heard == said
