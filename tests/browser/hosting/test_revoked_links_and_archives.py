"""Links that have leaked, a name that is taken, and a campaign that changes servers."""

import re

from playwright.sync_api import expect

from tests.browser.hosting.test_bin_lock_and_host_pages import at_home
from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, fr, look, said, say
from tests.helpers.data.pictures import plain
from tests.helpers.server.driver import HOST_KEY


def agreeing(page):
    page.on("dialog", lambda question: question.accept())
    return page


def expect_signed_out(page):
    expect(page.get_by_text(fr("refusal.bad-token"))).to_be_visible()


def expect_to_be_heard(page):
    say(live(page), "Toujours là")
    expect(said(page, "Toujours là").last).to_be_attached()


def test_a_gm_revokes_their_links_and_stays_at_the_table(devices, gm):
    thief, page = devices.sit(gm, language="fr"), agreeing(devices.blank(language="fr"))
    page.goto(at_home(gm.reply["seat_url"]))
    look(live(page), "drawer=menu")
    button(drawer(page), fr("links.renew")).click()
    link = page.get_by_role("textbox").input_value()
    expect_signed_out(thief)
    page.get_by_role("link", name=fr("links.back")).click()
    expect_to_be_heard(page)
    thief.goto(link)
    live(thief)


def test_the_host_revokes_a_gms_links(devices, client, gm):
    thief, host = devices.sit(gm, language="fr"), agreeing(devices.blank(phone=True, language="fr"))
    host.goto(f"{client.base_url}/host?key={HOST_KEY}")
    host.get_by_role("link", name=fr("host.title")).click()
    button(host, fr("host.renew")).click()
    expect_signed_out(thief)
    host.get_by_role("link", name=fr("host.link.open")).click()
    live(host)


def test_a_player_whom_the_gm_has_signed_out_comes_back_by_their_name(devices, gm, player):
    page = agreeing(devices.sit(gm, language="fr"))
    phone = devices.sit(player, phone=True, language="fr")
    look(page, "drawer=invite")
    button(drawer(page), fr("links.end", seat="Inès")).click()
    expect_signed_out(phone)
    page.keyboard.press("Escape")

    phone.goto(gm.reply["invite_url"])
    phone.get_by_label(fr("lobby.your-name")).fill("ines")
    button(phone, fr("lobby.join")).click()
    button(phone, fr("lobby.claim")).click()
    button(page, fr("table.claim.yes")).click()
    live(phone)
    assert sorted(seat["name"] for seat in gm.get()["seats"]) == ["GM", "Inès"]


def test_a_campaign_moves_and_a_player_brings_their_notes(devices, client, gm, player):
    player.do("note.create", title="Mon plan", picture=player.upload(plain()))
    gm.invite("Malo").do("chat.say", text="Entre *nous*", to=player.seat)
    phone, page = devices.sit(player, phone=True, language="fr"), devices.blank(language="fr")
    look(phone, "drawer=menu")
    drawer(phone).get_by_role("button", name=fr("seat-archive.title")).click()
    with phone.expect_download() as taken:
        phone.get_by_role("link", name=fr("seat-archive.take")).click()

    page.goto(f"{client.base_url}/host?key={HOST_KEY}")
    export = {"name": "a.zip", "mimeType": "application/zip", "buffer": gm.fetch("/export").content}
    page.get_by_text(fr("lobby.import"), exact=True).click()
    page.get_by_label(fr("lobby.import.file")).set_input_files(export)
    button(page, fr("lobby.import.send")).click()
    expect(live(page).locator("#left-out")).to_contain_text("Inès, Malo")
    phone.goto(drawer(page).get_by_role("textbox").input_value())
    page.keyboard.press("Escape")

    phone.get_by_role("link", name=fr("lobby.claim")).click()
    phone.get_by_role("button", name="Inès").click()
    button(page, fr("table.claim.yes")).click()
    expect(live(phone).locator("#left-out")).to_be_visible()
    picker = phone.get_by_label(fr("seat-archive.bring"))
    picker.set_input_files(export)
    expect(drawer(phone)).to_contain_text(fr("refusal.archive.of-a-campaign"))
    picker.set_input_files(taken.value.path())
    expect(phone.locator("#toast")).to_contain_text(re.compile("1 note et 1 aparté"))
    expect(phone.locator("#left-out")).to_have_count(0)
    phone.keyboard.press("Escape")
    look(phone, "tab=notes")
    expect(phone.locator("#own-notes")).to_contain_text("Mon plan")
    look(phone, "tab=journal")
    expect(said(phone, "Entre nous")).to_contain_text(fr("seat-archive.quoted"))
    expect(said(page, "Entre nous")).to_have_count(0)
