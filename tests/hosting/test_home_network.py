"""Other loopback addresses stand for the machine's addresses on its networks."""

import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from app.hosting.network import Adapter
from app.settings import Settings
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.invite_drawer import (
    CABLE,
    WIFI,
    Host,
    fake_adapters,
    hosting,
    is_listening,
)


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    return fake_adapters(monkeypatch)


@pytest.fixture
def host(settings):
    with hosting(settings) as host:
        yield host


def test_it_is_closed_until_the_host_opens_it_and_can_be_opened_again(host):
    for _ in range(2):
        assert not is_listening(host.at(WIFI)) and host.invites_to() == host.at("127.0.0.1")
        host.press("POST", "network").raise_for_status()
        assert host.invites_to() == host.at(WIFI) and not is_listening(host.at(CABLE))
        invite = host.gm.client.get(f"{host.at(WIFI)}/join/{host.gm.reply['invite']}")
        assert "The Ford" in invite.text
        host.press("DELETE", "network").raise_for_status()


def test_closing_ends_the_connections_that_came_that_way_and_no_other(host):
    host.press("POST", "network")
    with (
        host.socket(host.at("127.0.0.1")) as own,
        host.socket(host.at(WIFI)) as players,
        socket.create_connection((WIFI, host.gm.client.base_url.port), timeout=30) as upload,
    ):
        upload.sendall(
            f"POST {host.gm.path}/commands HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n"
            f"Authorization: Bearer {host.gm.reply['token']}\r\n"
            "Content-Type: application/json\r\nExpect: 100-continue\r\n\r\n".encode()
        )
        assert b"100 Continue" in upload.recv(99)
        host.press("DELETE", "network").raise_for_status()
        assert upload.recv(99) == b""
        with pytest.raises(ConnectionClosed):
            while players.recv(30):
                pass
        assert own.ping().wait(30)


def test_a_host_who_came_by_it_cannot_shut_themselves_out(host, adapters):
    adapters.append(Adapter(CABLE, is_virtual=False))
    host.press("POST", "network")
    closing = host.press("DELETE", "network", host.at(WIFI))
    moving = host.press("POST", "network", host.at(WIFI), address=CABLE)
    assert (closing.status_code, moving.status_code) == (409, 409)
    assert "would be cut off" in closing.text and is_listening(host.at(WIFI))


def test_a_gm_who_is_not_the_host_can_neither_open_nor_close(host):
    with httpx.Client(base_url=host.gm.client.base_url, trust_env=False) as browser:
        browser.get(f"/seat/{host.gm.reply['token']}")
        guest = Host(Caller(browser, host.gm.reply))
        assert guest.press("POST", "network").status_code == 403
        assert not is_listening(host.at(WIFI))
        host.press("POST", "network")
        assert guest.press("DELETE", "network").status_code == 403
        assert guest.invites_to() == host.at(WIFI) and "/network" not in guest.drawer()


def test_a_double_tap_has_one_effect(host):
    with ThreadPoolExecutor() as taps:
        for method, stage in (("POST", "open"), ("DELETE", "closed")):
            replies = taps.map(host.press, [method] * 2, ["network"] * 2)
            assert [reply.status_code for reply in replies] == [204, 204]
            assert host.stage("home-network") == stage
            assert is_listening(host.at(WIFI)) == (stage == "open")


def test_a_restart_closes_it(settings):
    with hosting(settings) as host:
        host.press("POST", "network")
        origin = host.at(WIFI)
        assert is_listening(origin)
    assert not is_listening(origin)
    with hosting(settings, port=httpx.URL(origin).port) as host:
        assert host.stage("home-network") == "closed" and not is_listening(origin)


def test_with_no_network_it_says_so_and_offers_a_virtual_one_only_by_name(host, adapters):
    adapters[:] = [Adapter(CABLE, is_virtual=True)]
    host.press("POST", "network")
    assert "is on no home network" in host.drawer() and not is_listening(host.at(CABLE))
    assert f"Use {CABLE} instead" in host.drawer()


def test_a_port_that_is_taken_there_is_named(host):
    port = host.gm.client.base_url.port
    with socket.create_server((WIFI, port)):
        host.press("POST", "network")
    assert f"Another program is using port {port} at {WIFI}." in host.drawer()
    assert host.invites_to() == host.at("127.0.0.1")
    host.press("POST", "network")
    assert host.invites_to() == host.at(WIFI)


def test_the_host_can_choose_another_of_the_machines_addresses_and_nothing_else(host, adapters):
    adapters.append(Adapter(CABLE, is_virtual=False))
    host.press("POST", "network")
    host.press("POST", "network", address=CABLE).raise_for_status()
    assert is_listening(host.at(CABLE)) and not is_listening(host.at(WIFI))
    for wrong in ("127.0.0.9", "attic"):
        assert host.press("POST", "network", address=wrong).status_code == 409
    assert host.invites_to() == host.at(CABLE)


def test_it_follows_its_address_back_but_not_onto_another_network(host, adapters):
    host.press("POST", "network")
    adapters[:] = [Adapter(CABLE, is_virtual=False)]
    assert host.sees("home-network", "lost") and host.invites_to() == host.at("127.0.0.1")
    assert not is_listening(host.at(WIFI)) and not is_listening(host.at(CABLE))
    adapters[:] = [Adapter(WIFI, is_virtual=False)]
    assert host.sees("home-network", "open") and is_listening(host.at(WIFI))


@pytest.mark.parametrize(
    "options", [{"host": "0.0.0.0"}, {"host": "10.0.0.7"}, {"public_url": "http://attic.test"}]
)
def test_an_option_that_sets_the_address_is_not_overruled(tmp_path, options):
    with hosting(Settings(data=tmp_path, host_key=HOST_KEY, **options)) as host:
        assert host.press("POST", "network").status_code == 409
        host.press("DELETE", "network")
        assert host.stage("home-network") == "preset" and not is_listening(host.at(WIFI))
