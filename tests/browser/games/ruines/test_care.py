"""Medicine, fatigue and blindness, from the players' phones and the GM's laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.test_gm_screens import button, unit
from tests.helpers.server.driver import Caller


@pytest.fixture
def table(client):
    return Caller.open_campaign(client, sample=False)


def enter(gm, name, **sheet):
    """A new hero's id, and its player."""
    gm.do("character.create", name=name, side="hero", sheet={"vaillance_max": 20, **sheet})
    hero, player = gm.heroes()[-1]["id"], gm.invite(f"Player of {name}")
    gm.do("character.assign", character=hero, seat=player.seat)
    return hero, player


def test_a_medic_bandages_and_heals_a_companion(devices, table, dice):
    _, medic = enter(table, "Aude", levels={"medecine": 5})
    basile, _ = enter(table, "Basile", vaillance=8)
    bleeding = {"kind": "afflict", "condition": "bleeding"}
    table.do("character.affect", characters=[basile], impact=bleeding)
    phone, laptop = devices.sit(medic, phone=True), devices.sit(table)
    for care in ("Bandage", "Heal"):
        button(phone, care).click()
        dice.load(8)
        phone.locator("#drawer .act", has_text=care).click()
        expect(button(phone, care)).to_have_count(0)
    expect(unit(laptop, "Basile")).to_contain_text("11/20")
    expect(unit(laptop, "Basile")).not_to_contain_text("Bleeding")


def test_two_players_pool_their_destiny_after_a_failed_revival(devices, table, dice):
    _, medic = enter(table, "Aude", destiny=3)
    _, patient = enter(table, "Basile", vaillance=0, destiny=1)
    aude, basile = devices.sit(medic, phone=True), devices.sit(patient, phone=True)
    button(aude, "Revive").click()
    expect(aude.locator("#drawer .act")).to_contain_text("A failure kills")
    dice.load(1)
    aude.locator("#drawer .act").click()
    aude.locator("[data-option=accept]").click()
    basile.locator("[data-option='give.1']").click()
    aude.locator("[data-option='give.3']").click()
    expect(unit(devices.sit(table), "Basile")).to_contain_text("1/20")


def test_a_called_fatigue_check_tires_whoever_fails_it(devices, table, dice):
    _, player = enter(table, "Aude")
    phone = devices.sit(player, phone=True)
    table.do("roll.call", roll={"type": "ruines.fatigue"})
    dice.load(1)
    phone.locator(".act", has_text="Fatigue check (Endurance)").click()
    phone.locator("[data-option=accept]").click()
    expect(unit(devices.sit(table), "Aude")).to_contain_text("Fatigue 1")


def test_the_gm_marks_a_skill_that_blindness_hinders(devices, table):
    aude, _ = enter(table, "Aude")
    blinded = {"kind": "afflict", "condition": "blinded"}
    table.do("character.affect", characters=[aude], impact=blinded)
    page = devices.sit(table)
    button(page.locator(".top"), "Sheets").click()
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        page.get_by_role("checkbox", name="Orientation").check()
    assert table.heroes()[0]["sheet"]["need_sight"] == ["orientation"]
