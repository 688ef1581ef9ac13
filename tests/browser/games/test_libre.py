"""From an empty campaign to a roll on a sheet of the GM's making, with the player on a phone."""

from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, enter, look, said
from tests.helpers.server.driver import Caller


def test_the_gm_designs_a_sheet_and_a_die_and_a_player_rolls_them(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False, game="libre")
    laptop, phone = devices.sit(gm), devices.sit(gm.invite("Inès"), phone=True)
    form = drawer(laptop)
    formula = form.locator('[name="field.formula"]')
    look(laptop, "tab=campaign")
    laptop.get_by_role("link", name="Edit the game").click()
    live(laptop)
    button(laptop, "New die").click()
    form.get_by_label("Name, in one word").fill("omen")
    form.get_by_label("Faces").fill("Luck = 2\nCalm")
    button(form, "Create").click()
    button(laptop, "New field").click()
    form.get_by_label("Label").fill("Force")
    button(form, "Create").click()
    button(laptop, "New field").click()
    form.get_by_label("Label").fill("Strike")
    form.get_by_label("Kind").select_option("roll")
    form.get_by_label("Type a formula").check()
    formula.fill("omen+@froce")
    button(form, "Create").click()
    expect(form).to_contain_text("Nothing is called @froce")
    formula.fill("omen+@force")
    button(form, "Create").click()
    expect(form).to_be_hidden()
    laptop.get_by_role("link", name="Back to the table").click()

    look(phone, "drawer=make")
    drawer(phone).get_by_label("Name").fill("Aude")
    button(drawer(phone), "Create").click()
    enter(phone.get_by_label("Force"), "3")
    dice.load(1)
    phone.locator(".own-roll", has_text="omen + 3").click()
    expect(phone.locator("#latest").get_by_text("Luck: [2] + 3 force = 5")).to_be_in_viewport()
    expect(said(laptop, "Aude: Strike").locator(".die")).to_have_text("Luck")
