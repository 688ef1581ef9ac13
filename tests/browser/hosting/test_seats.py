"""Getting a seat, keeping it, and losing it."""

import re

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from tests.helpers.browser.devices import HOME_NETWORK_NAME, live
from tests.helpers.browser.table import button, chat_box, drawer, en, fr, look, said, say
from tests.helpers.server.driver import HOST_KEY


def shared_link(page):
    return drawer(page).get_by_role("textbox", name=en("table.link"), exact=True)


def join(page, invite, name):
    page.goto(invite)
    page.get_by_label(en("lobby.your-name")).fill(name)
    button(page, en("lobby.join")).click()
    return live(page)


def expect_to_speak_as(page, name):
    say(live(page), f"I am {name}")
    expect(said(page, f"I am {name}")).to_contain_text(f"{name}: I am")


def test_a_removed_seat_leaves_the_table(devices, gm, player):
    page, guest = devices.sit(gm), devices.sit(player, phone=True)
    look(page, "drawer=invite")
    page.once("dialog", lambda question: question.accept())
    button(drawer(page), en("table.remove-seat", seat="Inès")).click()
    expect(guest.get_by_text(en("refusal.seat-removed"))).to_be_visible()
    expect(guest.locator("#table")).to_have_count(0)
    expect(drawer(page)).to_contain_text(en("table.seats.none"))


def test_i_already_play_here_gives_the_seat_back_once_the_gm_approves(devices, gm, milava):
    page, returning = devices.sit(gm), devices.blank()
    returning.goto(gm.reply["invite_url"])
    returning.get_by_role("link", name=en("lobby.claim")).click()
    returning.get_by_role("button", name="Inès").click()
    code = returning.locator("[data-waiting] .lobby-code").inner_text()
    request = page.get_by_role("alert").filter(has_text=code)
    button(request, en("table.claim.yes")).click()
    expect_to_speak_as(returning, "Inès")
    expect(returning.locator("#vitals")).to_contain_text("Milava")
    expect(request).to_have_count(0)


def test_a_personal_link_seats_another_browser(devices, gm, player):
    page, other = devices.sit(player, phone=True), devices.blank()
    look(page, "drawer=menu")
    button(drawer(page), en("table.personal-link")).click()
    link = shared_link(page).input_value()
    other.goto(link)
    expect_to_speak_as(other, "Inès")

    gm.invite("Noé")
    expect(drawer(page)).to_contain_text("Noé")
    expect(shared_link(page)).to_have_value(link)


def test_one_browser_switches_between_two_seats(devices, gm):
    page = join(devices.sit(gm), gm.reply["invite_url"], "Noé")
    expect_to_speak_as(page, "Noé")
    expect(page.locator("#order")).not_to_contain_text("Lookout")
    look(page, "drawer=menu")
    drawer(page).get_by_role("link", name=re.compile("^GM")).click()
    expect(page.locator("#order")).to_contain_text("Lookout")
    expect_to_speak_as(page, "GM")


def test_a_renewed_invite_replaces_the_old_one_and_unseats_nobody(devices, gm, player):
    page, guest = devices.sit(gm), devices.sit(player)
    look(page, "drawer=invite")
    old = shared_link(page).input_value()
    page.once("dialog", lambda question: question.accept())
    button(drawer(page), en("table.invite.renew")).click()
    expect(shared_link(page)).not_to_have_value(old)
    expect_to_speak_as(guest, "Inès")

    guest.goto(old)
    expect(guest.get_by_text(en("refusal.bad-invite"))).to_be_visible()
    expect_to_speak_as(join(guest, shared_link(page).input_value(), "Noé"), "Noé")


def test_the_language_switch_holds_for_pushes_and_refusals(devices, gm, player):
    page = devices.sit(player, language="en")
    look(page, "drawer=menu")
    drawer(page).get_by_role("link", name="Français").click()
    expect(chat_box(page)).to_have_attribute("placeholder", fr("table.chat"))
    live(page)
    gm.invite("Noé")
    expect(said(page, "Noé rejoint la table")).to_have_count(1)
    say(page, "/2d")
    expect(page.locator("#chat").get_by_role("alert")).to_contain_text("Ces dés")


class TestUnderASubPath:
    @pytest.fixture
    def base(self, listener):
        return f"http://{HOME_NETWORK_NAME}:{listener.getsockname()[1]}/jdr/"

    @pytest.fixture
    def settings(self, tmp_path, base):
        return Settings(data=tmp_path, host_key=HOST_KEY, public_url=base)

    def test_subpath_pages_assets_commands_and_the_socket_stay_under_it(self, devices, gm, base):
        for number in range(31):
            gm.do("chat.say", text=f"Line {number}.")
        page, asked = devices.blank(), []
        page.on("response", lambda response: asked.append((response.url, response.status)))
        page.on("websocket", lambda socket: asked.append(("http" + socket.url[2:], 101)))
        expect_to_speak_as(join(page, gm.reply["invite_url"], "Noé"), "Noé")
        button(page, en("table.earlier")).click()
        expect(said(page, "Line 0.")).to_have_count(1)
        look(page, "drawer=menu")
        button(drawer(page), en("table.personal-link")).click()
        assert shared_link(page).input_value().startswith(f"{base}seat/")
        drawer(page).get_by_role("link", name="Français").click()
        expect(chat_box(page)).to_have_attribute("placeholder", fr("table.chat"))
        assert [each for each in asked if not each[0].startswith(base) or each[1] >= 400] == []
