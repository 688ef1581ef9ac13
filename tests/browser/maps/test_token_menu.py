"""A token's menu, by mouse, by keyboard and by touch."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.table import button, named
from tests.helpers.server.driver import Caller

AUDE, WOLF = (2.5, 2.5), (6.5, 2.5)


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("scene.create", name="Hall", layout="grid", width=9, height=7, show=True)
    gm.do("character.create", name="Aude", place=True, point=AUDE)
    gm.do("character.create", name="Wolf", side="adversary", place=True, point=WOLF)
    return gm


def menu_of(page, name):
    return page.get_by_role("group", name=name, exact=True)


def test_the_gm_resizes_hides_and_removes_a_token_from_its_menu(devices, gm):
    board = Board(devices.sit(gm))
    page, menu = board.page, menu_of(board.page, "Wolf")
    page.mouse.click(*board.on_screen(WOLF), button="right")
    for size in ("2", "3"):
        button(menu, "Larger").click()
        expect(menu).to_contain_text(f"Size: {size}")
    button(menu, "Hide from the players").click()
    expect(board.token("Wolf")).to_have_attribute("data-hidden", "true")
    expect(menu).to_be_hidden()

    for key in ("Shift+F10", "ContextMenu"):
        board.token("Wolf").press(key)
        expect(menu).to_be_focused()
        page.keyboard.press("Escape")
        expect(board.token("Wolf")).to_be_focused()
    page.keyboard.press("Shift+F10")
    expect(menu).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(button(menu, "Take off the map")).to_be_focused()
    page.keyboard.press("Enter")
    expect(board.token("Wolf")).to_have_count(0)


def test_a_long_press_opens_it_unless_it_turns_into_a_drag(devices, gm, player):
    gm.do("character.assign", character=named(gm, "Aude")["id"], seat=player.seat)
    phone = Board(devices.sit(player, phone=True))
    wolf, aude = menu_of(phone.page, "Wolf"), menu_of(phone.page, "Aude")
    phone.touch("touchStart", WOLF)
    expect(wolf).to_be_visible()
    phone.touch("touchEnd")
    expect(button(wolf, "Take off the map")).to_have_count(0)
    button(wolf, "Point it out to everyone").tap()
    expect(phone.map.locator(".ping")).to_have_attribute("data-point", "[6.5, 2.5]")

    phone.touch("touchStart", AUDE)
    expect(aude).to_be_visible()
    phone.touch("touchMove", (4.5, 2.5))
    expect(aude).to_be_hidden()
    phone.touch("touchEnd")
    expect(phone.token("Aude")).to_have_attribute("data-at", "[4.5, 2.5]")

    phone.touch("touchStart", WOLF)
    expect(wolf).to_be_visible()
    phone.touch("touchEnd")
    gm.do("character.hide", character=named(gm, "Wolf")["id"], hidden=True)
    expect(phone.page.locator("#token-menu > *")).to_have_count(0)
