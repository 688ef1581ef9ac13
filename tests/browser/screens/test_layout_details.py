"""What makes a screen easy to read and to reach, which only a browser can measure."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.table import button, drawer, look, option
from tests.helpers.server.driver import Caller


def test_ready_heroes_come_in_with_one_click_each(devices, client):
    gm = Caller.open_campaign(client, sample=False)
    laptop = devices.sit(gm)
    look(laptop, "drawer=hero")
    for name in ("Irka", "Milava"):
        ready = drawer(laptop).get_by_role("button", name=name)
        ready.click()
        expect(ready).to_have_count(0)
    assert [hero["name"] for hero in gm.heroes()] == ["Irka", "Milava"]


def test_making_a_hero_opens_the_blank_sheet(devices, player):
    phone = devices.sit(player, phone=True)
    look(phone, "drawer=make")
    drawer(phone).get_by_label("Name").fill("Aude")
    button(drawer(phone), "Create").tap()
    expect(phone.locator("#pane").get_by_label("Name", exact=True)).to_have_value("Aude")


def test_the_menus_of_the_bar_are_level_with_its_buttons(devices, gm):
    laptop = devices.sit(gm)
    expect(laptop.locator("#bar summary")).to_have_count(2)
    controls = laptop.locator("#bar .more > .btn, #bar .more summary")
    assert len({control.bounding_box()["height"] for control in controls.all()}) == 1


@pytest.mark.parametrize("on_phone", [False, True])
def test_a_tab_opens_at_its_top(devices, gm, on_phone):
    page = devices.sit(gm, phone=on_phone)
    look(page, "tab=sheets")
    page.locator("#pane textarea").last.scroll_into_view_if_needed()
    if on_phone:
        look(page, "drawer=menu")
    page.locator('[data-look*="tab=campaign"]:visible').click()
    expect(page.locator("#campaign h2")).to_be_in_viewport()


def test_a_failed_check_names_its_difficulty_once(devices, gm, player, dice):
    hero = gm.heroes()[0]["id"]
    player.do("character.pick", character=hero)
    phone = devices.sit(player, phone=True)
    dice.load(1)
    gm.do("ruines.check", character=hero, skill="athletisme", difficulty=13, free=True)
    expect(phone.locator(".gist")).to_contain_text("7 against Hard 13")
    expect(phone.locator("#latest")).to_be_hidden()
    option(phone, "accept").tap()
    expect(phone.locator("#latest")).to_contain_text("Milava fails")


def test_with_reduced_motion_nothing_has_a_transition(devices, gm):
    page = devices.sit(gm)
    page.evaluate("addEventListener('transitionrun', () => { window.hasMoved = true })")
    page.emulate_media(color_scheme="dark")
    look(page, "drawer=menu")
    expect(drawer(page)).to_be_visible()
    assert not page.evaluate("window.hasMoved")
