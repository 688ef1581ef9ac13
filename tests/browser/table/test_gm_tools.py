"""Called rolls, effects, veils, house rules, time and a player's own hero, through the pages."""

import re

from playwright.sync_api import expect

from tests.browser.table.test_gm_screens import button, unit
from tests.helpers.server.driver import Caller


def playing_milava(devices, gm, player):
    player.do("character.pick", character=gm.heroes()[0]["id"])
    return devices.sit(gm), devices.sit(player, phone=True)


def test_a_called_roll_prompts_the_phone_on_any_tab(devices, gm, player, dice):
    laptop, phone = playing_milava(devices, gm, player)
    button(phone, "Journal").tap()
    button(laptop, "Ask for a roll").click()
    laptop.get_by_label("Difficulty").select_option(label="Easy 7")
    button(laptop, "Ask").click()
    button(phone.locator(".banner"), "Answer").tap()
    expect(phone.locator(".act.main")).to_contain_text("Perception (Easy 7)")
    expect(phone.locator(".act.main .odds")).to_have_text("66.7%")  # 5 to 12, with a score of 2
    dice.load(5)
    phone.locator(".act.main").tap()
    expect(laptop.locator("#feed")).to_contain_text("Milava succeeds")


def test_a_modifier_on_several_changes_their_odds(devices, gm):
    page = devices.sit(gm)
    drawer = page.locator("#drawer")
    button(page, "Effect").click()
    drawer.get_by_label("Milava").check()
    drawer.get_by_label("Irka").check()
    drawer.get_by_label("Effect").select_option("modify")
    drawer.get_by_label("Its name").fill("Mud")
    drawer.get_by_label("Amount").fill("-2")
    button(drawer, "Apply").click()
    expect(unit(page, "Irka")).to_contain_text("Mud −2")
    expect(page.locator(".act.main .odds")).to_have_text("45.8%")


def test_a_veil_takes_the_numbers_and_the_odds_off_the_phone(devices, gm, player):
    laptop, phone = playing_milava(devices, gm, player)
    unit(laptop, "Grey wolf").click()
    expect(laptop.locator("#bar h2")).to_contain_text("Grey wolf")
    button(laptop, "Manage").click()
    button(laptop, "Veil its numbers").click()
    expect(phone.locator(".act.main .odds")).to_have_text("?")
    expect(unit(phone, "Grey wolf").locator(".hp")).to_have_text("?")
    assert next(one for one in player.get()["characters"] if one["veiled"])["sheet"] == {}


def test_why_says_that_a_number_is_a_house_rule(devices, gm):
    page = devices.sit(gm)
    button(page.locator(".top"), "Campaign").click()
    page.get_by_label("Roll for a weak spot").fill("0")
    page.get_by_label("Roll for a weak spot").press("Enter")
    button(page.locator("#feed > li", has_text="House rule"), "why?").click()
    expect(page.locator("#drawer .rule")).to_contain_text("0 instead of −2")
    page.keyboard.press("Escape")
    button(page.locator(".top"), "Table").click()
    expect(page.locator("[data-rule='ruines.weak-spot'] .odds")).to_have_text("61.8%")


def test_the_next_day_shows_what_it_will_do_before_it_does(devices, gm):
    gm.do("fight.end")
    page = devices.sit(gm)
    button(page, "Next day").click()
    expect(page.locator("#drawer")).to_contain_text(re.compile(r"Milava.*11.*15", re.DOTALL))
    expect(unit(page, "Milava")).to_contain_text("11/16")
    button(page, "Let time pass").click()
    expect(unit(page, "Milava")).to_contain_text("15/16")  # Her Carrure is 4.


def test_a_player_makes_a_hero_from_a_blank_sheet(devices, client):
    player = Caller.open_campaign(client, sample=False).invite("Inès")
    phone = devices.sit(player, phone=True, language="fr")
    button(phone, "Créer mon héros").tap()
    phone.locator("#drawer").get_by_label("Nom").fill("Olga")
    button(phone, "Créer").tap()
    button(phone, "Fiches").tap()
    phone.get_by_label("Destin", exact=True).fill("3")
    phone.get_by_label("Destin", exact=True).press("Enter")
    expect(phone.locator("#vitals .vital").first).to_contain_text("3")


def test_each_ready_hero_prints_on_one_page(devices, client):
    gm, french = Caller.open_campaign(client, sample=False), {"Accept-Language": "fr"}
    figures = client.get("/api/v1/games/ruines/library", headers=french).json()["figures"]
    heroes = [figure for figure in figures if figure["side"] == "hero"]
    assert len(heroes) == 6
    page = devices.sit(gm, language="fr")
    button(page.locator(".top"), "Fiches").click()
    for hero in heroes:
        gm.do("character.copy", figure=hero)
        unit(page, hero["name"]).click()
        expect(page.locator(".title [name=value]")).to_have_value(hero["name"])
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1
