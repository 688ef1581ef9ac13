"""Pitfall: subpath. Behind a proxy that strips the prefix, and behind one that does not."""

import re

import pytest

from app.settings import Settings
from tests.helpers.server.driver import HOST_KEY

PUBLIC = "https://club.test/jdr"


@pytest.fixture
def settings(tmp_path):
    return Settings(data=tmp_path, host_key=HOST_KEY, public_url=f"{PUBLIC}/")


@pytest.fixture(params=["", "/jdr"], ids=["stripped", "kept"])
def proxied(request):
    """The path that reaches the server, for one that the browser asked for."""
    return lambda path: request.param + path.removeprefix("https://club.test").removeprefix("/jdr")


def test_links_take_the_public_address(gm):
    assert gm.reply["seat_url"].startswith(f"{PUBLIC}/seat/")
    assert gm.reply["invite_url"].startswith(f"{PUBLIC}/join/")


def test_every_address_of_a_page_is_under_the_prefix_and_works(client, gm, player, proxied):
    for page in ("/jdr/", gm.reply["invite_url"], "/jdr/nowhere"):
        addresses = re.findall(
            r'(?:href|src|action)="([^#"][^"]*)"', client.get(proxied(page)).text
        )
        assert addresses
        for address in addresses:
            assert address.startswith("/jdr/")
            reply = client.get(proxied(address))
            assert reply.is_success or reply.headers["location"].startswith("/jdr/")


def test_joining_sets_a_secure_cookie_for_the_prefix(client, gm, proxied):
    origin = {"Origin": "https://club.test"}
    reply = client.post(proxied(gm.reply["invite_url"]), data={"name": "Noé"}, headers=origin)
    assert reply.headers["location"].startswith("/jdr/t/")
    assert "Path=/jdr;" in reply.headers["set-cookie"] and "Secure" in reply.headers["set-cookie"]


def test_the_api_and_its_socket(client, gm, proxied):
    assert client.get(proxied("/jdr/api/v1/nowhere")).json()["code"] == "no-such-address"
    assert client.get(proxied("/jdr/api/v1/openapi.json")).json()["servers"] == [{"url": "/jdr"}]
    with client.websocket_connect(proxied(f"{gm.path}/events"), headers=gm.headers) as socket:
        assert socket.receive_json()["seq"] == 1


def test_the_prefix_is_a_whole_folder(client):
    assert client.get("/jdr").status_code == 200
    assert client.get("/jdrhealthz").status_code == 404
