"""The bin, the lock and the host's pages. Over plain HTTP, where a browser names no origin."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import HOME_NETWORK_NAME, live
from tests.helpers.browser.table import button, drawer, en, look, named, unit
from tests.helpers.server.driver import HOST_KEY


def at_home(address):
    return str(address).replace("127.0.0.1", HOME_NETWORK_NAME)


@pytest.fixture
def host(devices, client):
    page = devices.blank(phone=True)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(at_home(f"{client.base_url}/host?key={HOST_KEY}"))
    return page


def test_a_deleted_hero_comes_back_from_the_bin(devices, gm):
    page, milava = devices.sit(gm), named(gm, "Milava")["id"]
    gm.do("character.delete", character=milava)
    look(page, "drawer=menu")
    look(page, "drawer=bin")
    button(page, en("bin.restore")).click()
    expect(drawer(page)).to_contain_text(en("bin.empty"))
    expect(unit(page, milava)).to_have_count(1)


def test_a_locked_table_still_gives_a_seat_back(devices, gm, player):
    page, newcomer = devices.blank(), devices.blank(phone=True)
    page.goto(at_home(gm.reply["seat_url"]))
    look(live(page), "drawer=invite")
    with page.expect_response("**/commands"):
        page.get_by_label(en("table.lock")).check()
    with page.expect_response("**/invite") as renewed:
        page.once("dialog", lambda dialog: dialog.accept())
        button(page, en("table.invite.renew")).click()
    assert renewed.value.ok

    newcomer.goto(at_home(gm.get("/invite")["invite_url"]))
    expect(newcomer.get_by_role("status")).to_have_text(en("refusal.locked"))
    expect(newcomer.get_by_label(en("lobby.your-name"))).to_be_hidden()
    newcomer.get_by_role("link", name=en("lobby.claim")).click()
    newcomer.get_by_role("button", name="Inès").click()
    expect(newcomer.get_by_role("heading")).to_have_text(en("lobby.waiting"))


def test_the_host_undoes_a_deletion_and_brings_a_backup_back(devices, host, gm, player):
    watching = devices.sit(player)
    host.get_by_role("link", name=en("host.title")).click()
    button(host, en("host.backups.now")).click()
    button(host, en("host.link")).click()
    host.get_by_role("link", name=en("host.link.open")).click()
    look(live(host), "drawer=menu")
    look(host, "drawer=keeping")
    button(host, en("host.bin")).click()
    expect(watching.get_by_text(en("refusal.campaign-deleted"))).to_be_visible()

    host.get_by_role("link", name=en("host.title")).click()
    button(host, en("bin.restore")).click()
    expect(host.locator("#campaigns")).to_contain_text("The Ford")
    watching.reload()
    live(watching)

    host.get_by_role("link", name=en("host.backup.asked")).click()
    button(host, en("host.bring-back")).click()
    assert "The Ford (" in live(host).title()


def test_a_guest_starts_a_campaign_once_the_host_allows_it(devices, client, host):
    host.get_by_role("link", name=en("host.title")).click()
    host.get_by_label(en("host.policy.open")).check()
    button(host, en("host.policy.save")).click()
    expect(host.locator("#policy")).to_contain_text(en("host.policy.is-open"))

    guest = devices.blank()
    guest.goto(at_home(client.base_url))
    button(guest, en("lobby.new.sample")).click()
    look(live(guest), "drawer=invite")
    expect(drawer(guest)).to_contain_text(en("tunnel.ask-the-host"))
