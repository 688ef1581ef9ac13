"""What happens before a request reaches the app: its head's size, and the wait for it."""

import json
import socket
import time
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from app.settings import Settings
from app.web.http.protocol import BoundedHttp
from app.world import limits
from tests.helpers.server.driver import HOST_KEY, Caller, eventually
from tests.helpers.server.threaded import hosted, loopback_listener

HEALTH = b"GET /healthz HTTP/1.1\r\n\r\n"
PROXIES_IDLE_SECONDS = {"Caddy": 120, "cloudflared": 90, "nginx": 60}
"""How long each keeps an unused connection to a server, by default."""


@pytest.fixture
def client(tmp_path, dice):
    settings = Settings(data=tmp_path, host_key=HOST_KEY, public_url="http://tablee.test/jdr")
    with loopback_listener() as listener, hosted(settings, dice, listener) as client:
        yield client


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, sample=False)


@pytest.fixture
def dial(client):
    address = "127.0.0.1", client.base_url.port
    with ExitStack() as opened:
        yield lambda: opened.enter_context(socket.create_connection(address, timeout=30))


def answer(connection, request):
    connection.sendall(request)
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status, reply.read().decode()


def head(size, path="/healthz", *lines):
    start = "\r\n".join([f"GET {path} HTTP/1.1", *lines, "Cookie: a="])
    return start.encode().ljust(size - 4, b"x") + b"\r\n\r\n"


def events(gm, **headers):
    address = f"ws://127.0.0.1:{gm.client.base_url.port}{gm.path}/events"
    return connect(address, additional_headers=gm.headers | headers, proxy=None)


@pytest.mark.parametrize(
    ("size", "status"), [(131_072, 200), (131_073, 431), (250_000, 431), (5_000_000, 431)]
)
def test_a_head_is_held_to_its_limit_to_the_byte(dial, size, status):
    used = dial()
    answer(used, HEALTH)
    assert [answer(each, head(size))[0] for each in (dial(), used)] == [status, status]


def test_a_long_head_is_refused_in_the_callers_words(dial):
    french = "Les en-têtes de la requête sont trop longs\xa0: 131072 octets au plus"
    asked = "Accept-Language: fr"
    assert answer(dial(), head(250_000, "/jdr/", asked))[1].startswith(french)
    script = answer(dial(), head(250_000, "/jdr/", asked, "Accept: application/json"))[1]
    assert json.loads(script)["message"].startswith(french)
    program = json.loads(answer(dial(), head(250_000, "/jdr/api/v1/games"))[1])
    assert program["code"] == "headers-too-long" and "131072 bytes" in program["detail"]


def test_a_head_is_refused_before_its_end(dial):
    assert answer(dial(), head(limits.HEADER_BYTES + 5)[:-4])[0] == 431


def test_a_long_address_is_told_its_limit(dial):
    def ask(size):
        return answer(dial(), head(100_000, "/healthz?".ljust(size, "x")))

    assert ask(65_535)[0] == 200
    assert ask(65_536) == (414, "The address is too long: 65535 bytes at most.")


def test_headers_after_a_body_are_bounded_too(dial):
    start = b"POST /api/v1/join HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n0\r\nX: "
    with pytest.raises(ConnectionError):
        answer(dial(), start + b"x" * 1_000_000)


def test_a_socket_takes_the_heads_that_a_page_takes(gm):
    many = {f"X-{number}": "a" for number in range(200)}
    with events(gm, Cookie="a=" + "x" * 120_000, **many) as opened:
        assert json.loads(opened.recv(30))["seq"] == 1
    with pytest.raises(InvalidStatus) as refused, events(gm, Cookie="a=" + "x" * 140_000):
        pass
    reply = refused.value.response
    assert (reply.status_code, json.loads(reply.body)["code"]) == (431, "headers-too-long")


def test_a_long_message_closes_its_socket_and_is_told_its_limit(gm):
    with (
        events(gm, **{"Accept-Language": "fr"}) as opened,
        pytest.raises(ConnectionClosed) as closed,
    ):
        opened.recv(30)
        opened.send("x" * (limits.FRAME_BYTES + 1))
        opened.recv(30)
    assert closed.value.rcvd.code == 1009
    assert closed.value.rcvd.reason == "Le message est trop long\xa0: 65536 octets au plus."


def test_a_request_that_stalls_is_ended(dial, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.1)
    (half := dial()).sendall(b"GET / HT")
    assert half.recv(1) == b""
    status, body = answer(dial(), b"POST /api/v1/join HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
    assert (status, json.loads(body)["code"]) == (408, "too-slow") and "60 seconds" in body


@pytest.mark.parametrize("is_used", [False, True])
def test_a_proxy_gives_up_an_idle_connection_before_the_server_does(dial, monkeypatch, is_used):
    made, original = [], BoundedHttp.connection_made

    def noted(protocol, transport):
        original(protocol, transport)
        made.append(protocol)

    monkeypatch.setattr(BoundedHttp, "connection_made", noted)
    start, connection = time.monotonic(), dial()
    if is_used:
        answer(connection, HEALTH)
    timer = eventually(lambda: made and not made[0].tasks and made[0].timeout_keep_alive_task)
    assert timer.when() - start > max(PROXIES_IDLE_SECONDS.values())


def test_idle_connections_are_closed_in_the_end(dial, monkeypatch):
    early = dial()
    assert answer(early, b"POST /nowhere HTTP/1.1\r\nContent-Length: 1\r\n\r\n")[0] == 404
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.1)
    early.sendall(b"x")  # The end of a request that has had its reply.
    assert early.recv(1) == dial().recv(1) == b""


def test_the_longest_idle_connection_makes_way_and_no_busy_one_does(gm, dial, monkeypatch):
    with events(gm) as opened:
        (busy := dial()).sendall(b"POST /api/v1/join HTTP/1.1\r\nContent-Length: 2\r\n\r\n{")
        gm.get()
        monkeypatch.setattr(limits, "IDLE_CONNECTIONS", 3)
        idle = []
        for _ in range(6):
            idle.append(dial())
            answer(idle[-1], HEALTH)
        assert [each.recv(1) for each in idle[:3]] == [b""] * 3
        assert [answer(each, HEALTH)[0] for each in idle[3:]] == [200] * 3
        assert answer(busy, b"}")[0] == 422
        assert opened.ping().wait(30)
