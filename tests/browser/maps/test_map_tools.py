"""The play tools on a grid: the GM at a laptop, and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.maps.test_board import Board, id_of
from tests.helpers.browser.devices import caught_up
from tests.helpers.server.driver import Caller

POSTS = {"Aude": (2.5, 2.5), "Wolf": (6.5, 2.5), "Bear": (7.5, 3.5)}


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("scene.create", name="Hall", layout="grid", width=12, height=9, show=True)
    for name, (x, y) in POSTS.items():
        gm.do("character.create", name=name, side="hero" if name == "Aude" else "adversary")
        gm.do("token.place", character=id_of(gm, name), x=x, y=y)
    return gm


@pytest.fixture
def boards(devices, gm, player):
    gm.do("character.assign", character=id_of(gm, "Aude"), seat=player.seat)
    return Board(devices.sit(gm)), Board(devices.sit(player, phone=True))


def expect_at(board, name, point):
    expect(board.token(name)).to_have_attribute("data-at", str(list(map(float, point))))


def test_tokens_are_dragged_in_sight_of_all_grouped_resized_and_walked(gm, boards):
    board, phone = boards
    board.hold(POSTS["Wolf"], (3.3, 4.7))
    for each in boards:
        expect(each.map.locator(".measure")).to_contain_text("3 squares · 4.5 m")
    expect(phone.map.locator(".signals .ghost")).to_be_visible()
    board.page.mouse.up()
    expect_at(phone, "Wolf", (3.5, 4.5))
    expect(phone.map.locator(".signals > *")).to_have_count(0)

    board.page.keyboard.down("Alt")
    board.drag((3.5, 4.5), (5.2, 2.8))
    board.page.keyboard.up("Alt")
    expect(board.token("Wolf")).not_to_have_attribute("data-at", "[3.5, 4.5]")
    assert board.place_of("Wolf") == pytest.approx((5.2, 2.8), abs=0.05)

    board.page.keyboard.down("Shift")
    board.drag((4, 1), (9, 5))
    board.page.keyboard.up("Shift")
    board.drag(POSTS["Bear"], (8.5, 5.5))
    expect_at(phone, "Bear", (8.5, 5.5))
    expect_at(phone, "Wolf", (6.5, 4.5))
    board.button("Larger").click()
    expect_at(phone, "Bear", (8, 5))
    (left, _), (right, _) = board.on_screen((7, 5)), board.on_screen((9, 5))
    width = board.token("Bear").locator(".token-base").bounding_box()["width"]
    assert width == pytest.approx(right - left, rel=0.04)
    board.button("Hide from the players, or show").click()
    expect(phone.map.locator(".token")).to_have_count(1)
    gm.do("journal.undo")
    expect(phone.map.locator(".token")).to_have_count(3)

    for key in ("ArrowDown", "ArrowDown", "ArrowLeft", "ArrowUp"):
        phone.token("Aude").press(key)
    expect_at(board, "Aude", (1.5, 3.5))
    expect(phone.root.locator(".board-news")).to_contain_text("column 2, row 4")

    caught_up(phone.page, gm.do("fight.start"))
    covers = "(area, spot) => area.isPointInFill(new DOMPoint(...spot))"
    caught_up(phone.page, gm.do("wall.create", points=[[4, 0], [4, 9]]))
    area = phone.map.locator("#reach-area")
    assert area.evaluate(covers, [3.5, 6.5]) and not area.evaluate(covers, [4.5, 3.5])

    board.take("Select several")
    board.click((1.5, 3.5), (8, 5), (1.5, 1.5))
    expect_at(phone, "Bear", (8, 3))


def test_the_table_measures_points_draws_and_erases(gm, boards):
    board, phone = boards
    phone.take("Ruler")
    phone.tap(POSTS["Aude"], (4.5, 2.5), (4.5, 3.5))
    expect(phone.root.get_by_role("status")).to_contain_text("3 squares · 4.5 m")
    expect(board.map.locator(".measure")).to_have_text("Inès: 3 squares · 4.5 m")
    phone.button("Done").click()
    expect(board.map.locator(".measure")).to_have_count(0)

    phone.button("Map tools").click()
    for _ in range(3):
        phone.button("Zoom in").click()
    board.hold((11.5, 0.5))
    expect(phone.root.locator(".board-news")).to_contain_text("points: column 12, row 1")
    board.page.mouse.up()
    phone.root.get_by_role("button", name="points there").click()
    expect(phone.map.locator(".ping circle").last).to_be_in_viewport()
    phone.button("Show the whole map").click()

    finger = phone.page.context.new_cdp_session(phone.page)
    spot = dict(zip("xy", phone.on_screen((5.5, 4.5)), strict=True))
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    expect(board.root.locator(".board-news")).to_have_text("Inès points: column 6, row 5")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    phone.take("Pen")
    phone.button("Blue").click()
    phone.swipe(((4, 1), (8, 1)))
    expect(board.map.locator("#marks .in-blue")).to_have_count(1)
    board.take("Pen")
    board.drag((2, 5), (5, 5), (5, 7))
    corner = re.compile(r"^M[^L]+L[^L]+L[^L]+$")
    expect(phone.map.locator("#marks .in-black path")).to_have_attribute("d", corner)

    board.take("Label")
    board.button("Only I see it").click()
    board.click((9, 6))
    board.page.keyboard.type("<b>Trap</b>\n")
    expect(board.map.locator("#marks text")).to_have_text("<b>Trap</b>")

    phone.take("Eraser")
    phone.swipe(((4.5, 0.2), (4.5, 5.5)))
    expect(board.map.locator("#marks .mark")).to_have_count(2)
    expect(phone.map.locator("#marks .mark")).to_have_class(["mark in-black"])
    board.take("Eraser")
    board.drag((4, 6), (9, 6))
    expect(board.map.locator("#marks .mark")).to_have_count(0)
