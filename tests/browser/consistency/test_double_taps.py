"""The second half of a double tap does not press what has taken the first one's place."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.interference import hold
from tests.helpers.browser.table import button, chat_box, drawer, look, named, option, said

SCREENS = pytest.mark.parametrize("phone", [False, True], ids=["mouse", "finger"])


def tapper(control, phone):
    """Taps where the control is now, whatever comes to be there. Only the test moves the clock."""
    page = control.page
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    return lambda: page.touchscreen.tap(x, y) if phone else page.mouse.click(x, y)


def commands_of(page):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    return posts


def settle(page):
    """Commands go in order, so whatever was sent before this one has arrived."""
    page.evaluate("document.querySelector('#chat [name=text]').value = 'Done'")
    page.evaluate("document.getElementById('chat').requestSubmit()")
    expect(said(page, "Done")).to_have_count(1)


def sit(devices, seat, phone):
    page = devices.blank(phone=phone)
    page.clock.install()
    page.goto(seat.reply["seat_url"])
    return live(page)


@SCREENS
def test_a_double_tap_on_the_turn_button_passes_one_turn(devices, gm, phone):
    page = sit(devices, gm, phone)
    if phone:
        button(page, "Round 2").tap()
    posts, tap = commands_of(page), tapper(page.locator("#order .next"), phone)
    tap()
    expect(page.locator('#order [data-send*="adversary"]')).to_be_visible()
    page.clock.run_for(300)
    tap()
    settle(page)
    assert len(posts) == 2
    assert (gm.get()["fight"]["round"], gm.get()["fight"]["turn"]) == (2, "adversary")

    page.clock.run_for(300)
    page.locator("#order .next").click()
    expect(page.get_by_role("heading", name="Round 3")).to_be_attached()


def test_a_button_that_comes_late_is_not_pressed_before_it_can_be_read(devices, gm):
    page = sit(devices, gm, phone=False)
    posts, tap = commands_of(page), tapper(page.locator("#order .next"), phone=False)
    slow = hold(page)
    tap()
    request = slow()
    page.clock.run_for(900)
    request.continue_()
    expect(page.locator('#order [data-send*="adversary"]')).to_be_visible()
    page.clock.run_for(100)
    tap()
    settle(page)
    assert len(posts) == 2


@SCREENS
def test_a_double_tap_on_an_answer_leaves_the_next_question_open(devices, gm, dice, phone):
    hero, wolf = (named(gm, name)["id"] for name in ("Milava", "Grey wolf"))
    dice.load(4, 8, 1)
    gm.do("ruines.assault", character=hero, target=wolf)
    page = sit(devices, gm, phone)
    asked = page.locator(".decision").get_attribute("id")
    posts, tap = commands_of(page), tapper(option(page, "accept"), phone)
    tap()
    expect(page.locator(f'[id="{asked}"]')).to_have_count(0)
    page.clock.run_for(200)
    tap()
    settle(page)
    assert len(posts) == 2


@SCREENS
def test_a_double_tap_that_opens_a_drawer_leaves_it_open(devices, gm, phone):
    page = sit(devices, gm, phone)
    tap = tapper(page.locator('[data-look="drawer=invite"]:visible').first, phone)
    tap()
    expect(drawer(page)).to_be_visible()
    page.clock.run_for(200)
    tap()
    assert "drawer=invite" in page.evaluate("location.search")


@SCREENS
def test_quick_taps_on_a_plus_button_all_count(devices, gm, phone):
    page = sit(devices, gm, phone)
    if phone:
        look(page, "tab=journal")
    page.locator("#open-tray").click()
    button(page.locator("#tray-dice"), "d6").click()
    expect(page.locator("#forecast")).to_be_visible()
    tap = tapper(page.locator('[data-step="1"]'), phone)
    for count in range(1, 5):
        tap()
        expect(chat_box(page)).to_have_value(f"/r 1d6 + {count}")
        page.clock.run_for(100)
