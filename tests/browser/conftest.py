"""Here `client`, and so `gm` and `player`, talk to a real server, whose `dice` can be loaded."""

import os
import socket
from collections.abc import Iterator

import httpx
import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from app.settings import Settings
from tests.helpers.browser.devices import HOME_NETWORK_NAME, PATIENCE_MS, Devices
from tests.helpers.browser.table import named
from tests.helpers.dice import LoadedDice
from tests.helpers.server.driver import Caller
from tests.helpers.server.threaded import hosted, loopback_listener
from tests.programs.debian import NODE_LAUNCHER
from tests.programs.search import CHROMIUM, executable

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    rules = f"MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"
    if NODE_LAUNCHER.exists():
        os.environ["PLAYWRIGHT_NODEJS_PATH"] = str(NODE_LAUNCHER)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=executable(CHROMIUM),
            args=[f"--host-resolver-rules={rules}", "--no-proxy-server"],
        )
        yield browser
        browser.close()


@pytest.fixture
def listener() -> Iterator[socket.socket]:
    with loopback_listener() as listener:
        yield listener


@pytest.fixture
def client(settings: Settings, dice: LoadedDice, listener: socket.socket) -> Iterator[httpx.Client]:
    with hosted(settings, dice, listener) as client:
        yield client


@pytest.fixture
def devices(browser: Browser) -> Iterator[Devices]:
    """Fails the test on any script error, or breach of the content security policy."""
    devices = Devices(browser)
    yield devices
    devices.close()
    assert not devices.faults, "\n".join(devices.faults)


@pytest.fixture
def milava(gm: Caller, player: Caller) -> str:
    """The id of the sample's swordswoman, whom `player` plays."""
    hero = named(gm, "Milava")["id"]
    player.do("character.pick", character=hero)
    return hero
