"""The map over the whole window, with no control over a token."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.devices import live
from tests.helpers.browser.table import assault_button, button, named, option
from tests.helpers.server.driver import Caller

COVERED = """(tokens) => tokens.filter((token) => {
  const { left, right, top, bottom } = token.querySelector(".token-base").getBoundingClientRect();
  const corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
  return corners.some((corner) => !document.elementFromPoint(...corner)?.closest(".map"));
}).map((token) => token.dataset.name)"""
SCROLLS = """() => [document.documentElement, document.querySelector("main")]
  .some((each) => each.scrollHeight > each.clientHeight + 1)"""


@pytest.fixture
def hall(client):
    """A token in each corner of a scene that is larger than a phone."""
    gm = Caller.open_campaign(client, sample=False)
    gm.do("scene.create", name="Hall", layout="grid", width=30, height=24, show=True)
    gm.do("character.create", name="Aude", place=True, point=(15.5, 12.5))
    for number, point in enumerate(((0.5, 0.5), (29.5, 0.5), (0.5, 23.5), (29.5, 23.5)), 1):
        gm.do("character.create", name=f"Rat {number}", side="adversary", place=True, point=point)
    return gm


@pytest.mark.parametrize("size", [(360, 740), (740, 360)], ids=["upright", "sideways"])
def test_a_phone_follows_its_token_and_covers_none(devices, hall, size):
    player = hall.invite("Inès")
    hall.do("character.assign", character=named(hall, "Aude")["id"], seat=player.seat)
    page = devices.blank(phone=True)
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.goto(player.reply["seat_url"])
    board, clear = Board(live(page)), page.locator(".board-clear").bounding_box()
    assert clear["width"] * clear["height"] > 0.44 * size[0] * size[1]
    assert not page.evaluate(SCROLLS)

    board.button("Show the whole map").tap()
    assert page.locator(".token").evaluate_all(COVERED) == []
    assert board.token("Rat 3").locator(".token-tag text").bounding_box()["height"] >= 10

    token = board.token("Aude").get_attribute("data-token")
    for x, y in ((27.5, 23.5), (1.5, 1.5)):
        player.do("token.move", token=token, x=x, y=y)
        expect(board.token("Aude")).to_have_attribute("data-at", f"[{x}, {y}]")
        expect(board.token("Aude")).to_be_in_viewport(ratio=1)
        assert board.token("Aude").evaluate_all(COVERED) == []
        assert board.on_screen((1, 0))[0] - board.on_screen((0, 0))[0] == pytest.approx(44, abs=1)


def test_on_a_phone_all_else_is_a_tap_away_and_a_question_comes_first(
    devices, gm, player, milava, dice
):
    page = devices.sit(player, phone=True)
    button(page, "Targets, options and other actions").tap()
    button(page.locator("#targets"), "Gorvak").tap()
    button(page, "Targets, options and other actions").tap()
    expect(page.locator("#who")).to_contain_text("against Gorvak", use_inner_text=True)

    page.get_by_role("button", name="Your turn").tap()
    expect(page.locator("#order")).to_be_in_viewport(ratio=1)
    dice.load(1)
    gm.do("ruines.check", character=milava, skill="athletisme", difficulty=13, free=True)
    expect(page.locator("#order")).to_be_hidden()
    option(page, "accept").tap()
    expect(page.locator("#latest button")).to_be_in_viewport(ratio=1)
    expect(page.locator("#latest")).to_contain_text("Milava fails")


def test_a_laptop_folds_the_journal_and_the_order_and_remembers(devices, gm, player, dice):
    page = devices.sit(gm)
    board = Board(page)
    board.button("Give the map the whole window").click()
    button(page, "Characters").click()
    page.reload()
    live(page)
    assert board.root.bounding_box()["width"] > 1400
    assert page.locator(".token").evaluate_all(COVERED) == []

    for words in ("Hello", "Anyone?"):
        player.do("chat.say", text=words)
    button(page, "Journal 2").click()
    expect(page.locator("#feed")).to_contain_text("Anyone?", use_inner_text=True)
    button(page, "Journal").click()

    dice.load(4, 8)
    assault_button(page).click()
    expect(option(page, "accept")).to_be_in_viewport(ratio=1)
    board.button("Give the map the whole window").click()
    expect(page.locator("#order")).to_be_visible()
