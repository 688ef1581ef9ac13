"""The host's Invite drawer on a real server. Loopback addresses stand for the home network."""

import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
from websockets.sync.client import connect

from app.hosting import home_network
from app.hosting.listeners import listening_socket
from app.hosting.network import Adapter
from tests.helpers.dice import LoadedDice
from tests.helpers.server.driver import Caller, eventually
from tests.helpers.server.host import sign_in_host
from tests.helpers.server.threaded import hosted

WIFI, CABLE = "127.0.0.2", "127.0.0.3"


def fake_adapters(monkeypatch) -> list[Adapter]:
    """The machine's adapters, for a test to change."""
    adapters = [Adapter(WIFI, is_virtual=False)]
    monkeypatch.setattr(home_network, "home_adapters", adapters.copy)
    monkeypatch.setattr(home_network, "WATCH_SECONDS", 0.05)
    return adapters


def is_listening(origin: str) -> bool:
    address = httpx.URL(origin)
    with socket.socket() as probe:
        return probe.connect_ex((address.host, address.port)) == 0


@dataclass
class Host:
    gm: Caller

    @property
    def table(self) -> str:
        return f"/t/{self.gm.reply['campaign']}/{self.gm.seat}"

    def at(self, address: str) -> str:
        return f"http://{address}:{self.gm.client.base_url.port}"

    def press(self, method: str, what: str, at: str = "", **query: str) -> httpx.Response:
        cookies = "; ".join(f"{each.name}={each.value}" for each in self.gm.client.cookies.jar)
        address = f"{at}{self.table}/{what}"
        return self.gm.client.request(method, address, params=query, headers={"Cookie": cookies})

    def drawer(self) -> str:
        return self.gm.client.get(self.table, params={"drawer": "invite"}).raise_for_status().text

    def stage(self, of: str) -> str:
        return re.search(f'id="{of}" class="stack" data-stage="(\\w+)"', self.drawer())[1]

    def sees(self, of: str, stage: str) -> bool:
        return eventually(lambda: self.stage(of) == stage)

    def invites_to(self) -> str:
        return re.search(r'readonly value="(.*?)/join/', self.drawer())[1]

    def socket(self, origin: str):
        address = f"ws{origin.removeprefix('http')}{self.gm.path}/events?after=0"
        return connect(address, additional_headers=self.gm.headers, proxy=None)


@contextmanager
def hosting(settings, address: str = "127.0.0.1", port: int = 0) -> Iterator[Host]:
    with listening_socket(address, port) as first, hosted(settings, LoadedDice(), first) as client:
        gm = Caller.open_campaign(client, sample=False)
        sign_in_host(client)
        client.get(f"/seat/{gm.reply['token']}")
        yield Host(gm)
