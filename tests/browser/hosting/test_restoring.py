"""A page that stays open while the host puts a backup back."""

import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from app.cli.backups import back_up, restore_backup
from tests.helpers.browser.devices import caught_up
from tests.helpers.browser.table import chat_box, said, say
from tests.helpers.server.threaded import hosted


class Host:
    """Runs the server at one address, and can stop it for a restore."""

    def __init__(self, settings, dice, listener, backup):
        self._settings, self._dice, self._backup = settings, dice, backup
        self._address, self._running = listener.getsockname(), ExitStack()
        self._start(listener)

    def back_up(self):
        back_up(self._settings, self._backup)

    def restore(self, *seats):
        self.stop()
        restore_backup(self._settings, self._backup)
        self._start(socket.create_server(self._address))
        for seat in seats:
            seat.client = self.client

    def stop(self):
        self._running.close()

    def _start(self, listener):
        self.client = self._running.enter_context(hosted(self._settings, self._dice, listener))


@pytest.fixture
def host(settings, dice, listener, tmp_path):
    yield (host := Host(settings, dice, listener, tmp_path / "evening.zip"))
    host.stop()


@pytest.fixture
def client(host):
    return host.client


def test_four_identical_rolls_after_a_restore_are_four_rolls(devices, gm, player, host):
    page = devices.sit(player)
    page.clock.install()
    host.back_up()
    for number in range(6):
        say(page, f"Lost {number}")
        expect(chat_box(page)).to_have_value("")

    host.restore(gm)
    expect(said(page, "Lost")).to_have_count(0)
    for count in range(1, 5):
        say(page, "/r 3d20")
        expect(said(page, "3d20")).to_have_count(count)
        expect(chat_box(page)).to_have_value("")
        page.clock.fast_forward(500)


@pytest.mark.parametrize("since", [1, 2, 5], ids=["behind", "level", "ahead"])
def test_the_journal_follows_however_far_the_restored_campaign_has_got(
    devices, gm, player, host, since
):
    page = devices.sit(player)
    gm.do("chat.say", text="Kept")
    host.back_up()
    for number in range(2):
        caught_up(page, gm.do("chat.say", text=f"Lost {number}"))

    page.context.set_offline(True)
    host.restore(gm)
    for words in (fresh := [f"Fresh {number}" for number in range(since)]):
        gm.do("chat.say", text=words)
    page.context.set_offline(False)
    expect(said(page, "Fresh")).to_contain_text(fresh)
    expect(said(page, "Lost")).to_have_count(0)
    expect(said(page, "Kept")).to_have_count(1)
