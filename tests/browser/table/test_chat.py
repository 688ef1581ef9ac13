"""The journal column, by taps and keys."""

import re

from playwright.sync_api import expect

from app.web.journal.feed import MOST_READ, PAGE
from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, chat_box, en, fr, said, say

COUNT_SOUNDS = """() => {
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = () => window.sounds++;
}"""
NOTE_TUMBLES = """() => {
  window.tumbles = 0;
  document.onanimationstart = ({ animationName }) => (window.tumbles += animationName === "tumble");
}"""


def test_a_latecomer_on_a_phone_reads_the_pins_then_rolls_by_taps(devices, gm, player, dice):
    gm.do("journal.pin", action=gm.do("chat.say", text="Le pont est coupé"))
    page = devices.sit(player, phone=True, language="fr")
    expect(page.locator("#moments").get_by_text("Le pont est coupé")).to_be_in_viewport()
    page.reload()
    live(page)
    expect(page.locator("#moments").get_by_text("Le pont est coupé")).to_be_hidden()

    button(page, fr("chat.tray")).tap()
    for key in ("d6", "+1", "d6", "d4", "−1", "−1"):
        button(page, key).tap()
    expect(chat_box(page)).to_have_value("/r 2d6 + 1d4 - 1")
    expect(page.locator("#forecast")).to_contain_text("De 2 à 15, 8,5 en moyenne")
    button(page, fr("chat.settings")).tap()
    page.get_by_label(fr("chat.save.name")).fill("Hache")
    button(page, fr("chat.save")).tap()
    page.evaluate(COUNT_SOUNDS)
    page.get_by_label(fr("chat.habit.sound"), exact=True).check()
    page.wait_for_function("() => window.sounds > 0")
    page.evaluate(NOTE_TUMBLES)
    gm.do("dice.roll", expr="2d8")
    page.wait_for_function("() => window.tumbles === 2")
    page.get_by_label(fr("chat.habit.tumble")).uncheck()

    page.evaluate(COUNT_SOUNDS)
    dice.load(6, 5, 4)
    button(page, "Hache").tap()
    expect(said(page, "Hache").locator(".total")).to_have_text("14")
    page.wait_for_function("() => window.sounds > 0")

    page.get_by_label(fr("table.say-to")).select_option("blind")
    button(page, "Hache").tap()
    expect(said(page, fr("chat.blind"))).to_have_count(1)
    expect(said(page, "Hache").locator(".total")).to_have_count(1)
    assert page.evaluate("window.tumbles") == 2


def test_a_long_message_is_kept_and_a_search_reads_far_back(devices, gm, player, milava):
    gm.do("chat.say", text="Mon épée rouille")
    for _ in range(MOST_READ * PAGE):
        gm.do("seat.edit", quiet=True)
    page = devices.sit(player, language="fr")
    say(page, "é" * 4001)
    expect(page.locator("#chat").get_by_role("alert")).to_contain_text("4000 caractères")
    expect(chat_box(page)).to_have_value("é" * 4001)
    chat_box(page).press("Backspace")
    expect(page.locator("#chat")).not_to_contain_text("4000 caractères")

    page.get_by_label(fr("chat.voice")).select_option(milava)
    chat_box(page).fill("Mon épée")
    chat_box(page).press("Shift+Enter")
    chat_box(page).press_sequentially("**brille**\n")
    expect(said(page, "Mon épée").locator("b, br + strong")).to_have_text(["Milava", "brille"])

    button(page, fr("chat.search")).click()
    page.get_by_role("searchbox", name=fr("chat.search")).fill("MON EPEE")
    expect(page.locator("#feed > li:visible")).to_have_text(
        [re.compile("rouille"), re.compile("brille")]
    )
    button(page, fr("chat.search")).click()
    expect(button(page, fr("table.earlier"))).to_be_visible()


def test_ones_own_roll_comes_into_view_above_the_tray(devices, gm, player):
    for _ in range(20):
        gm.do("dice.roll", expr="1d8")
    gm.do("journal.pin", action=gm.do("chat.say", text="Careful"))
    player.do("dice.save", name="Axe", expr="2d6")
    page = devices.sit(player, phone=True)
    button(page, en("chat.tray")).tap()
    for name, roll in (("Axe", button(page, "Axe").tap), ("3d4", lambda: say(page, "/r 3d4"))):
        said(page, "1d8").first.scroll_into_view_if_needed()
        roll()
        expect(said(page, name)).to_be_in_viewport(ratio=0.99)
