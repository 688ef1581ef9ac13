from playwright.sync_api import expect

from tests.browser.devices import live
from tests.browser.table import button, drawer, enter, fr, look, named, sheet_form
from tests.serving import Caller


def test_a_hero_is_made_on_a_phone_earns_a_name_and_crosses_as_an_avatar(client, devices):
    gm, other_gm = (Caller.open_campaign(client, False, "aqua-somnia") for _ in range(2))
    phone = devices.sit(other_gm.invite("Inès"), phone=True, language="fr")
    phone.goto(gm.invite("Inès").reply["seat_url"])
    look(live(phone), "drawer=make")
    for step, pick in (("archetype", "tank"), ("major", "duellist-cape"), ("minor", "priest")):
        phone.locator(f'label:has([name="{step}"][value="{pick}"])').tap()
        button(phone, fr("aqua-somnia.guide.next")).tap()
    phone.locator('label:has([name="gear"][value="rapier"])').tap()
    button(phone, fr("aqua-somnia.guide.next")).tap()
    drawer(phone).get_by_label("Nom", exact=True).fill("Zoé <b>")
    button(phone, fr("table.create")).tap()

    tile, rows = phone.locator(".tile-front"), phone.locator(".tile-rows .name")
    expect(tile.get_by_role("heading")).to_have_text("Zoé <b>")
    expect(tile).to_contain_text("8/8")
    button(phone, fr("aqua-somnia.kits.swap")).tap()
    expect(rows).to_contain_text(["Prêtre", "Escrime", "Rapière", "Tank"])
    hero = named(gm, "Zoé <b>")["id"]
    enter(sheet_form(phone, hero, "sheet.skills").get_by_role("textbox"), "Nage")
    expect(tile).to_contain_text("Nage")

    phone.get_by_text(fr("aqua-somnia.reputation.propose")).tap()
    phone.get_by_label(fr("aqua-somnia.reputation.nickname")).fill("la Digue")
    button(phone, fr("aqua-somnia.reputation.submit")).tap()
    desk = devices.sit(gm, language="fr")
    look(desk, "tab=sheets")
    button(desk, fr("aqua-somnia.reputation.confirm")).click()
    expect(tile).to_contain_text("la Digue")

    button(phone, fr("aqua-somnia.avatar.become")).tap()
    button(phone, fr("aqua-somnia.avatar.go", world="The Ford")).tap()
    phone.wait_for_url(f"**/{other_gm.reply['campaign']}/**")
    desk.goto(other_gm.reply["seat_url"])
    look(live(desk), "tab=sheets")
    button(desk.locator("#avatar"), fr("aqua-somnia.avatar.admit", name="Zoé <b>")).click()
    expect(desk.get_by_label(fr("aqua-somnia.field.out_of_place"))).to_be_visible()
    expect(desk.locator(".tile-front")).to_contain_text("8/8")
    expect(desk.locator(".tile-front")).not_to_contain_text("la Digue")
