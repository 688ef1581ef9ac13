"""Whatever a page misses, it ends up showing what a fresh load would."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import caught_up, live
from tests.helpers.browser.interference import hold, open_through_a_relay
from tests.helpers.browser.proxy import LossyProxy
from tests.helpers.browser.table import button, en, expect_vaillance, named, said, wound

SHOWN = """() => ["top", "vitals", "order", "pieces", "bar", "latest", "feed"]
  .map((id) => document.getElementById(id).textContent.replace(/\\s+/g, " "))"""


def expect_same_as_a_fresh_load(page, seq):
    caught_up(page, seq)
    shown = page.evaluate(SHOWN)
    page.reload()
    assert shown == live(page).evaluate(SHOWN)


def lose_an_assault(seat, dice, hero):
    dice.load(4, 8)
    return seat.do("ruines.assault", character=hero, target=named(seat, "Grey wolf")["id"])


@pytest.fixture
def proxy(client):
    with closing(LossyProxy(client.base_url.port)) as proxy:
        yield proxy


@pytest.mark.parametrize("chatter", [1, 210], ids=["short", "longer-than-the-memory"])
def test_load_gap_changes_between_a_page_and_its_socket_arrive(
    devices, gm, player, milava, dice, chatter
):
    regretted = wound(gm, milava, 5)
    page = devices.blank()
    script = hold(page, "**/js/table.js")
    page.goto(player.reply["seat_url"], wait_until="commit")
    expect_vaillance(page, milava, 6, 16)

    gm.do("journal.undo", seq=regretted)
    for number in range(chatter):
        gm.do("chat.say", text=f"Meanwhile {number}")
    seq = lose_an_assault(player, dice, milava)
    script().continue_()

    expect_vaillance(live(page), milava, 11, 16)
    expect_same_as_a_fresh_load(page, seq)


def test_old_cards_follow_what_is_hidden_revealed_and_handed_over(
    devices, gm, player, milava, dice
):
    lookout, raider = (named(gm, name)["id"] for name in ("Lookout", "Raider"))
    wound(gm, lookout)
    lose_an_assault(player, dice, milava)
    page = devices.sit(player)
    expect_same_as_a_fresh_load(page, gm.do("character.hide", character=raider))
    expect_same_as_a_fresh_load(page, gm.do("journal.undo"))
    seq = gm.do("character.assign", character=lookout, seat=player.seat)
    expect_same_as_a_fresh_load(page, seq)
    expect_same_as_a_fresh_load(page, gm.do("character.assign", character=milava))


def test_silent_socket_is_noticed_and_each_missed_action_shows_once(devices, gm, player, proxy):
    page = devices.blank(phone=True)
    page.clock.install()
    page.goto(f"{proxy.address}/seat/{player.reply['token']}")
    live(page)

    proxy.go_silent()
    missed = [f"Missed {number}" for number in range(5)]
    for words in missed:
        gm.do("chat.say", text=words)
    page.clock.run_for(10_000)
    expect(page.locator("#offline")).to_be_visible()
    expect(said(page, "Missed")).to_have_count(0)

    proxy.come_back()
    page.clock.run_for(10_000)
    expect(live(page).locator("#offline")).to_be_hidden()
    expect(said(page, "Missed")).to_contain_text(missed)
    expect(said(page, "Missed")).to_have_count(5)


def test_a_socket_that_a_proxy_closes_politely_is_opened_again(devices, gm, player):
    page = devices.blank()
    open_through_a_relay(page, player.reply["seat_url"])[0].close(code=1000)
    gm.do("chat.say", text="Still there?")
    expect(said(page, "Still there?")).to_have_count(1)


def test_long_chat_is_paged_through_while_more_arrives_with_no_gap_or_repeat(devices, gm, player):
    spoken = []

    def talk(count):
        for _ in range(count):
            spoken.append(f"Line {len(spoken):03}")
            seq = gm.do("chat.say", text=spoken[-1])
        return seq

    long_ago = gm.do("character.create", name="Latecomer")
    talk(230)
    page = devices.sit(player)
    caught_up(page, gm.do("journal.undo", seq=long_ago))
    earlier = page.locator('#feed > [id^="before-"]')
    for _ in range(20):
        if not earlier.count():
            break
        pressed = page.locator(f"#{earlier.get_attribute('id')}")
        button(pressed, en("table.earlier")).click()
        seq = talk(3)
        expect(pressed).to_have_count(0)
        caught_up(page, seq)
    expect(earlier).to_have_count(0)
    assert re.findall(r"Line \d+", page.locator("#feed").text_content()) == spoken
