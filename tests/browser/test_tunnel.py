"""With a stand-in for `cloudflared`: nothing here leaves this machine."""

import os

import psutil
import pytest
from playwright.sync_api import expect

from app.web import tunnel
from tests.browser.devices import live
from tests.browser.table import button, drawer, en, look
from tests.hosts import sign_in_host
from tests.serving import HOST_KEY, ROOT, Caller, eventually

PUBLIC = "https://ford-of-wolves.trycloudflare.com"


@pytest.fixture(autouse=True)
def notes(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{ROOT / 'tests/stand_ins'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("STAND_IN", str(tmp_path))
    return tmp_path


@pytest.fixture
def page(devices, client, gm):
    page = devices.sit(gm)
    page.goto(f"{client.base_url}/host?key={HOST_KEY}")
    page.goto(gm.reply["seat_url"])
    look(live(page), "drawer=invite")
    return page


def started(notes):
    id, _, options = eventually(
        lambda: (notes / "started").exists() and (notes / "started").read_text()
    ).partition(" ")
    return int(id), options.strip()


def has_ended(id):
    return eventually(lambda: not psutil.pid_exists(id))


def test_the_invite_takes_the_tunnels_address_until_it_is_stopped(page, client, gm, notes):
    link = drawer(page).get_by_role("textbox")
    button(page, en("tunnel.start")).click()
    expect(link).to_have_value(f"{PUBLIC}/join/{gm.reply['invite']}")
    id, options = started(notes)
    assert options == f"tunnel --no-autoupdate --url {client.base_url}"

    through = {
        "Host": PUBLIC.removeprefix("https://"),
        "X-Forwarded-Proto": "https",
        "Origin": PUBLIC,
    }
    joined = client.post(f"/join/{gm.reply['invite']}", data={"name": "Inès"}, headers=through)
    assert joined.status_code == 303 and "Secure" in joined.headers["set-cookie"]

    button(page, en("tunnel.stop")).click()
    expect(link).to_have_value(gm.reply["invite_url"])
    assert has_ended(id)


def test_each_way_to_fail_says_what_to_do(page, notes, monkeypatch):
    notice = drawer(page).get_by_role("alert").filter(has=page.locator("b"))
    (notes / "offline").touch()
    button(page, en("tunnel.start")).click()
    expect(notice).to_contain_text("no such host")

    (notes / "offline").rename(notes / "blocked")
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 1)
    button(page, en("tunnel.start")).click()
    expect(notice).to_have_text(f"{en('tunnel.failed')} {en('tunnel.failed.how')}")
    assert has_ended(started(notes)[0])

    monkeypatch.setenv("PATH", str(notes))
    button(page, en("tunnel.start")).click()
    expect(notice).to_contain_text("brew install cloudflared")


def test_a_killed_server_leaves_no_tunnel_open(serve, notes):
    server = serve("--data", notes / "data", "--port", "0", TABLEE_HOST_KEY=HOST_KEY)
    gm = Caller.open_campaign(server.client)
    sign_in_host(server.client)
    table = server.client.get(gm.reply["seat_url"]).headers["location"]
    server.client.post(f"{table}/tunnel").raise_for_status()
    id, _ = started(notes)
    server.kill()
    assert has_ended(id)
