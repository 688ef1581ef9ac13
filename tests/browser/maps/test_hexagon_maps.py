"""A map of hexagons, made and played on by taps. Points are in squares."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.devices import caught_up
from tests.helpers.data.hexagons import corners, middles, picture_of_hexagons
from tests.helpers.data.pictures import saved
from tests.helpers.server.driver import Caller


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, sample=False)


def nearest(spots, point):
    return min(spots, key=lambda spot: math.dist(spot, point))


def expect_at(board, name, point):
    expect(board.token(name)).to_have_attribute("data-at", json.dumps(point))


@pytest.mark.parametrize("way", ["pointed", "flat"])
def test_tokens_walls_and_the_ruler_keep_to_the_hexagons(devices, gm, way):
    flat = way == "flat"
    gm.do("character.create", name="Aude", place=True, point=(4.2, 4.2))
    board, spots = Board(devices.sit(gm)), middles(16, 12, flat)
    board.button("Build the map").click()
    board.button("Scene settings").click()
    board.drawer.get_by_label("Hexagons").check()
    board.drawer.get_by_label("Which way up").select_option(way)
    expect(board.map.locator("#ground")).to_have_attribute("data-hexagons", way)
    board.page.keyboard.press("Escape")
    expect(board.root.get_by_text("One hex: 1.5 m")).to_be_visible()

    board.drag(board.place_of("Aude"), (7.1, 6.1))
    expect_at(board, "Aude", start := nearest(spots, (7.1, 6.1)))
    # Two steps across the lines end in the same column, or the same row.
    board.token("Aude").focus()
    for _ in range(2):
        board.page.keyboard.down("ArrowRight" if flat else "ArrowDown")
    board.page.keyboard.up("ArrowRight" if flat else "ArrowDown")
    further = (start[0] + 1.73, start[1]) if flat else (start[0], start[1] + 1.73)
    expect_at(board, "Aude", nearest(spots, further))

    board.take("Walls and doors")
    ends = corners(nearest(spots, (3, 3)), flat)[:2]
    board.click(*((x + 0.06, y - 0.05) for x, y in ends))
    expect(board.map.locator("[data-walls]")).to_have_count(1)
    assert gm.get()["scenes"][0]["walls"] == [pytest.approx([*ends[0], *ends[1]], abs=1e-3)]

    board.take("Ruler")
    board.hold(start, (start[0], start[1] - 3) if flat else (start[0] - 3, start[1]))
    expect(board.map.locator("#signals")).to_contain_text("3 hexes · 4.5 m")


@pytest.mark.parametrize("flat", [False, True], ids=["pointed", "flat"])
def test_hexagons_are_aligned_on_a_picture(devices, gm, flat):
    """The picture's are 80 px across, which is 0.8 of a square until then."""
    offset = 0.3, 0.4
    picture = picture_of_hexagons((1600, 1200), 80, flat, offset)
    uploaded = gm.upload(saved(picture), use="map")
    board = Board(devices.sit(gm))
    caught_up(board.page, gm.do("scene.edit", layout="hex", picture=uploaded))
    board.take("Align the hexagons")

    def corner(near, rank):
        x, y = nearest(middles(20, 15, flat, offset), near)
        return corners((x * 0.8, y * 0.8), flat, 0.8)[rank]

    (x, y), opposite = corner((3, 3), 1), corner((3, 3), 4)
    board.click((x + 0.02, y), opposite)
    expect(board.map.locator(".trial-hexagons")).to_have_count(1)
    board.click(corner((7, 6), 2), corner((18, 11), 3))
    board.button("Apply").click()
    expect(board.root).to_have_attribute("data-step", "idle")
    scene = gm.get()["scenes"][0]
    assert scene["hexagons"] == ("flat" if flat else "pointed")
    assert (scene["width"], *scene["offset"]) == pytest.approx((20, *offset), abs=0.06)


def test_a_player_walks_round_a_wall_by_taps_on_a_phone(devices, gm, player):
    spots = middles(16, 12)
    start, goal = nearest(spots, (7.5, 6)), nearest(spots, (9.5, 6))
    gm.do("scene.edit", layout="hex")
    gm.do("wall.create", points=[(8.25, 4.8), (8.25, 7.1)])
    gm.do("character.create", name="Aude", place=True, point=start)
    gm.do("character.assign", character=gm.heroes()[0]["id"], seat=player.seat)
    board = Board(devices.sit(player, phone=True, language="fr"))
    board.token("Aude").tap()
    board.tap((goal[0] + 0.2, goal[1] - 0.2))
    expect(board.map).to_contain_text("4 cases")
    board.page.locator("#walk-form [type=submit]").tap()
    expect_at(board, "Aude", goal)
