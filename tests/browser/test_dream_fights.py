from playwright.sync_api import expect

from tests.browser.table import button, drawer, fr, named, option, unit
from tests.serving import Caller


def test_a_duel_is_won_on_a_phone_against_the_clock(client, devices, dice):
    gm = Caller.open_campaign(client, False, "aqua-somnia")
    gm.do("character.create", name="Ondine", sheet={"die": "blue"})
    gm.do("character.create", name="Sonneur", side="adversary")
    player, hero, foe = gm.invite("Inès"), named(gm, "Ondine")["id"], named(gm, "Sonneur")["id"]
    gm.do("character.assign", character=hero, seat=player.seat)
    gm.do("money.grant", characters=[hero], coins={"token": 2})
    dice.load(6, 1)
    gm.do("fight.start")
    desk, phone = devices.sit(gm, language="fr"), devices.sit(player, phone=True, language="fr")

    button(desk, fr("aqua-somnia.do.clock")).click()
    drawer(desk).get_by_label(fr("aqua-somnia.input.goal")).fill("Taire <b>la cloche")
    drawer(desk).locator("[type=submit]").click()
    button(desk, fr("aqua-somnia.do.tick")).click()
    clock = phone.locator("#aside")
    expect(clock).to_contain_text("Taire <b>la cloche")
    expect(clock.locator(".struck")).to_have_count(1)
    button(clock, fr("aqua-somnia.do.rewind")).tap()
    expect(desk.locator("#aside .struck")).to_have_count(0)

    duel = phone.locator('[data-rule="aqua-somnia.duel"]')
    expect(duel).to_contain_text("30,6")
    expect(duel).to_be_in_viewport()
    dice.load(1, 2, 6)
    duel.tap()
    option(phone, "reroll.token").tap()
    expect(unit(desk, foe)).to_contain_text("4/5")

    button(desk, fr("aqua-somnia.do.victory")).click()
    expect(clock).to_be_hidden()
    expect(phone.locator("#vitals .vital")).to_contain_text("12")
