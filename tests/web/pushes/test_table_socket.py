"""The page's socket and its command route, as a program that is no browser meets them."""

import html
import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from app.games import GAMES
from app.referee.command_registry import command_types
from app.web.http.sockets import SEAT_REMOVED
from app.web.table.drawers import DRAWERS, GM_DRAWERS

ORIGIN = {"Origin": "http://testserver"}
sharing_a_server = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def sign_in(seat):
    return seat.client.get(seat.reply["seat_url"]).headers["location"]


def socket_address(seat):
    page = seat.client.get(sign_in(seat)).text
    return html.unescape(re.search(r'hx-ws:connect="([^"]+)"', page)[1])


def read_until(socket, words):
    for _ in range(100):
        if words in (message := socket.receive_text()):
            return message
    raise AssertionError(f"{words} never came")


def test_the_socket_address_works_as_written_and_carries_chat(client, gm, player):
    address = socket_address(player)
    gm.do("chat.say", text="Before the socket")
    with client.websocket_connect(address, headers=ORIGIN) as socket:
        assert socket.receive_text().count("Before the socket") == 1
        gm.do("chat.say", text="After the socket")
        message = socket.receive_text()
    assert "After the socket" in message and "Before the socket" not in message


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://testserver:81", "null"])
def test_another_origin_gets_neither_the_socket_nor_a_command(client, gm, origin):
    address, before = socket_address(gm), gm.get()
    with (
        pytest.raises(WebSocketDenialResponse) as denial,
        client.websocket_connect(address, headers={"Origin": origin}),
    ):
        pass
    assert denial.value.status_code == 403
    body = {"command": '{"type": "fight.end"}'}
    reply = client.post(f"{sign_in(gm)}/commands", data=body, headers={"Origin": origin})
    assert reply.status_code == 403
    assert gm.get() == before


def test_a_socket_without_its_cookie_is_closed_for_good(client, player):
    address = socket_address(player)
    client.cookies.clear()
    with (
        client.websocket_connect(address, headers=ORIGIN) as socket,
        pytest.raises(WebSocketDisconnect) as closed,
    ):
        socket.receive_text()
    assert closed.value.code == SEAT_REMOVED


def test_a_page_from_the_future_gets_the_whole_journal_again(client, gm):
    with client.websocket_connect(f"{sign_in(gm)}/socket?after=9999", headers=ORIGIN) as socket:
        assert 'id="feed" hx-swap-oob="outerMorph"' in socket.receive_text()


def test_an_open_question_names_whoever_must_answer_it_now(client, gm, player):
    question = gm.play_until_asked()
    with client.websocket_connect(socket_address(gm), headers=ORIGIN) as socket:
        socket.receive_text()
        gm.do("character.assign", character=question["character"], seat=player.seat)
        assert "Waiting for Inès" in socket.receive_text()
        player.do("seat.edit", name="Noé")
        assert "Waiting for Noé" in socket.receive_text()


ODD_VALUES = ["", "-1", "9" * 5000, "NaN", "1e999", "٣", "²", "../menu", "\x00", "{}", "true"]
OPTION_NAMES = [
    "modifier", "prediction[]", "prediction", "weapon", "flaw", "target", "character", "zone?",
    "skill", "type", "override", "design.kind", "attacks.0", "attacks", "a.0.b", "0", ".", "[]",
]  # fmt: skip
MANGLED_MESSAGES = [
    "", "{", "null", "[]", "7", "9" * 5000, "[" * 20_000, '{"tab": NaN}', '{"tab": "nowhere"}',
    '{"subject": "\\ud800"}', '{"bar": {"a": 1}}', '{"bar": [["a"]]}', '{"drawer": "../table"}',
]  # fmt: skip


def mangled_focuses(gm):
    hero = gm.heroes()[0]["id"]
    for drawer in (*DRAWERS, *GM_DRAWERS):
        for subject in ("", "0", "1", "٣", "9" * 100, hero, gm.seat):
            yield {"drawer": drawer, "subject": subject}
    offers = ("ruines.check", "ruines.move", "ruines.opposed", "ruines.onslaught")
    for turn, name in enumerate(OPTION_NAMES * 3):
        filled = [[name, ODD_VALUES[turn % len(ODD_VALUES)]]]
        options = {"character": hero, "bar": filled, "form": filled}
        yield {"drawer": "offer", "subject": offers[turn % len(offers)], **options}
    for value in ODD_VALUES:
        yield {"drawer": "card", "subject": hero, "form": [["design.kind", value]]}
        yield {"tab": "sheets", "character": value, "target": value, "preview": value}


def test_mangled_messages_leave_the_socket_working(client, gm):
    with client.websocket_connect(socket_address(gm), headers=ORIGIN) as socket:
        socket.send_bytes(b"\xff")
        for message in (*MANGLED_MESSAGES, *map(json.dumps, mangled_focuses(gm))):
            socket.send_text(message)
            socket.send_text("ping")
            read_until(socket, '"pong"')
        gm.do("chat.say", text="Still listening")
        assert read_until(socket, "Still listening")


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (b"", "application/x-www-form-urlencoded"),
        (b"command=%ff%fe", "application/x-www-form-urlencoded"),
        (b"command=[]", "application/x-www-form-urlencoded"),
        (b"command=" + b"[" * 50_000, "application/x-www-form-urlencoded"),
        (b'command={"type":["chat.say"],"only":[{}]}&a=1', "application/x-www-form-urlencoded"),
        (b'command={"type":"chat.say","text":"\\ud800"}', "application/x-www-form-urlencoded"),
        (b'command={"type":"token.move","x":NaN}', "application/x-www-form-urlencoded"),
        (b"a=1&" * 5000, "application/x-www-form-urlencoded"),
        (b"command=" + b"x" * 1_100_000, "application/x-www-form-urlencoded"),
        (b'{"type": "fight.end"}', "application/json"),
        (b"--x\r\nbroken", "multipart/form-data; boundary=x"),
        (b"no boundary", "multipart/form-data"),
    ],
    ids=range(12),
)
def test_a_mangled_post_gets_a_message_and_changes_nothing(client, gm, body, kind):
    before = gm.get()
    reply = client.post(f"{sign_in(gm)}/commands", content=body, headers={"Content-Type": kind})
    assert reply.is_client_error and reply.json()["message"]
    assert gm.get() == before


@sharing_a_server
@given(data=st.data())
def test_mangled_fields_never_break_the_server(client, gm, data):
    type, kind = data.draw(st.sampled_from(sorted(command_types(GAMES["ruines"]).items())))
    state = gm.get()
    ids = st.sampled_from(range(len(state["characters"])))
    values = st.sampled_from([*ODD_VALUES, "1"]) | ids.map(lambda n: state["characters"][n]["id"])
    endings = st.sampled_from(["", "", "", "[]", "?", ".0", ".0.kind", ".a.b"])
    fields = {name + data.draw(endings): data.draw(values) for name in kind.model_fields}
    body = {"command": json.dumps({"type": type}), **fields}
    reply = client.post(f"{sign_in(gm)}/commands", data=body)
    assert reply.is_success or (reply.json()["message"] and gm.get() == state)
