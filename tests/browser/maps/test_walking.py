"""A player sees a walk, its cost and what it will allow, before confirming it."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.table import fr, named
from tests.helpers.server.driver import Caller

START, ROUND_THE_WALL, BEHIND_THE_ORC = (2.5, 2.5), (5.5, 2.5), (9.5, 2.5)


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, sample=False, game="donjon")
    gm.do("scene.edit", width=12, height=8)
    gm.do("wall.create", points=[(4, 0), (4, 4)])
    gm.do("character.create", name="Aude", place=True, point=START)
    gm.do("character.create", name="Orc", side="adversary", place=True, point=(7.5, 2.5))
    return gm


@pytest.fixture
def player(gm):
    player = gm.invite("Inès")
    player.do("character.pick", character=named(gm, "Aude")["id"])
    return player


def place(gm, name):
    tokens = gm.get()["scenes"][0]["tokens"]
    return next((t["x"], t["y"]) for t in tokens if t["character"] == named(gm, name)["id"])


def start_the_heros_turn(gm):
    gm.do("fight.start")
    while gm.get()["fight"]["turn"] != named(gm, "Aude")["id"]:
        gm.do("fight.next")


def test_a_tap_shows_the_way_round_a_wall_and_the_button_walks_it(devices, gm, player):
    start_the_heros_turn(gm)
    phone = devices.sit(player, phone=True, language="fr")
    board, bar = Board(phone), phone.locator("#walk-bar")
    board.button(fr("board.tool.fit")).tap()
    board.tap(BEHIND_THE_ORC)
    expect(phone.locator("#walk-confirm")).to_be_disabled()
    board.tap(ROUND_THE_WALL)
    expect(phone.locator("#walk-confirm")).to_contain_text("4 cases")
    expect(phone.locator("#way .way-step")).to_have_text(["1", "2", "3"])
    expect(bar).to_contain_text("reste 1 case")
    assert place(gm, "Aude") == START
    phone.get_by_role("button", name=fr("walk.go")).tap()
    expect(bar).to_be_hidden()
    assert place(gm, "Aude") == ROUND_THE_WALL


def test_a_step_shows_the_attack_that_it_allows_and_a_second_tap_takes_it(devices, gm, player):
    gm.do("token.place", character=named(gm, "Aude")["id"], x=5.5, y=2.5)
    start_the_heros_turn(gm)
    page = devices.sit(player)
    Board(page).click((6.5, 2.5))
    expect(page.locator("#walk-bar")).to_contain_text("against Orc")
    shown = page.locator(".way-bubble text").last.text_content()
    Board(page).click((6.5, 2.5))
    expect(page.locator("#walk-bar")).to_be_hidden()
    assert place(gm, "Aude") == (6.5, 2.5)
    odds = page.locator("#bar .act .odds").first.text_content()
    assert "%" in odds and shown.endswith(odds)


def test_a_drag_shows_the_way_to_the_whole_table_and_escape_drops_a_preview(devices, gm, player):
    page, laptop = devices.sit(player), devices.sit(gm)
    board = Board(page)
    board.hold(START, ROUND_THE_WALL)
    expect(page.locator(".way-bubble")).to_contain_text("4 squares")
    expect(laptop.locator("#signals .gesture")).to_contain_text("4 squares")
    page.mouse.up()
    expect(board.token("Aude")).to_have_attribute("data-at", "[5.5, 2.5]")
    board.click((9.5, 6.5))
    expect(page.locator("#walk-bar")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#walk-bar")).to_be_hidden()
    assert place(gm, "Aude") == ROUND_THE_WALL
