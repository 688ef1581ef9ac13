"""An evening of Ruines with no paper: a stage, a fight with a spell, care and a night's rest."""

from playwright.sync_api import expect

from app.games.ruines.content.spells import ready_spells
from tests.helpers.browser.table import (
    assault_button,
    button,
    drawer,
    expect_vaillance,
    option,
    said,
    unit,
)
from tests.helpers.memory.table import ENGLISH
from tests.helpers.server.driver import Caller

MAGE = {
    "carrure": 3, "vaillance": 12, "vaillance_max": 20, "destiny": 0, "prediction": [],
    "power": 2, "power_max": 2, "levels": {"affect": 7, "medecine": 5, "orientation": 7},
}  # fmt: skip


def step(page, name):
    return page.locator("#panel button", has_text=name)


def test_a_stage_a_fight_with_a_spell_care_and_rest(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("character.create", name="Aude", sheet=MAGE)
    gm.do("character.create", name="Wolf", side="adversary", sheet={"vaillance": 2})
    aude, wolf = (one["id"] for one in gm.get()["characters"])
    for design in ready_spells(ENGLISH):
        gm.do("card.create", character=aude, design=design)
    player = gm.invite("Inès")
    player.do("character.pick", character=aude)
    laptop, phone = devices.sit(gm), devices.sit(player, phone=True)

    button(laptop, "Set out on a journey").click()
    laptop.get_by_label("Stage 1").select_option(label="Plain")
    expect(laptop.get_by_label("Stage 2")).to_be_visible()
    drawer(laptop).locator(".act").click()
    dice.load(1)
    step(phone, "Roll the danger").tap()
    step(laptop, "Force the encounter").click()

    button(laptop, "Start a fight").click()
    drawer(laptop).locator("[type=submit]").click()
    button(phone, "Cast a spell").tap()
    drawer(phone).get_by_label("prolonged").check()
    expect(drawer(phone).locator(".act")).to_contain_text("Costs 1 of your 2 power")
    dice.load(9, 2)
    drawer(phone).locator(".act").tap()
    expect(unit(laptop, wolf)).to_contain_text("Distraction")
    for turn in ("Adversaries", "Heroes"):
        laptop.locator('#order [data-send*="fight.next"]').click()
        expect(laptop.locator("#order header small").first).to_contain_text(turn, ignore_case=True)
    dice.load(12, 1)
    assault_button(phone).tap()
    option(phone, "accept").tap()
    expect_vaillance(laptop, wolf, 0, 12)
    laptop.once("dialog", lambda question: question.accept())
    button(laptop, "End the fight").click()

    # Medicine 7, less 2 on oneself, and a 5: 2 more than the 8 vaillance that she has lost.
    button(phone, "Heal").tap()
    dice.load(5)
    drawer(phone).locator(".act").tap()
    expect_vaillance(laptop, aude, 14, 20)

    step(laptop, "Back on the road").click()
    dice.load(12)
    for name in ("Find the way", "Easy route", "Make camp"):
        step(phone, name).tap()
    expect_vaillance(laptop, aude, 17, 20)  # The night gives her Carrure back.
    step(phone, "Arrive").tap()
    expect(said(laptop, "the party has arrived")).to_be_visible()
    assert gm.get()["day"] == 2
