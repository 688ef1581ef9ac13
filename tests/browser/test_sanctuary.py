"""From an empty campaign: a sanctuary, an offering, a fall, and waking there."""

from playwright.sync_api import expect

from tests.browser.table import button, drawer, named, said, unit, wound
from tests.serving import Caller


def submit(page, opener):
    button(page, opener).click()
    drawer(page).locator("button[type=submit]").click()


def test_a_hero_who_made_an_offering_wakes_there_for_free(client, devices, dice):
    gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
    gm.do("character.create", name="Aude")
    hero, player = named(gm, "Aude")["id"], gm.invite("Inès")
    gm.do("character.assign", character=hero, seat=player.seat)
    gm.do("money.grant", characters=[hero], coins={"gold": 5})
    laptop, phone = devices.sit(gm), devices.sit(player, phone=True)
    submit(laptop, "Enter a sanctuary")
    submit(phone, "Make an offering")
    expect(unit(laptop, hero)).to_contain_text("offering made")
    submit(laptop, "Leave the sanctuary")
    dice.load(1)
    wound(gm, hero, 5)
    expect(phone.locator("#bar")).to_contain_text("Get up")
    submit(laptop, "A turn goes by")
    laptop.locator("#bar .choice", has_text="An offering was made").click()
    expect(unit(laptop, hero)).to_contain_text("5/5")
    expect(said(laptop, "For want of an offering")).to_have_count(0)
