"""The GM makes a map, by mouse and by touch, while a player watches. Points are in squares."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.devices import caught_up
from tests.helpers.data.pictures import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    is_near,
    opened,
    plain,
    quartered,
    saved,
    universal_vtt,
)
from tests.helpers.server.driver import Caller

FOG = 0x17, 0x11, 0x0C
HAND_OVER = """(board, [how, type, encoded]) => {
  const data = new DataTransfer();
  const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
  data.items.add(new File([bytes], "cellar", { type }));
  const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  board.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, init));
}"""


@pytest.fixture
def gm(client):
    """Of a campaign with nothing in it."""
    return Caller.open_campaign(client, sample=False)


def hand_over(board, how, content, type="image/png"):
    board.root.evaluate(HAND_OVER, [how, type, base64.b64encode(content).decode()])


def on_the_table(gm):
    return next(scene for scene in gm.get()["scenes"] if scene["active"])


def test_the_gm_lifts_the_fog_from_a_picture_in_every_way(devices, gm, player):
    gm.do("scene.edit", picture=gm.upload_map(saved(quartered((1280, 960)))))
    gm.do("zone.create", name="Vault", outline=[[10, 8], [15, 8], [15, 11], [10, 11]])
    board, watcher = Board(devices.sit(gm)), Board(devices.sit(player))

    def shown(doing, *points):
        """Those of the picture's colours that the player then sees there."""
        seq = gm.get()["seq"]
        doing()
        caught_up(watcher.page, seq + 1)
        watcher.expect_sharp()
        colours = map(watcher.colour_at, points)
        return [next(c for c in (RED, GREEN, BLUE, WHITE, FOG) if is_near(x, c)) for x in colours]

    board.take("Fog of war")
    assert shown(board.button("Cover the map").click, (4, 1)) == [FOG]
    expect(watcher.root.get_by_text("All is still in the fog")).to_be_visible()

    board.button("Rectangle").click()
    assert shown(lambda: board.drag((1, 1), (5, 4)), (3, 3), (6, 3)) == [RED, FOG]
    assert watcher.view()[2] < board.view()[2], "it opens on what can be seen"
    board.button("Polygon").click()
    triangle = (10, 1), (15, 1), (15, 6), (10, 1)
    assert shown(lambda: board.click(*triangle), (14, 2), (11, 5)) == [GREEN, FOG]
    board.button("Brush").click()
    board.button("Medium brush").click()
    assert shown(lambda: board.drag((2, 9), (6, 9)), (4, 9), (4, 7)) == [BLUE, FOG]
    board.button("Whole zone").click()
    expect(watcher.zone("Vault")).to_have_count(0)
    assert shown(lambda: board.click((12, 9)), (14, 10)) == [WHITE]
    board.button("Hide").click()
    assert shown(lambda: board.click((12, 9)), (14, 10)) == [FOG]
    assert not is_near(board.colour_at((14, 10)), FOG, by=60), "the GM sees through it"

    board.button("Whole map and line of sight").click()
    assert shown(board.drawer.get_by_text("Reveal all").click, (6, 3), (14, 10)) == [RED, WHITE]
    # The first two tiles meet at 512 pixels, which is 6.4 squares.
    x, y = watcher.on_screen((6.4, 2))
    across = watcher.page.screenshot(clip={"x": x - 4, "y": y, "width": 8, "height": 1})
    assert all(is_near(opened(across).getpixel((n, 0))[:3], RED) for n in range(8))


def test_a_finger_builds_a_room_whose_door_a_player_opens(devices, gm, player):
    gm.do("scene.edit", layout="grid", width=10, height=8)
    board = Board(devices.sit(gm, phone=True))
    board.button("Draw walls").tap()
    expect(board.root).to_have_attribute("data-step", "walls-wall")
    expect(board.page.locator("#bar")).to_be_hidden()
    board.button("Show the whole map").tap()
    board.tap((1.1, 1.9), (6.1, 2.1), (5.9, 6), (1, 5.9), (1.1, 2.1))
    board.swipe(((7, 5), (9, 5)))
    board.button("Door").tap()
    board.tap((6.1, 3), (5.9, 4.1))
    expect(board.button("Open the door")).to_have_count(1)
    board.button("Erase").tap()
    seq = gm.get()["seq"]
    board.swipe(((8, 4), (8, 6)))
    caught_up(board.page, seq + 1)
    built = [[1, 2, 6, 2], [1, 6, 1, 2], [6, 2, 6, 3], [6, 4, 6, 6], [6, 6, 1, 6]]
    assert sorted(on_the_table(gm)["walls"]) == built
    board.button("Lock").tap()
    board.tap((6, 3.5))
    expect(board.button("Locked door")).to_have_count(1)

    gm.do("character.create", name="Aude", place=True, point=(5.5, 3.5))
    gm.do("character.assign", character=gm.heroes()[0]["id"], seat=player.seat)
    gm.do("character.create", name="Ghoul", side="adversary", place=True, point=(7.5, 3.5))
    board.take("Fog of war")
    board.button("Cover the map").tap()
    board.button("Whole map and line of sight").tap()
    board.drawer.get_by_label("Reveal what the heroes see").tap()
    watcher = Board(devices.sit(player, phone=True))
    watcher.button("Open the door").locator(".door-knob").tap()
    expect(watcher.page.locator("#toast")).to_contain_text("locked")
    expect(watcher.token("Ghoul")).to_have_count(0)

    gm.do("door.set", door=watcher.map.locator(".door").get_attribute("data-door"), locked=False)
    watcher.page.reload()
    watcher.button("Open the door").press("Enter")
    expect(watcher.token("Ghoul")).to_have_count(1)
    expect(watcher.button("Close the door")).to_be_focused()


def test_a_dropped_picture_is_aligned_scaled_and_followed_by_other_scenes(devices, gm):
    board = Board(devices.sit(gm))
    expect(board.root.get_by_text("No map yet")).to_be_visible()
    hand_over(board, "drop", plain(size=(1600, 1200)))
    board.drawer.get_by_label("Grid").check()
    board.drawer.get_by_role("button", name="Align the grid").click()
    expect(board.root).to_have_attribute("data-step", "align")

    # The picture's own squares would be half a square of the board's, from 0.25 on each axis.
    board.drag((2.25, 2.25), (4.5, 3))
    board.drag((4.5, 3), (3.77, 3.75))
    expect(board.map.locator(".trial-grid")).to_have_count(1)
    board.click((12.25, 8.25))
    expect(board.root.get_by_label("squares")).to_have_value("20")
    board.button("Apply").click()
    expect(board.root).to_have_attribute("data-step", "idle")
    ground = board.map.locator("#ground")
    assert json.loads(ground.get_attribute("data-size")) == pytest.approx([32, 24], abs=0.1)
    assert json.loads(ground.get_attribute("data-offset")) == pytest.approx([0.5, 0.5], abs=0.06)

    board.button("Scene settings").click()
    board.drawer.get_by_label("One square, in metres").fill("2,5")
    board.drawer.get_by_label("Free").check()
    expect(ground).to_have_attribute("data-metres", "2.5")
    board.drawer.get_by_role("button", name="Set the scale").click()
    expect(board.root).to_have_attribute("data-step", "scale")
    board.click((4, 4), (20, 16))
    metres = board.root.get_by_role("textbox", name="metres")
    metres.fill("far")
    metres.press("Enter")
    expect(board.page.locator("#toast")).to_contain_text("number")
    metres.fill("100")
    metres.press("Enter")
    expect(board.root.locator(".board-scale")).to_have_text("20 m")
    assert float(ground.get_attribute("data-metres")) == pytest.approx(100 / 20, rel=0.01)
    across = board.on_screen((4, 0))[0] - board.on_screen((0, 0))[0]
    assert board.root.locator(".board-scale").bounding_box()["width"] == pytest.approx(across, 0.02)

    table = on_the_table(gm)
    hand_over(board, "paste", universal_vtt(), type="")
    expect(board.page.locator(".backstage")).to_contain_text("Cellar")
    expect(board.map.locator(".door")).to_have_count(2)
    board.take("Walls and doors")
    board.button("Erase").click()
    board.click((4.5, 3.05), (5.5, 3))
    expect(board.map.locator(".door")).to_have_count(1)
    assert on_the_table(gm) == table
    board.button("Scene settings").click()
    board.drawer.get_by_role("button", name=table["name"]).click()
    expect(ground).to_have_attribute("data-scene", table["id"])


def test_a_phone_gets_a_huge_picture_small_and_then_sharp_where_it_looks(devices, gm, player):
    picture = gm.upload_map(saved(quartered((6656, 5120)), "JPEG"))
    gm.do("scene.edit", picture=picture, width=65)
    page, asked = devices.blank(phone=True), []
    page.on(
        "request", lambda request: asked.extend(re.findall(r"/tiles/.*size=(\d+)", request.url))
    )
    page.goto(player.reply["seat_url"])
    board = Board(page)
    board.expect_sharp()
    assert asked == ["64"] * 130
    assert is_near(board.colour_at((20, 40)), BLUE)
    for _ in range(5):
        board.swipe(((30, 25), (29, 25)), ((32, 25), (33, 25)))
    board.expect_sharp()
    assert 1 <= asked.count("512") <= 9
