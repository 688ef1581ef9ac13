"""Several seats play at once on a real server, whose threads are switched as often as can be."""

import json
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import httpx
import pytest
from websockets.sync.client import connect

from app.live.snapshot import Snapshot
from app.web.table.updater import PageUpdater
from app.world.campaign import Campaign
from app.world.journal.change import apply
from tests.helpers.server.driver import TLS, Caller
from tests.helpers.server.threaded import hosted, loopback_listener

ROUNDS = 12
SECRET = "Zorglub"


@pytest.fixture
def client(settings, dice):
    usual = sys.getswitchinterval()
    with loopback_listener() as listener, hosted(settings, dice, listener) as client:
        yield client
        sys.setswitchinterval(usual)


@pytest.fixture
def updaters(monkeypatch):
    """Those of the server, as they are opened."""
    opened = []

    def updater(*given):
        opened.append(PageUpdater(*given))
        return opened[-1]

    monkeypatch.setattr("app.web.table.routes.socket.PageUpdater", updater)
    return opened


def socket_to(seat, path, headers):
    address = str(seat.client.base_url.copy_with(scheme="ws").join(path))
    return connect(address, additional_headers=headers, proxy=None, max_size=None, max_queue=None)


def page_of(seat):
    cookie = f"tablee_seat_{seat.reply['campaign']}_{seat.seat}={seat.reply['token']}"
    return socket_to(seat, f"/t/{seat.reply['campaign']}/{seat.seat}/socket", {"Cookie": cookie})


def pushed(page):
    """The second pong comes after any push that was under way."""
    heard = []
    for _ in range(2):
        page.send("ping")
        while '"pong"' not in (message := page.recv(60)):
            heard.append(message)
    return heard


def any_command(seat, luck, is_gm):
    state, roll = seat.get(), luck.random()
    tokens = [token for scene in state["scenes"] for token in scene["tokens"]]
    if tokens and roll < 0.25:
        token, near = luck.choice(tokens), luck.choice(tokens)
        return {"type": "token.move", "token": token["id"], "x": near["x"] + 1, "y": near["y"]}
    if is_gm and tokens and roll < 0.4:
        return {"type": "token.hide", "tokens": [luck.choice(tokens)["id"]], "hidden": roll < 0.33}
    if is_gm and roll < 0.55:
        return {"type": "character.create", "name": SECRET, "side": "adversary", "hidden": True}
    if is_gm and roll < 0.6:
        return {"type": "note.create", "title": SECRET, "text": SECRET}
    if roll < 0.75 or not (offers := seat.get("/offers")):
        return {"type": "journal.undo"}
    return luck.choice(offers)["command"]


def play(seat, seed, is_gm):
    """Returns all that it was told. Each command is sent twice, and a page comes and goes."""
    luck, told = random.Random(seed), []
    with httpx.Client(base_url=seat.client.base_url, timeout=60, verify=TLS) as client:
        seat = replace(seat, client=client)
        for round in range(ROUNDS):
            command, key = any_command(seat, luck, is_gm), f"{seed}-{round}"
            with ExitStack() as passing, ThreadPoolExecutor(2) as taps:
                if round % 4 == 0:
                    passing.enter_context(page_of(seat))
                sent = [taps.submit(seat.post, command, idempotency_key=key) for _ in range(2)]
            replies = [each.result() for each in sent]
            assert all(reply.status_code < 500 for reply in replies)
            assert len({reply.text for reply in replies if reply.is_success}) <= 1
            told += [replies[0].text, json.dumps(seat.get())]
    return told


def regions_of(updater):
    return {id: part.html.splitlines() for id, part in updater._sent.items()}


def test_nothing_leaks_and_pages_journal_and_state_agree(client, updaters, database):
    gm = Caller.open_campaign(client)
    players = [gm.invite(name) for name in ("Inès", "Noé")]
    for player, hero in zip(players, gm.heroes(), strict=False):
        gm.do("character.assign", character=hero["id"], seat=player.seat)
    gm.do("character.create", name=SECRET, side="adversary", hidden=True)
    gm.do("chat.say", text="Welcome")
    seats, listener = (gm, *players), players[0]
    with ExitStack() as stack:
        pages = [stack.enter_context(page_of(seat)) for seat in seats]
        events = stack.enter_context(
            socket_to(listener, f"{listener.path}/events", listener.headers)
        )
        following, start = list(updaters), gm.get()["seq"]
        sys.setswitchinterval(1e-5)
        with ThreadPoolExecutor(4) as threads:
            told = list(threads.map(play, (*seats, gm), range(4), (True, False, False, True)))
        last = gm.do("chat.say", text="The end")
        heard = [json.loads(events.recv(60))]
        while heard[-1]["seq"] < last:
            heard.append(json.loads(events.recv(60)))
        shown = [pushed(page) for page in pages]

        assert last > start + ROUNDS
        assert SECRET in "".join(shown[0])
        assert SECRET not in str((told[1:3], shown[1:], heard))
        assert [each["seq"] for each in heard] == sorted({each["seq"] for each in heard})

        room = following[0].room
        lived_in, room.now = room.now, Snapshot.load(database, room.id)
        for seat, followed in zip(seats, following, strict=True):
            with page_of(seat) as fresh:
                pushed(fresh)
                assert regions_of(followed) == regions_of(updaters[-1])

    replayed = Campaign(room.id)
    for entry in reversed(list(room.journal.newest_first())):
        replayed = apply(replayed, entry.changes).but(seq=entry.seq)
    assert replayed == room.campaign == lived_in.campaign
