import ifaddr
import pytest
from starlette.requests import HTTPConnection

from app.hosting.addresses import Addresses
from app.hosting.network import Reach, home_adapters, lan_address, reach_of
from app.settings import Settings
from app.web.rendering.qr import qr_code


@pytest.fixture
def adapters(monkeypatch):
    def plug(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug


@pytest.mark.parametrize(
    ("options", "browsed", "link"),
    [
        ({}, "localhost:8000", "http://localhost:8000/x"),
        ({"host": "0.0.0.0"}, "localhost:8000", "http://192.168.1.20:8000/x"),
        ({"host": "0.0.0.0"}, "127.0.0.1:8000", "http://192.168.1.20:8000/x"),
        ({"host": "::"}, "[::1]:8000", "http://192.168.1.20:8000/x"),
        ({"host": "0.0.0.0"}, "attic.local", "http://attic.local/x"),
        ({"host": "0.0.0.0", "public_url": "https://a.test/b"}, "localhost", "https://a.test/b/x"),
        ({}, "a.test; script-src *", "http://localhost/x"),
    ],
)
def test_a_shared_link_works_on_another_device(adapters, options, browsed, link):
    adapters(lo="127.0.0.1", wlan0="192.168.1.20")
    scope = {"type": "http", "scheme": "http", "headers": [(b"host", browsed.encode())]}
    assert Addresses(Settings(**options)).shared_link(HTTPConnection(scope), "/x") == link


def test_the_lan_address_is_a_real_adapters(adapters):
    adapters(lo="127.0.0.1", virbr0="192.168.122.1", docker0="172.17.0.1", eth0="10.0.0.7")
    assert lan_address() == "10.0.0.7"
    adapters(lo="127.0.0.1", eth0="169.254.3.4")
    assert lan_address() is None


def test_a_public_address_is_on_no_home_network(adapters):
    adapters(eth0="93.184.215.14", wg0="10.2.0.2", wlan0="172.20.10.2")
    assert home_adapters() == [("172.20.10.2", False), ("10.2.0.2", True)]


@pytest.mark.parametrize(
    ("reach", "hosts"),
    [
        (Reach.MACHINE, ["localhost:8000", "127.0.0.1", "[::1]:8000", "a.localhost", "0.0.0.0"]),
        (Reach.NETWORK, ["192.168.1.20:8000", "10.0.0.7", "[fd00::2]", "attic", "attic.local"]),
        (Reach.ANYONE, ["example.org", "93.184.215.14:8000"]),
    ],
)
def test_who_can_reach_a_link(reach, hosts):
    assert {reach_of(f"http://{host}/join/x") for host in hosts} == {reach}


def test_a_qr_code_needs_no_inline_style():
    svg = qr_code("http://192.168.1.20:8000/join/x", title="<b>")
    assert svg.startswith("<svg viewBox=") and "style" not in svg and "<b>" not in svg
