"""Everything that is asked for happens, and happens once."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import caught_up, live
from tests.helpers.browser.interference import hold
from tests.helpers.browser.table import (
    answer,
    assault_button,
    button,
    chat_box,
    drawer,
    en,
    expect_vaillance,
    look,
    named,
    option,
    said,
    say,
    unit,
    wound,
)


@pytest.fixture
def ogre(gm):
    sheet = {"vaillance_max": 50}
    gm.do("character.create", name="Ogre", side="adversary", sheet=sheet, place=True)
    return named(gm, "Ogre")["id"]


def manage(page, character):
    unit(page, character).get_by_role("button").click()
    look(page, f"drawer=character&subject={character}")
    return drawer(page)


def wound_button(page, character):
    return button(manage(page, character), en("table.wound"))


def count_posts(page):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    return posts


def test_lost_hit_20_concurrent_hits_of_1_remove_20(devices, gm, player, ogre):
    pages = devices.sit(gm), devices.sit(player, phone=True)
    hit = wound_button(pages[0], ogre)
    with ThreadPoolExecutor(19) as pool:
        others = [pool.submit(wound, gm, ogre) for _ in range(19)]
        hit.click()
    assert len({other.result() for other in others}) == 19
    for page in pages:
        expect_vaillance(page, ogre, 30, 50)
    expect(said(pages[0], "Ogre: vaillance")).to_have_count(20)


def test_lost_hit_two_deliberate_presses_are_two_hits(devices, gm, ogre):
    page = devices.sit(gm)
    hit = wound_button(page, ogre)
    page.clock.install()
    for left in (49, 48, 47):
        with page.expect_response("**/commands") as reply:
            hit.click()
        reply.value.finished()
        expect_vaillance(page, ogre, left, 50)
        page.clock.fast_forward(500)


def test_double_effect_not_from_a_double_click(devices, gm, ogre):
    page = devices.sit(gm)
    wound_button(page, ogre).dblclick()
    page.keyboard.press("Escape")
    expect(drawer(page)).to_be_hidden()
    say(page, "Done")
    expect(said(page, "Done")).to_have_count(1)
    assert named(gm, "Ogre")["sheet"]["vaillance"] == 49


def test_double_effect_not_when_the_button_changes_between_the_two_clicks(devices, gm):
    page = devices.sit(gm)
    posts = count_posts(page)
    next_turn = page.locator('#order [data-send*="fight.next"]')
    next_turn.click()
    expect(page.locator('#order [data-send*="adversary"]')).to_be_visible()
    next_turn.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    say(page, "Done")
    expect(said(page, "Done")).to_have_count(1)
    assert len(posts) == 2
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()


def test_double_effect_not_from_two_tabs(devices, gm, ogre):
    first = devices.sit(gm)
    second = first.context.new_page()
    second.goto(first.url)
    tabs = first, live(second)
    posts = [hold(tab) for tab in tabs]
    for hit in [wound_button(tab, ogre) for tab in tabs]:
        hit.click()
    replies = [post().fetch() for post in posts]
    for post, reply in zip(posts, replies, strict=True):
        post().fulfill(response=reply)
    assert [reply.json() for reply in replies] == [{"seq": gm.get()["seq"]}] * 2
    for tab in tabs:
        expect_vaillance(tab, ogre, 49, 50)


def test_double_effect_not_from_a_retry_after_a_lost_reply(devices, gm, player):
    page = devices.sit(player)
    page.route("**/commands", lambda route: (route.fetch(), route.abort()), times=1)
    say(page, "/d12")
    expect(page.locator("#chat").get_by_role("alert")).to_have_text(en("table.unreachable"))
    expect(chat_box(page)).to_have_value("/d12")
    seq = gm.do("chat.say", text="Meanwhile")
    caught_up(page, seq)

    chat_box(page).press("Enter")
    expect(chat_box(page)).to_have_value("")
    assert gm.get()["seq"] == seq
    expect(said(page, "d12")).to_have_count(1)


def test_double_effect_not_when_player_and_gm_both_answer(devices, gm, player, milava, dice):
    page = devices.sit(player)
    dice.load(4, 8)
    assault_button(page).click()
    expect(option(page, "surpass")).to_be_visible()
    late = hold(page)
    option(page, "surpass").click()
    caught_up(page, answer(gm, "accept"))
    late().continue_()
    expect(page.locator("#toast")).to_contain_text(en("refusal.stale-question"))
    expect_vaillance(page, milava, 9, 16)


def test_shifted_turn_not_by_adding_or_removing_a_fighter(devices, gm, player):
    bleeding, raider = (named(gm, name)["id"] for name in ("Ashen wolf", "Raider"))
    gm.do("fight.next")
    page, watcher = devices.sit(gm), devices.sit(player)
    turn = watcher.locator("#order header").inner_text()

    button(manage(page, raider), en("table.leave-fight")).click()
    button(drawer(page), en("table.join-fight")).click()
    expect(button(drawer(page), en("table.leave-fight"))).to_be_visible()
    page.once("dialog", lambda question: question.accept())
    button(drawer(page), en("table.delete")).click()
    expect(drawer(page)).to_be_hidden()
    button(page, en("table.add.add")).click()
    drawer(page).locator('[name="name"]').fill("Straggler")
    button(drawer(page), en("table.create")).click()

    for each in (page, watcher):
        expect(each.locator("#order")).to_contain_text("Straggler")
        expect(unit(each, raider)).to_have_count(0)
        expect(each.locator("#order header")).to_have_text(turn, use_inner_text=True)
        expect_vaillance(each, bleeding, 6, 12)
