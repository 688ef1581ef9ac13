"""Play leaves nothing that only the collector could free, and keeps no more as it goes on."""

import gc
import re
from collections import Counter
from contextlib import contextmanager

import pytest

from app.games import GAMES
from app.rules.odds import odds_of
from app.world import entity
from app.world.caching import recent
from tests.helpers.server.api_bot import ApiBot
from tests.helpers.server.driver import Caller
from tests.helpers.server.large_map import page_socket, pending

TABS = ("table", "sheets", "cards", "notes", "rules", "journal", "prepare", "campaign")


def ours(objects):
    """Less the store's: a server that has just started is checking its database meanwhile."""
    return Counter(
        kind.__qualname__
        for kind in map(type, objects)
        if re.match(r"app\.(?!store)", str(kind.__module__))
    )


@contextmanager
def collector_off():
    """Gives a function that counts what only the collector could free."""

    def garbage():
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        return ours(gc.garbage)

    gc.freeze()
    gc.disable()
    try:
        yield garbage
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        gc.enable()
        gc.unfreeze()


@pytest.mark.parametrize("game", GAMES)
def test_offers_actions_refusals_and_pages_make_no_cycle(client, game):
    bot = ApiBot(client, game)
    with collector_off() as garbage:
        with page_socket(bot.gm) as gm_page, page_socket(bot.guest) as guest_page:
            for tab in TABS:
                bot.play(1)
                for page in (gm_page, guest_page):
                    page.send_json({"tab": tab})
                    pending(page)
        bot.blunder()
        for seat in (bot.gm, bot.guest):
            assert client.get(seat.reply["seat_url"], follow_redirects=True).is_success
            assert seat.get() and seat.get("/journal")
        bot.gm.do("chat.say", text="What was drawn is out of date.")
        assert garbage() == {}


def test_a_table_that_is_let_go_is_freed_at_once(client):
    rooms = client.app.state.site.rooms
    with collector_off() as garbage:
        bot = ApiBot(client, "donjon")
        with page_socket(bot.gm) as page:
            bot.play(2)
            bot.blunder()
            pending(page)
        del page  # The test client's, which holds the request.
        assert bot.gm.get("/offers")
        rooms.unload_idle()
        rooms.unload_idle()
        assert rooms.in_memory() == []
        assert garbage() == {}


def test_characters_that_come_and_go_leave_nothing_behind(client, monkeypatch):
    """The caches are made small, to reach their bounds in few rounds."""
    monkeypatch.setattr(recent, "SPARE", 5)
    monkeypatch.setattr(entity, "MOST_PARSED", 5)
    gm = Caller.open_campaign(client, sample=False)

    def most_in(rounds):
        counts = []
        for _ in range(rounds):
            gm.do("character.create", name="Passer-by", side="adversary")
            gm.get("/offers")
            gm.do("journal.undo")
            odds_of.cache_clear()
            counts.append(ours(gc.get_objects()).total())
        return max(counts)

    with collector_off():
        assert 1.1 * most_in(40) >= most_in(60)
