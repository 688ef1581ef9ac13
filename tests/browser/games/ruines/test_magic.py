"""Composing, casting and writing spells."""

import pytest
from playwright.sync_api import expect

from app.games.ruines.content.spells import ready_spells
from tests.browser.table.test_gm_screens import button, unit
from tests.helpers.memory.table import ENGLISH
from tests.helpers.server.driver import Caller


@pytest.fixture
def table(client):
    """Aude has Affect 9, a mastery of 4 and 2 power."""
    gm = Caller.open_campaign(client, sample=False)
    mage = {"levels": {"affect": 7, "ether": 4}, "power": 2, "power_max": 3, "food": 1}
    gm.do("character.create", name="Aude", side="hero", sheet=mage)
    gm.do("character.create", name="Basile", side="hero")
    gm.do("character.create", name="Wolf", side="adversary")
    return gm


def seat_the_mage(gm):
    aude, player = gm.heroes()[0]["id"], gm.invite("Inès")
    gm.do("character.assign", character=aude, seat=player.seat)
    for design in ready_spells(ENGLISH):
        gm.do("card.create", character=aude, design=design)
    return player


def test_a_spell_is_composed_by_ticking_its_words(devices, table, dice):
    phone = devices.sit(seat_the_mage(table), phone=True)
    drawer = phone.locator("#drawer")
    button(phone, "Cast a spell").click()
    expect(drawer.locator(".act")).to_contain_text("Costs no power")
    drawer.get_by_label("major").check()
    expect(drawer.locator(".act")).to_contain_text("−4 on the next action")
    drawer.get_by_label("prolonged").check()
    expect(drawer.locator(".act")).to_contain_text("Costs 1 of your 2 power")
    # Affect 9 equals or beats Determination 4 on 123 of the 144 pairs of faces.
    expect(drawer.locator(".odds")).to_have_text("85.4%")
    dice.load(4, 6)
    drawer.locator(".act").click()
    expect(unit(devices.sit(table), "Wolf")).to_contain_text("Distraction major prolonged −4")


def test_a_right_prediction_twins_another_spell(devices, table, dice):
    page = devices.sit(seat_the_mage(table))
    drawer = page.locator("#drawer")
    button(page, "Cast a spell").click()
    drawer.locator("[name=card]").select_option(label="Rage")
    expect(drawer.locator(".act")).to_contain_text("default cost and difficulty")
    drawer.get_by_label("Target").select_option(label="Basile")
    drawer.locator(".slot", has_text="8").click()
    dice.load(8)
    drawer.locator(".act").click()
    page.locator("[data-option='feat.twin']").click()
    page.locator("[data-option^='target.']", has_text="Aude").click()
    expect(page.locator("#feed")).to_contain_text("Basile: 4 temporary vaillance.")
    expect(page.locator("#feed")).to_contain_text("Aude: 4 temporary vaillance.")


def test_a_mage_meditates_after_a_rest(devices, table, dice):
    page = devices.sit(seat_the_mage(table))
    table.do("time.next-day")
    button(page, "Meditate").click()
    dice.load(2)
    page.locator("#drawer .act").click()
    expect(page.locator("#feed")).to_contain_text("Aude: power 2 → 3")
    expect(button(page, "Meditate")).to_have_count(0)


def test_the_gm_writes_a_spell_in_a_form(devices, table):
    page = devices.sit(table)
    drawer = page.locator("#drawer")
    button(page.locator(".top"), "Sheets").click()
    button(page.locator("#pane"), "Add").click()
    drawer.locator("[data-look^='drawer=card-form']").click()
    drawer.locator("[name='design.kind']").select_option("spell")
    first, second = drawer.locator("#first-word"), drawer.locator("#word-0")
    first.locator("[name$=does]").select_option(label="Inflicts a condition")
    first.locator("[name$=condition]").select_option(label="Blinded")
    drawer.get_by_label("Name", exact=True).fill("Glare")
    drawer.get_by_label("Resisted with").select_option(label="Perception")
    drawer.get_by_text("Add a word").first.click()
    second.locator("[name$=name]").fill("lasting")
    second.locator("[name$=does]").select_option(label="Lasts, in turns")
    second.get_by_label("Use the mastery").check()
    button(drawer, "Create").click()
    expect(page.locator(".holdings")).to_contain_text(
        "lasting (cost 0.5) · turns it lasts: mastery"
    )

    button(page.locator(".top"), "Table").click()
    button(page, "Cast a spell").click()
    drawer.get_by_label("lasting").check()
    expect(drawer.locator(".act")).to_contain_text("against Perception: Blinded for 4 turns.")
