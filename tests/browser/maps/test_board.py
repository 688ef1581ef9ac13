"""The map under a mouse and under fingers. Points are in squares."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.devices import caught_up
from tests.helpers.server.driver import Caller

REEDS = 6.4, 1.1
"""Open ground in the Reed Bed, in sight of the Mound on a phone."""


def near(point):
    return pytest.approx(point, abs=0.1)


def id_of(gm, name):
    return next(each["id"] for each in gm.get()["characters"] if each["name"] == name)


def square(x, y, side=4):
    return [[x, y], [x + side, y], [x + side, y + side], [x, y + side]]


@pytest.fixture
def board(devices, gm):
    return Board(devices.sit(gm))


@pytest.fixture
def phone(devices, gm, player):
    gm.do("character.assign", character=id_of(gm, "Irka"), seat=player.seat)
    return Board(devices.sit(player, phone=True))


@pytest.fixture
def newcomer(client):
    """The GM of a campaign with nothing in it."""
    return Caller.open_campaign(client, sample=False)


def test_a_dragged_token_moves_on_every_screen(board, phone):
    board.drag(board.place_of("Gorvak"), (13, 7.8))
    phone.expect_in("Gorvak", "The Mill")
    assert phone.place_of("Gorvak") == near((13, 7.8))


def test_a_player_changes_zone_by_taps(phone):
    phone.tap(phone.place_of("Irka"))
    expect(phone.root.get_by_role("status")).to_contain_text("Tap where to go", use_inner_text=True)
    phone.tap(REEDS)
    phone.page.locator("#walk-confirm").tap()
    phone.expect_in("Irka", "The Reed Bed")


def test_a_finger_drags_a_token_and_two_fingers_zoom(phone):
    phone.swipe((phone.place_of("Irka"), REEDS))
    phone.expect_in("Irka", "The Reed Bed")
    width = phone.view()[2]
    phone.swipe(((2, 3), (1, 3)), ((4, 3), (5, 3)))
    assert phone.view()[2] == pytest.approx(width / 2, rel=0.05)


def test_a_phone_opens_on_its_own_hero_at_a_fingertips_size(phone):
    expect(phone.token("Irka")).to_be_in_viewport(ratio=1)
    assert phone.token("Irka").locator(".token-base").bounding_box()["width"] >= 44


def test_a_refused_move_leaves_the_token_where_it_was(gm, phone):
    mound = phone.zone("The Mound").get_attribute("data-zone")
    for name in ("The Reed Bed", "The Ford", "The Sunken Lane"):
        other = phone.zone(name).get_attribute("data-zone")
        caught_up(phone.page, gm.do("zone.border", zone=mound, other=other, open=False))
    before = phone.place_of("Irka")
    phone.tap(before, REEDS)
    expect(phone.page.locator("#walk-bar")).to_contain_text("The Reed Bed")
    expect(phone.map.locator(".sketch > *")).to_have_count(0)
    assert phone.place_of("Irka") == before


@pytest.mark.parametrize(
    "let_go",
    [
        pytest.param(lambda board: board.button("Cancel").click(), id="cancel"),
        pytest.param(lambda board: board.page.keyboard.press("Escape"), id="escape"),
        pytest.param(lambda board: board.click(board.place_of("Irka")), id="second tap"),
        pytest.param(lambda board: board.page.locator("#chat [name=text]").click(), id="away"),
    ],
)
def test_a_token_tapped_to_select_it_is_easy_to_let_go_of(board, let_go):
    before = board.place_of("Irka")
    board.click(before)
    expect(board.token("Irka")).to_have_attribute("aria-pressed", "true")
    expect(board.button("Cancel")).to_be_visible()
    let_go(board)
    board.click((8, 5.5))
    board.drag(board.place_of("Gorvak"), (13, 7.8))
    board.expect_in("Gorvak", "The Mill")
    assert board.place_of("Irka") == before


def test_enter_picks_the_focused_token(board):
    board.token("Svetla").press("Enter")
    expect(board.token("Svetla")).to_have_attribute("aria-pressed", "true")


def test_the_view_the_tool_and_a_drag_survive_pushes(gm, board):
    fitted = board.view()
    board.button("Zoom in").click()
    board.drag((8, 5.5), (7, 5))
    view = board.view()
    assert view[2] < fitted[2]

    board.hold(board.place_of("Milava"), (12.5, 7.8))
    gm.do("zone.create", name="Annex", outline=square(16, 0))
    gm.do("character.hide", character=id_of(gm, "Gorvak"))
    expect(board.token("Gorvak")).to_have_attribute("data-hidden", "true")
    assert board.view()[:3] == pytest.approx(view[:3])
    board.page.mouse.up()
    board.expect_in("Milava", "The Mill")

    board.take("Edit a zone")
    caught_up(board.page, gm.do("scene.edit", weather="fog"))
    expect(board.button("Edit a zone")).to_have_attribute("aria-pressed", "true")
    expect(board.root.get_by_text("Fog", exact=True)).to_be_visible()


def test_the_wheel_zooms_around_the_pointer(board):
    before, spot = board.map.get_attribute("viewBox"), board.on_screen((12, 4))
    board.page.mouse.move(*spot)
    board.page.mouse.wheel(0, -400)
    expect(board.map).not_to_have_attribute("viewBox", before)
    assert board.on_screen((12, 4)) == pytest.approx(spot, abs=2)


def test_a_token_outside_the_scene_can_be_reached(gm, board):
    board.button("Zoom in").click()
    stray = board.token("Gorvak").get_attribute("data-token")
    caught_up(board.page, gm.do("token.move", token=stray, x=-9, y=20))
    expect(board.token("Gorvak")).not_to_be_in_viewport()
    board.button("Show the whole map").click()
    expect(board.token("Gorvak")).to_be_in_viewport(ratio=1)


def test_the_gm_draws_and_names_a_first_zone(devices, newcomer):
    board, watcher = (Board(devices.sit(seat)) for seat in (newcomer, newcomer.invite("Noé")))
    expect(watcher.root.get_by_text("No map yet")).to_be_visible()
    board.button("Start drawing").click()
    expect(board.root).to_have_attribute("data-step", "draw")
    board.click(*square(2, 2), (2, 2))
    expect(board.drawer.get_by_label("Name")).to_be_focused()
    board.page.keyboard.type("The Glade\n")
    board.drawer.get_by_label("Terrain").select_option("forest")
    expect(watcher.zone("The Glade")).to_contain_class("on-forest")
    expect(watcher.zone("The Glade").locator(".land")).to_be_visible()
    expect(watcher.root.get_by_text("No map yet")).to_be_hidden()
    assert watcher.outline_of("The Glade") == [near(corner) for corner in square(2, 2)]


def test_a_freehand_loop_snaps_to_its_neighbour_even_if_it_overshoots(devices, newcomer):
    newcomer.do("zone.create", name="West", outline=square(2, 2))
    board = Board(devices.sit(newcomer))
    board.take("Draw a zone")
    board.drag((8, 1.7), (11, 2), (11, 6), (6.1, 6.1), (6.1, 2.1), (9.5, 1.7), (10, 1.2))
    expect(board.drawer.get_by_label("West")).to_be_checked()
    assert all(corner in board.outline_of("Zone 2") for corner in ([6, 2], [6, 6]))

    board.drawer.get_by_label("West").uncheck()
    expect(board.map.locator(".barrier")).to_have_count(1)
    board.drawer.get_by_role("button", name="Follow the outlines").click()
    board.drawer.get_by_text("Check to cross").click()
    board.drawer.get_by_label("Skill").select_option(label="Athletics")
    expect(board.map.locator(".passage")).to_have_text("Athletics 10")
    board.drawer.get_by_role("button", name="Delete the zone").click()
    expect(board.map.locator(".region")).to_have_count(1)


def test_the_gm_moves_adds_and_removes_corners(devices, newcomer):
    newcomer.do("zone.create", name="Yard", outline=square(3, 3))
    board = Board(devices.sit(newcomer))
    board.take("Edit a zone")
    board.click((5, 5))
    board.drag((5, 3), (5, 1))
    board.expect_corners("Yard", 5)
    board.drag((7, 7), (9, 8))
    expect(board.zone("Yard")).not_to_have_attribute("data-outline", re.compile(r"\[7.0, 7.0\]"))
    board.click((3, 7))
    board.button("Remove corner").click()
    board.expect_corners("Yard", 4)
    assert board.outline_of("Yard") == [near(p) for p in ((3, 3), (5, 1), (7, 3), (9, 8))]


def test_the_gm_places_hides_and_reveals_a_token(gm, board, phone):
    taken = board.token("Gorvak").get_attribute("data-token")
    caught_up(board.page, gm.do("token.remove", token=taken))
    board.take("Place a token")
    board.click((3, 7.8))
    board.button("Gorvak").click()
    phone.expect_in("Gorvak", "The Sunken Lane")

    board.take("Hide or reveal")
    board.click((3, 7.8), board.place_of("Lookout"))
    expect(phone.token("Lookout")).to_have_count(1)
    expect(phone.token("Gorvak")).to_have_count(0)
