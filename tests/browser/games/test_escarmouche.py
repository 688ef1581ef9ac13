"""From an empty campaign to the end of a fight, on foot and at sea, with the player on a phone."""

from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.table import button, drawer, look, named, said, unit
from tests.helpers.server.driver import Caller


def act(page, name):
    return page.locator("#bar .act", has_text=name)


def test_a_new_hero_charges_closes_in_and_wins(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False, game="escarmouche")
    phone, laptop = devices.sit(gm.invite("Inès"), phone=True), devices.sit(gm)
    look(phone, "drawer=make")
    drawer(phone).get_by_label("Name").fill("Aude")
    button(drawer(phone), "Create").click()
    phone.get_by_role("button", name="Soldier").click()
    expect(phone.get_by_role("textbox", name="Sword")).to_have_value("3")
    button(phone, "Buy my gear").click()
    expect(phone.locator(".arms")).to_contain_text("Sword")
    aude = named(gm, "Aude")["id"]
    gm.do("scene.create", name="Yard", metres=1.5, show=True)
    gm.do("token.place", character=aude, x=4, y=6)
    sheet = {"hit_points_max": 9, "attack": 2, "defence": 1}
    gm.do("character.create", name="Thug", side="adversary", sheet=sheet, place=True, point=[12, 6])
    look(phone, "tab=table")

    onward = laptop.locator("#order .next")
    look(laptop, "drawer=fight")
    drawer(laptop).locator("[type=submit]").click()
    expect(onward).to_have_text("Roll for the order")
    dice.load(8, 3)
    onward.click()
    expect(said(laptop, "The order: Aude (8) and Thug (3)")).to_be_visible()
    onward.click()
    expect(act(phone, "Sword")).to_contain_text("Too far: 12 m")
    act(phone, "Pass").click()
    expect(onward).to_have_text("Moves")
    onward.click()
    act(phone, "Go towards").click()
    expect(Board(laptop).token("Aude")).to_have_attribute("data-at", "[10.0, 6.0]")

    onward.click()
    act(phone, "Charge").click()
    expect(unit(laptop, aude)).to_contain_text("Charge")
    dice.load(9, 2)
    onward.click()
    expect(onward).to_contain_text("Aude")
    onward.click()
    expect(act(phone, "Sword")).to_contain_text("2d10 + 6 against 1d10 + 1")
    dice.load(5, 4, 5)
    act(phone, "Sword").click()
    expect(said(laptop, "Thug is down")).to_contain_text("A hit: 9 damage")
    laptop.once("dialog", lambda sure: sure.accept())
    button(laptop, "End the fight").click()
    expect(laptop.locator("#order h2")).to_have_text("Characters")


def test_the_books_corsair_is_made_given_to_a_player_and_wrecks_a_ship(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False, game="escarmouche")
    phone, laptop = devices.sit(player := gm.invite("Inès"), phone=True), devices.sit(gm)
    corsair = {"category": 5, "attack": 20, "defence": -20, "hit_points_max": 30}
    gm.do("character.create", name="Rival", side="adversary", sheet=corsair, place=True)
    look(laptop, "drawer=hero")
    drawer(laptop).get_by_text("It is a vehicle").click()
    typed = {"Name": "Corsair", "Category": "5", "Attack": "+20", "Defence": "-20", "range": "50"}
    for label, value in typed.items():
        drawer(laptop).get_by_role("textbox", name=label).fill(value)
    button(drawer(laptop), "Create").click()
    expect(Board(laptop).token("Corsair")).to_be_visible()
    gm.do("character.assign", character=named(gm, "Corsair")["id"], seat=player.seat)

    dice.load(3, 8)
    gm.do("fight.start")
    laptop.locator("#order .next", has_text="Corsair").click()
    expect(act(phone, "Attack")).to_contain_text("5d10 + 20 against 5d10 − 20")
    dice.load(2, 4, 6, 8, 10, 1, 3, 5, 7, 9)
    act(phone, "Attack").click()
    expect(said(laptop, "A hit: 45 damage")).to_contain_text("wreck")
