"""A dark scene: the GM at a laptop, and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.maps.test_board import Board, id_of
from tests.helpers.server.driver import Caller, eventually

WALLS = [(1, 1, 11, 1), (11, 1, 11, 7), (11, 7, 1, 7), (1, 7, 1, 1), (6, 1, 6, 7)]


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("scene.create", name="Crypt", layout="grid", width=12, height=8, walls=WALLS, show=True)
    return gm


def enter(devices, gm, player, at):
    gm.do("character.create", name="Aude", place=True, point=at)
    gm.do("character.assign", character=id_of(gm, "Aude"), seat=player.seat)
    return Board(devices.sit(gm)), Board(devices.sit(player, phone=True))


def scene(gm):
    return next(each for each in gm.get()["scenes"] if each["active"])


def test_the_gm_sets_a_lamp_and_a_player_lights_a_torch(devices, gm, player):
    board, phone = enter(devices, gm, player, (2.5, 3.5))
    board.take("Lamps")
    board.button("Make the scene dark").click()
    expect(board.root.get_by_text("Dim light", exact=True)).to_be_attached()
    gm.do("character.create", name="Rat", side="adversary", place=True, point=(5.5, 5.5))
    expect(phone.page.get_by_role("button", name="Light a torch")).to_be_visible()
    expect(phone.token("Rat")).to_have_count(0)

    board.click((4, 5))
    expect(phone.token("Rat")).to_have_count(1)
    expect(board.map.locator(".lamp-pool")).to_have_count(1)
    board.drag((4, 5), (3, 6))
    board.root.get_by_label("dim", exact=True).fill("6,5")
    board.page.keyboard.press("Enter")
    expect(board.map.locator(".lamp")).to_have_attribute("data-radii", "[4.0, 6.5]")
    [lamp] = scene(gm)["lights"]
    assert (lamp["x"], lamp["y"]) == pytest.approx((3, 6), abs=0.05)
    board.button("Put out").click()
    expect(phone.token("Rat")).to_have_count(0)
    red, _, blue = phone.colour_at((4.3, 3.3))
    assert abs(red - blue) < 15 and 70 < red < 130, "remembered ground is grey"

    phone.page.get_by_role("button", name="Light a torch").tap()
    expect(phone.token("Rat")).to_have_count(1)
    expect(phone.token("Aude")).to_have_attribute("aria-label", re.compile("carries a light"))
    assert phone.colour_at((4.3, 3.3))[0] > 210
    board.button("Erase").click()
    expect(board.map.locator(".lamp")).to_have_count(0)


def test_an_opening_changes_kind_and_a_tap_beyond_it_is_a_move(devices, gm, player):
    gm.do("scene.edit", sight=True)
    board, phone = enter(devices, gm, player, (5.5, 3.5))
    board.take("Walls and doors")
    board.button("Window").click()
    board.click((6, 3), (6, 4))
    expect(phone.map.get_by_role("img", name="Window")).to_be_attached()
    expect(phone.map.locator(".door-handle")).to_have_count(0)
    board.button("Secret door").click()
    board.click((6, 3.5))
    expect(board.button("Reveal the secret door")).to_be_visible()
    expect(phone.map.locator(".door")).to_have_count(0)

    board.button("Done").click()
    board.click((6, 3.5))
    expect(phone.button("Open the door")).to_be_visible()
    phone.tap((6, 3.5))
    expect(phone.button("Close the door")).to_be_visible()
    phone.tap((6.5, 3.5))
    phone.page.locator("#walk-confirm").tap()
    eventually(lambda: scene(gm)["tokens"][0]["x"] == 6.5)
    assert scene(gm)["doors"][0]["open"]
