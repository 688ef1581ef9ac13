"""A sheet of the GM's making is played on a phone and a laptop, and printed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.consistency.test_unsaved import cut, mend
from tests.games.libre.screens.skills import CHECK
from tests.helpers.browser.table import button, drawer, enter, look, said
from tests.helpers.server.driver import Caller

PUSH = {"if": "@die.failure", "offer": "die", "cost": {"health": 1}, "reroll": "all"}
COLUMNS = [
    {"label": "Langue", "kind": "text"},
    {"label": "Score", "start": 20, "most": 99},
    {"label": "Écrite", "kind": "switch"},
]


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, sample=False, game="libre")
    gm.do("libre.save-action", action=CHECK | {"steps": [*CHECK["steps"], PUSH]})
    for n in range(24):
        gm.do("libre.save-field", field={"label": f"Talent {n}", "start": 40, "action": "check"})
    tongues = {"label": "Langues", "kind": "list", "columns": COLUMNS, "action": "check"}
    gm.do("libre.save-field", field=tongues)
    gm.do("character.create", name="Aude")
    return gm


def at_the_sheet(devices, gm, player, phone):
    player.do("character.pick", character=gm.heroes()[0]["id"])
    look(page := devices.sit(player, phone=phone, language="fr"), "tab=sheets")
    return page


@pytest.mark.parametrize("phone", [True, False], ids=["phone", "laptop"])
def test_a_skill_is_edited_rolled_and_answered_for_on_the_sheet(devices, gm, player, dice, phone):
    page = at_the_sheet(devices, gm, player, phone)
    line = page.locator(".own-line", has_text="Talent 23")
    enter(line.get_by_role("textbox"), "65")
    expect(line.locator(".chance")).to_have_text(re.compile(r"65\s%"))
    dice.load(80)
    line.click(position={"x": 20, "y": 20})
    expect(keep := page.locator(".deciding [data-option]").last).to_be_in_viewport()
    keep.click()
    result = page.locator("#latest") if phone else said(page, "Talent 23").last
    expect(result).to_contain_text("failure")
    expect(result).to_be_in_viewport()
    line.locator(".chance").click()
    drawer(page).get_by_label("Modificateur").fill("10")
    drawer(page).get_by_label("Modificateur").blur()
    expect(drawer(page)).to_contain_text(re.compile(r"75\s%"))


def test_two_people_fill_in_the_rows_of_a_list_at_once(devices, gm, player, dice):
    phone, laptop = at_the_sheet(devices, gm, player, True), devices.sit(gm, language="fr")
    look(laptop, "tab=sheets")
    mine, theirs = (page.locator(".own-list li[id]") for page in (phone, laptop))
    button(laptop, "Ajouter une ligne").dblclick()
    mine.first.get_by_role("textbox", name="Langue").fill("Lat")
    expect(theirs).to_have_count(1)
    gm.do("libre.add-row", character=gm.heroes()[0]["id"], field="langues")
    enter(theirs.nth(1).get_by_role("textbox", name="Langue"), "Grec")
    expect(mine.nth(1).get_by_role("textbox", name="Langue")).to_have_value("Grec")
    phone.keyboard.type("in\n")
    expect(theirs.first.get_by_role("textbox", name="Langue")).to_have_value("Latin")
    mine.first.get_by_role("checkbox").check()
    expect(theirs.first.get_by_role("checkbox")).to_be_checked()
    enter(mine.first.get_by_label("Score"), "120")
    expect(mine.first.get_by_text("99")).to_be_in_viewport(ratio=1)
    dice.load(3)
    button(phone, "Lancer Grec").click()
    expect(said(laptop, "extreme")).to_contain_text("Grec")
    expect(theirs).to_have_count(2)


def test_a_skill_that_is_typed_during_a_cut_is_saved_after_it(devices, gm, player):
    page = at_the_sheet(devices, gm, player, phone=True)
    line = page.locator(".own-line", has_text="Talent 23")
    cut(page)
    enter(line.get_by_role("textbox"), "65")
    expect(page.locator("#unsaved")).to_contain_text("Aude · Talent 23")
    mend(page, gm)
    expect(line.locator(".chance")).to_have_text(re.compile(r"65\s%"))


def test_on_paper_it_is_one_page_with_its_long_words_and_no_control(devices, gm):
    hero, story = gm.heroes()[0]["id"], "A long story. " * 60
    gm.do("character.edit", character=hero, field="sheet.texts.notes", value=story)
    look(page := devices.sit(gm), "tab=sheets")
    expect(page.locator(".own-line").first).to_be_visible()
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1
    page.emulate_media(media="print")
    expect(page.locator(".sheet :is(.pip, .btn, textarea):visible")).to_have_count(0)
    expect(page.locator(".on-paper:visible")).to_have_text(story)
