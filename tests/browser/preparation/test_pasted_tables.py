"""A pasted table, a typed whisper and a dropped bag, by hand and in French."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.table import button, chat_box, drawer, enter, fr, look, said, say
from tests.helpers.server.driver import Caller

PASTED = """Le ciel du jour
2d6 Temps
2-4 De la grêle, pendant
[[1d4]] heures
5-9 Une bruine
10-12 Grand soleil"""


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_table_from_a_pdf_shows_its_chances_and_is_rolled(devices, gm, player, dice, phone):
    page, other = devices.sit(gm, phone=phone, language="fr"), devices.sit(player, language="fr")
    page.goto(f"{page.url.partition('?')[0]}?tab=campaign")
    button(page.locator("#new-table"), fr("spreadsheet.open")).click()
    box = drawer(page).get_by_label(fr("spreadsheet.paste"))
    box.fill("2d6\nGrêle\nBruine")
    expect(drawer(page).get_by_role("alert")).to_contain_text("totaux de 2d6")
    box.fill(PASTED)
    expect(drawer(page)).to_contain_text("de 3 lignes, à tirer avec 2d6")
    button(drawer(page), fr("spreadsheet.import")).click()
    page.locator("#grids").get_by_role("button", name="Le ciel du jour").click()
    expect(page.locator("td.cell-chance")).to_have_text(["16,7 %", "66,7 %", "16,7 %"])
    dice.load(1, 2, 4)
    button(page.locator("#pane"), fr("grid.roll")).click()
    expect(said(other, "Le ciel du jour")).to_contain_text("De la grêle, pendant 4 heures")
    enter(page.get_by_label(fr("grid.dice"), exact=True), "d12")
    expect(page.locator("td.cell-chance")).to_have_text(["33,3 %", "41,7 %", "25 %"])


def test_a_refused_whisper_stays_in_the_box_and_out_of_the_address(devices, gm, player, dice):
    page, other = devices.sit(player, phone=True, language="fr"), devices.sit(gm, language="fr")
    look(page, "tab=journal")
    say(page, "/w Zoé je mens")
    expect(page.locator("#chat").get_by_role("alert")).to_contain_text("personne ici")
    expect(chat_box(page)).to_have_value("/w Zoé je mens")
    assert "mens" not in page.url
    say(page, "/w mj je mens")
    expect(said(other, "je mens")).to_contain_text(fr("chat.whispered.gm"))
    expect(chat_box(page)).to_have_value("")
    say(page, "/me dégaine <b>")
    expect(other.locator("#feed .acted")).to_contain_text("dégaine <b>")
    expect(chat_box(page)).to_have_value("")
    dice.load(11)
    say(page, "/r 1d20+5 attaque")
    expect(said(other, "attaque").last.locator(".total")).to_have_text("16")


def test_the_reader_takes_a_bonus_after_a_victory_and_drops_a_full_bag(devices, client, dice):
    reader = Caller.open_campaign(client, sample=False, game="xhoromag")
    reader.do("xhoromag.pick", heroine="oriane")
    her = reader.heroes()[0]["id"]
    reader.do("xhoromag.meet", character=her, skill=1, endurance=1)
    reader.do("xhoromag.assault", character=her, zero=True)
    page = devices.sit(reader, phone=True, language="fr")
    page.get_by_text(fr("xhoromag.effects.how")).click()
    button(page.locator("#modifier"), "+3").click()
    expect(page.locator("#fight")).to_have_count(0)
    reader.do("xhoromag.meet", character=her, skill=20, endurance=30)
    expect(page.locator("#fight")).to_be_visible()
    expect(page.locator("#heroine .chips")).to_contain_text("+3")

    page.get_by_text(fr("xhoromag.items"), exact=True).click()
    belongings = page.locator('[id^="carried-"]')
    expect(belongings).to_have_count(6)
    page.once("dialog", lambda question: question.accept())
    page.locator('[id^="carried-"] [data-confirm]').click()
    expect(belongings).to_have_count(3)
