"""Stocking a dungeon and walking through it, by taps."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.table import button, enter, named
from tests.helpers.server.driver import Caller

WALLS = [(1, 1, 11, 1), (11, 1, 11, 7), (11, 7, 1, 7), (1, 7, 1, 1)]
TOOL = "Traps, chests, stairs"


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, game="donjon", sample=False)
    gm.do("character.create", name="Aude")
    for name in ("Cellar", "Hall"):
        size = {"width": 12, "height": 8}
        gm.do("scene.create", name=name, layout="grid", sight=True, walls=WALLS, **size)
    gm.do("scene.open", scene=gm.get()["scenes"][-1]["id"])
    return gm


@pytest.fixture
def phone(devices, gm, player):
    gm.do("character.assign", character=named(gm, "Aude")["id"], seat=player.seat)
    return Board(devices.sit(player, phone=True))


def pin(board, name):
    return board.map.locator(f'.feature[data-name="{name}"]')


def features(gm):
    return next(scene for scene in gm.get()["scenes"] if scene["active"])["features"]


def test_the_gm_lets_the_party_in_and_a_player_takes_it_downstairs(devices, gm, phone):
    board = Board(devices.sit(gm))
    expect(phone.token("Aude")).to_have_count(0)
    board.button("Choose where they come in").click()
    expect(board.root).to_have_attribute("data-step", "feature-entrance")
    board.click((2.5, 3.5))
    expect(phone.token("Aude")).to_have_attribute("data-at", "[2.5, 3.5]")
    expect(board.root).to_have_attribute("data-step", "idle")

    board.take(TOOL)
    board.button("Stairs").click()
    board.click((5.5, 3.5))
    board.drawer.get_by_label("Leads to").select_option(label="Cellar")
    expect(button(board.drawer, "See “Cellar”")).to_be_visible()

    expect(pin(phone, "Stairs")).to_be_visible()
    assert "Cellar" not in phone.page.content()
    phone.tap((5.5, 3.5))  # The pin does not take the tap of a move.
    phone.page.locator("#walk-confirm").tap()
    phone.button("Take the stairs").tap()
    expect(phone.page.locator("#feed")).to_contain_text("Cellar")


def test_the_gm_sets_a_trap_moves_it_and_a_hero_walks_into_it(devices, gm, phone):
    gm.do("feature.create", kind="entrance", x=2.5, y=3.5)
    board = Board(devices.sit(gm))
    board.take(TOOL)
    board.click((8.5, 5.5))
    enter(board.drawer.get_by_label("Name"), "Darts")
    enter(board.drawer.get_by_label("Height, in squares"), "3")
    board.drawer.get_by_label("It stops the hero, and").select_option("impact")
    board.drawer.locator('[name="_save"]').select_option(index=1)
    expect(board.drawer.locator('[name="save.roll.characteristic"]')).to_be_visible()
    board.drawer.locator('[name="impact.dice"]').fill("1d4")
    button(board.drawer, "Save").click()
    expect(board.drawer).to_be_hidden()
    mechanism = features(gm)[1]["mechanism"]
    assert (mechanism["impact"]["dice"], mechanism["save"]["on_success"]) == ("1d4", "half")

    board.click((8.5, 6.5), (5.5, 3.5))
    expect(pin(board, "Darts")).to_have_attribute("data-middle", "[5.5, 3.5]")
    pin(board, "Darts").press("ArrowLeft")
    expect(pin(board, "Darts")).to_have_attribute("data-middle", "[4.5, 3.5]")
    assert "Darts" not in phone.page.content()

    phone.swipe(((2.5, 3.5), (7.5, 3.5)))
    expect(pin(phone, "Darts")).to_be_visible()
    assert phone.place_of("Aude")[0] == 4.5
