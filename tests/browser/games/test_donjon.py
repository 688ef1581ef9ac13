"""From an empty campaign to the end of a fight, with the player on a phone."""

import re

from playwright.sync_api import expect

from tests.helpers.browser.table import button, drawer, fr, look, named, said, unit, wound
from tests.helpers.server.driver import Caller


def test_a_hero_is_rolled_closes_in_wins_and_loots(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False, game="donjon")
    phone = devices.sit(gm.invite("Inès"), phone=True)
    look(phone, "drawer=make")
    drawer(phone).get_by_label("Name").fill("Aude")
    button(drawer(phone), "Create").click()
    dice.load(6, 6, 4, *[4] * 21, *[2] * 24)
    button(phone, "Roll the 48 dice").click()
    expect(phone.locator(".sets .die")).to_have_count(48)
    button(phone, "Keep set 1").click()
    phone.get_by_label("Dextérité").select_option("16")
    expect(phone.get_by_label("Force")).to_have_value("12")
    dice.load(8, 1, 5, 1)
    phone.get_by_role("button", name="Warrior").click()
    button(phone, "Set off").click()
    # Dextérité gives 2, and the warrior's first gift 1.
    expect(phone.get_by_label("Against armour class 0: 17")).to_be_visible()

    aude, laptop = named(gm, "Aude")["id"], devices.sit(gm)
    gm.do("donjon.deal", character=aude)
    gm.do("token.place", character=aude, x=4.5, y=6.5)
    sheet = {"hp_max": 5, "armour_class": 8}
    gm.do(
        "character.create", name="Orc", side="adversary", sheet=sheet, place=True, point=[6.5, 6.5]
    )
    look(phone, "tab=table")
    look(laptop, "drawer=fight")
    dice.load(5, 2)
    drawer(laptop).locator("[type=submit]").click()
    unit(laptop, aude).click()
    expect(laptop.locator("#who")).to_contain_text("Aude")
    for name in ("Orc", "Aude"):
        laptop.locator("#order .next").click()
        expect(laptop.locator("#who h2")).to_have_text(re.compile(f"^{name}"))
    phone.locator("#bar .act", has_text="1 square, then an action").click()
    sword = phone.locator("#bar .act", has_text="Sword")
    expect(sword).to_contain_text("60%")
    dice.load(9, 6)
    sword.click()
    expect(unit(laptop, named(gm, "Orc")["id"])).to_contain_text("defeated")
    laptop.once("dialog", lambda asked: asked.accept())
    laptop.locator('#order [data-send*="fight.end"]').click()
    expect(laptop.locator("#order h2")).to_have_text("Characters")
    expect(said(laptop, "Orc takes 6 damage")).to_be_visible()

    gm.do("card.give", character=named(gm, "Orc")["id"], design={"name": "Tusk"})
    look(laptop, "tab=cards")
    button(laptop.locator("#pane"), "Orc").click()
    laptop.locator("[data-card]", has_text="Tusk").click()
    expect(drawer(laptop)).to_contain_text("Aude has no room")
    button(drawer(laptop), "To the stash").click()
    look(phone, "tab=cards")
    expect(phone.locator("[data-card]", has_text="Tusk")).to_be_visible()


def test_a_dead_priest_is_brought_back_and_has_one_spell_for_the_day(devices, client):
    gm = Caller.open_campaign(client, sample=False, game="donjon")
    player = gm.invite("Inès")
    sheet = {"priest": 1, "sagesse": 13, "hp_max": 8}
    gm.do("character.create", name="Aude", sheet=sheet, place=True)
    aude = named(gm, "Aude")["id"]
    gm.do("character.assign", character=aude, seat=player.reply["seat"])
    gm.do("card.create", character=aude, design={"name": "Lueur", "kind": "spell"}, quantity=4)
    wound(gm, aude, 18)
    phone = devices.sit(player, phone=True, language="fr")
    laptop = devices.sit(gm, language="fr")
    revive = fr("donjon.do.revive")
    expect(button(laptop, revive)).to_be_visible()
    expect(button(phone, revive)).to_have_count(0)
    button(laptop, revive).click()
    expect(said(laptop, "Aude revient à la vie")).to_be_visible()

    player.do("donjon.cast", character=aude, card=gm.get()["cards"][0]["id"])
    look(phone, "tab=sheets")
    expect(phone.get_by_text(fr("donjon.sheet.memory", left=0, most=1))).to_be_visible()
    expect(phone.locator(".holdings")).to_contain_text(fr("donjon.barred.spent", n=1))
