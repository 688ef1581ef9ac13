"""An evening of Aqua Somnia from an empty campaign, in French, with the player on a phone."""

from dataclasses import dataclass

from playwright.sync_api import Page, expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import (
    button,
    drawer,
    enter,
    fr,
    look,
    named,
    option,
    sheet_form,
    unit,
    wound,
)
from tests.helpers.dice import LoadedDice
from tests.helpers.server.driver import Caller

HERO = "Zoé <b>"


@dataclass
class Evening:
    gm: Caller
    desk: Page
    phone: Page
    dice: LoadedDice

    def id(self, name):
        return named(self.gm, name)["id"]


def ours(key, **params):
    return fr(f"aqua-somnia.{key}", **params)


def submit(page, opener, **typed):
    page.get_by_role("button", name=opener).first.click()
    for name, words in typed.items():
        drawer(page).locator(f"[name={name}]").fill(words)
    drawer(page).locator("button[name=command]").click()
    expect(drawer(page)).to_be_hidden()


def open_card(page, name):
    page.locator("#cards").get_by_role("button", name=name).first.tap()


def test_a_hero_duels_against_the_clock_loots_banks_and_crosses_as_an_avatar(client, devices, dice):
    gm, other_gm = (Caller.open_campaign(client, False, "aqua-somnia") for _ in range(2))
    phone = devices.blank(phone=True, language="fr")
    for host in (other_gm, gm):
        phone.goto(host.invite("Inès").reply["seat_url"])
    evening = Evening(gm, devices.sit(gm, language="fr"), live(phone), dice)

    make_a_hero(evening)
    cast_a_contact(evening)
    duel_against_the_clock(evening)
    loot_and_bank(evening)
    fall_and_wake(evening)
    earn_a_name(evening)
    cross_over(evening, other_gm)


def make_a_hero(evening):
    phone = evening.phone
    look(phone, "drawer=make")
    picks = {"archetype": "tank", "major": "duellist-cape", "minor": "cook-apron", "gear": "rapier"}
    for step, pick in picks.items():
        phone.locator(f'label:has([name="{step}"][value="{pick}"])').tap()
        button(phone, ours("guide.next")).tap()
    drawer(phone).get_by_label("Nom", exact=True).fill(HERO)
    button(phone, fr("table.create")).tap()

    tile, rows = phone.locator(".tile-front"), phone.locator(".tile-rows .name")
    expect(tile.get_by_role("heading")).to_have_text(HERO)
    expect(tile).to_contain_text("8/8")
    button(phone, ours("kits.swap")).tap()
    expect(rows).to_contain_text(["Cuisine fine", "Escrime", "Rapière", "Tank"])
    enter(sheet_form(phone, evening.id(HERO), "sheet.skills").get_by_role("textbox"), "Nage")
    expect(tile).to_contain_text("Nage")


def cast_a_contact(evening):
    look(evening.phone, "tab=cards")
    open_card(evening.phone, "Contact")
    submit(evening.phone, ours("cards.do.contact"), what="Le passeur")
    submit(evening.desk, ours("cards.do.reply"), text="Qui appelle")
    expect(evening.phone.locator("#outcome")).to_contain_text("Qui appelle")


def duel_against_the_clock(evening):
    gm, desk, phone = evening.gm, evening.desk, evening.phone
    for name, die in (("Sonneur", "blue"), ("Crabe", "white")):
        sheet = {"die": die, "pv_max": 2}
        gm.do("character.create", name=name, side="adversary", sheet=sheet, place=True)
    gm.do("money.grant", characters=[evening.id(HERO)], coins={"token": 2})
    look(phone, "tab=table")
    evening.dice.load(2)
    phone.locator('[data-rule="aqua-somnia.action"]').first.tap()
    expect(phone.locator("#latest")).to_contain_text("Passable")
    evening.dice.load(6, 1, 1)
    gm.do("fight.start")

    expect(desk.locator("#order .more")).to_contain_text(ours("do.chaos"))
    submit(desk, ours("do.clock"), goal="Taire <b>la cloche avant que la marée ne monte")
    button(desk, ours("do.tick")).click()
    clock = phone.locator("#aside")
    expect(clock).to_contain_text("Taire <b>la cloche")
    expect(clock.locator(".struck")).to_have_count(1)

    duel = phone.locator('[data-rule="aqua-somnia.duel"]')
    expect(duel).to_contain_text("30,6")
    phone.locator("main").evaluate("main => main.scrollTo(0, 0)")
    expect(duel).to_be_in_viewport(ratio=0.95)
    button(clock, ours("do.rewind")).tap()
    expect(desk.locator("#aside .struck")).to_have_count(0)
    evening.dice.load(1, 2, 6)
    duel.tap()
    option(phone, "reroll.token").tap()
    expect(unit(desk, evening.id("Sonneur"))).to_contain_text("0/2")

    button(desk, ours("do.victory")).click()
    expect(clock).to_be_hidden()
    expect(phone.locator("#vitals .vital")).to_contain_text("12")
    gm.do("fight.end")


def loot_and_bank(evening):
    phone = evening.phone
    expect(phone.locator('[data-rule="aqua-somnia.action"]').first).to_be_visible()
    submit(phone, ours("cards.do.capture"))
    look(phone, "tab=cards")
    open_card(phone, "Sonneur")
    evening.dice.load(42)
    drawer(phone).get_by_role("button", name=ours("cards.do.sell")).tap()
    look(phone, "tab=table")
    option(phone, "accept").tap()
    look(phone, "tab=cards")
    expect(phone.locator("#outcome")).to_contain_text(fr("table.waiting.gm"))
    option(evening.desk, "accept").click()
    expect(phone.locator("#outcome")).to_contain_text("42 pièces d’argent")

    button(phone, fr("cards.money.bank")).tap()
    drawer(phone).get_by_label(ours("coin.silver")).fill("42")
    button(drawer(phone), fr("cards.money.deposit")).tap()
    expect(phone.locator('[id^="place-bank"]')).to_contain_text("42")


def fall_and_wake(evening):
    desk, phone, hero = evening.desk, evening.phone, evening.id(HERO)
    look(phone, "tab=table")
    submit(desk, ours("do.visit.enter"))
    submit(phone, ours("do.offering"))
    submit(desk, ours("do.visit.leave"))
    evening.dice.load(1)
    wound(evening.gm, hero, 8)
    option(phone, "accept").tap()
    expect(phone.locator("#bar")).to_contain_text(ours("do.get-up"))
    submit(desk, ours("do.wait"))
    desk.locator("#bar .choice", has_text=ours("wake.free")).click()
    expect(unit(desk, hero)).to_contain_text("8/8")
    expect(phone.locator("#vitals .vital")).to_contain_text("12")


def earn_a_name(evening):
    desk, phone = evening.desk, evening.phone
    look(phone, "tab=sheets")
    phone.get_by_text(ours("reputation.propose")).tap()
    phone.get_by_label(ours("reputation.nickname")).fill("la Digue")
    button(phone, ours("reputation.submit")).tap()
    unit(desk, evening.id(HERO)).click()
    look(desk, "tab=sheets")
    button(desk, ours("reputation.confirm")).click()
    expect(phone.locator(".tile-front")).to_contain_text("la Digue")


def cross_over(evening, other_gm):
    desk, phone = evening.desk, evening.phone
    button(phone, ours("avatar.become")).tap()
    button(phone, ours("avatar.go", world="The Ford")).tap()
    phone.wait_for_url(f"**/{other_gm.reply['campaign']}/**")
    desk.goto(other_gm.reply["seat_url"])
    look(live(desk), "tab=sheets")
    button(desk.locator("#avatar"), ours("avatar.admit", name=HERO)).click()
    expect(desk.get_by_label(ours("field.out_of_place"))).to_be_visible()
    expect(desk.locator(".tile-front")).to_contain_text("8/8")
    expect(desk.locator(".tile-front")).not_to_contain_text("la Digue")
    look(desk, "tab=cards")
    # One of the 42 coins went to the offering.
    expect(desk.locator('[id^="place-bank"]')).to_contain_text("41")
