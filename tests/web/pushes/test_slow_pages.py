"""A page that is slow to draw stays connected, and takes no more than its share of the workers."""

import asyncio
import json
import threading

import pytest
from starlette.requests import HTTPConnection

from app.i18n.language import language
from app.live.workers import pool
from app.web.table.routes import socket as page_socket
from app.web.table.updater import PageUpdater
from tests.live.test_room import until
from tests.web.pushes.test_table_socket import read_until, socket_address

PINGED = ["ping", {"scene": "any", "points": [[1, 1]]}]


@pytest.mark.parametrize("signals", [[], [PINGED]], ids=["ping", "signal"])
def test_a_page_hears_from_the_server_while_its_push_is_drawn(client, gm, monkeypatch, signals):
    begun, is_over, news = threading.Event(), threading.Event(), PageUpdater.news

    def slow(updater):
        begun.set()
        is_over.wait(30)
        return news(updater)

    monkeypatch.setattr(PageUpdater, "news", slow)
    monkeypatch.setattr(page_socket, "BUSY_SECONDS", 0.01)
    with client.websocket_connect(socket_address(gm)) as socket:
        assert begun.wait(30)
        for message in (*map(json.dumps, signals), "ping"):
            socket.send_text(message)
        heard = [socket.receive_text()]
        while heard[-1] != page_socket.BUSY and len(heard) < 2:  # The tokens may go first.
            heard.append(socket.receive_text())
        is_over.set()
        assert heard[-1] == page_socket.BUSY
        while (message := socket.receive_text()) == page_socket.BUSY:
            pass
        assert 'id="top"' in message
        monkeypatch.undo()
        assert read_until(socket, '"pong"')


@pytest.mark.anyio
async def test_a_page_that_leaves_keeps_its_turn_until_its_worker_is_free(room, caplog):
    order, is_over = [], threading.Event()

    def slow():
        order.append("begun")
        is_over.wait(60)
        order.append("ended")
        raise LookupError

    left = asyncio.create_task(room.draw(slow))
    await until(lambda: order)
    left.cancel()
    await asyncio.wait([left])
    following = asyncio.create_task(room.draw(lambda: order.append("next")))
    for _ in range(2):
        await room.read(int)
    is_over.set()
    await following
    assert order == ["begun", "ended", "next"]
    assert not caplog.records


@pytest.mark.anyio
async def test_the_menu_lists_other_tables_without_waiting_for_a_second_worker(client, monkeypatch):
    monkeypatch.setattr(pool, "THREADS", 1)
    rooms = client.app.state.site.rooms
    room, _ = await rooms.create("The Ford", "ruines", False, language("en"))
    _, token = await rooms.create("The Mill", "ruines", False, language("en"))
    scope = {
        "type": "websocket",
        "app": client.app,
        "path": "/",
        "query_string": b"drawer=menu",
        "headers": [(b"cookie", f"tablee_seat_mill={token}".encode())],
    }
    with room.relay.channel() as channel:
        updater = PageUpdater(
            HTTPConnection(scope), room, room.campaign.gm, channel, room.campaign.seq
        )
        assert "The Mill" in await asyncio.wait_for(room.draw(updater.news), 30)
