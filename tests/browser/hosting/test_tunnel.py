"""With stand-ins for `cloudflared` and the DNS: nothing here leaves this machine."""

import pytest
from playwright.sync_api import expect

from app.hosting.tunnel import cloudflared
from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, en, look
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.host import sign_in_host
from tests.helpers.services.cloudflare import BACK, LOST, NAME, PUBLIC, fake_cloudflare


@pytest.fixture(autouse=True)
def cloudflare(tmp_path, monkeypatch):
    with fake_cloudflare(tmp_path, monkeypatch) as cloudflare:
        yield cloudflare


@pytest.fixture
def page(devices, client, gm):
    page = devices.sit(gm)
    page.goto(f"{client.base_url}/host?key={HOST_KEY}")
    page.goto(gm.reply["seat_url"])
    look(live(page), "drawer=invite")
    return page


def test_the_invite_has_the_tunnels_address_while_it_works(page, client, gm, cloudflare):
    link, invite = drawer(page).get_by_role("textbox"), f"/join/{gm.reply['invite']}"
    button(page, en("tunnel.start")).click()
    expect(link).to_have_value(PUBLIC + invite)

    through = {"Host": NAME, "X-Forwarded-Proto": "https", "Origin": PUBLIC}
    joined = client.post(cloudflare.started()[1] + invite, data={"name": "Inès"}, headers=through)
    assert joined.status_code == 303 and "Secure" in joined.headers["set-cookie"]

    cloudflare.say(LOST)
    expect(drawer(page)).to_contain_text(en("tunnel.lost"))
    expect(link).to_have_value(gm.reply["invite_url"])
    cloudflare.say(BACK)
    expect(drawer(page)).to_contain_text(en("tunnel.on"))
    expect(link).to_have_value(PUBLIC + invite)

    button(page, en("tunnel.stop")).click()
    expect(link).to_have_value(gm.reply["invite_url"])
    assert cloudflare.has_ended()


def test_each_way_to_fail_says_what_to_do(page, cloudflare, monkeypatch):
    notes, notice = cloudflare.notes, page.locator("#tunnel").get_by_role("alert")
    (notes / "offline").touch()
    button(page, en("tunnel.start")).click()
    expect(notice).to_contain_text("no such host")

    (notes / "offline").rename(notes / "blocked")
    monkeypatch.setattr(cloudflared, "TIMEOUT_SECONDS", 1)
    button(page, en("tunnel.start")).click()
    expect(notice).to_have_text(f"{en('tunnel.failed')} {en('tunnel.failed.how')}")
    assert cloudflare.has_ended()

    monkeypatch.setenv("PATH", str(notes))
    button(page, en("tunnel.start")).click()
    expect(notice).to_contain_text("brew install cloudflared")


def test_a_killed_server_leaves_no_tunnel_open(serve, cloudflare):
    (cloudflare.notes / "blocked").touch()  # Or that process would ask the real DNS for the name.
    server = serve("--data", cloudflare.notes / "data", "--port", "0", TABLEE_HOST_KEY=HOST_KEY)
    gm = Caller.open_campaign(server.client)
    sign_in_host(server.client)
    table = server.client.get(gm.reply["seat_url"]).headers["location"]
    server.client.post(f"{table}/tunnel").raise_for_status()
    cloudflare.started()
    server.kill()
    assert cloudflare.has_ended()
