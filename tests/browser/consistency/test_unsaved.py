"""What is put in a field that saves itself reaches the table, or stays before its author's eyes."""

import re
from contextlib import closing, nullcontext

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.helpers.browser.devices import caught_up, live
from tests.helpers.browser.proxy import LossyProxy
from tests.helpers.browser.table import (
    button,
    drawer,
    en,
    enter,
    fr,
    look,
    named,
    sheet_box,
    sheet_form,
)
from tests.helpers.server.driver import Caller


def cut(page):
    """The page's commands are lost, and its socket stays."""
    page.route("**/commands", lambda route: route.abort())


def mend(page, gm):
    page.unroute("**/commands")
    gm.do("chat.say", text="Back again")


def unsaved(page):
    return page.locator("#unsaved")


def opened_list(page):
    if unsaved(page).get_attribute("open") is None:
        unsaved(page).locator("summary").click()
    return unsaved(page)


def notes_of(gm):
    return named(gm, "Milava")["sheet"]["notes"]


def write_notes(page, hero, text):
    look(page, "tab=sheets")
    box = sheet_box(page, hero, "sheet.notes")
    box.fill(text)
    box.blur()
    return box


def test_a_note_typed_on_a_dead_network_is_sent_when_it_comes_back(devices, client, player):
    player.do("note.create", title="La lettre")
    with closing(LossyProxy(client.base_url.port)) as proxy:
        page = devices.blank(phone=True, language="fr")
        page.clock.install()
        page.goto(f"{proxy.address}/seat/{player.reply['token']}")
        look(live(page), "tab=notes")
        box = page.locator(".note textarea")
        expect(box).to_be_visible()

        proxy.go_silent()
        box.fill("Le meunier ment.")
        page.clock.run_for(15_000)
        expect(page.locator("[data-unsaved] textarea")).to_have_value("Le meunier ment.")
        look(page, "tab=table")
        expect(opened_list(page)).to_contain_text("La lettre · " + fr("notes.text"))
        expect(unsaved(page)).to_contain_text("Le meunier ment.")

        proxy.come_back()
        for _ in range(20):  # Each connection that the browser kept open has to time out.
            page.clock.run_for(5_000)
            if unsaved(page).is_hidden():
                break
            page.wait_for_timeout(200)
        expect(unsaved(page)).to_be_hidden()
    assert player.get()["notes"][0]["text"] == "Le meunier ment."


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_keeps_its_text_across_tabs_and_a_reload(devices, client, game):
    gm = Caller.open_campaign(client, game=game)
    page = devices.sit(gm)
    look(page, "tab=sheets")
    box = page.locator(".sheet [data-live] textarea:visible").first
    cut(page)
    box.fill("Owes the miller")
    look(page, "tab=cards")
    expect(box).to_have_count(0)
    expect(unsaved(page)).to_be_visible()
    look(page, "tab=sheets")
    expect(box).to_have_value("Owes the miller")

    page.reload()
    expect(page.locator("[data-unsaved] textarea")).to_have_value("Owes the miller")
    assert "Owes the miller" not in str(gm.get()["characters"])
    mend(page, gm)
    expect(unsaved(page)).to_be_hidden()
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    assert "Owes the miller" in str(gm.get()["characters"])


def test_text_still_being_typed_outlives_its_tab(devices, gm, player, milava):
    page = devices.sit(player)
    look(page, "tab=sheets")
    cut(page)
    sheet_box(page, milava, "sheet.notes").fill("Half a thought")
    address, later = page.url, page.context.new_page()
    page.close()
    later.goto(address)
    expect(sheet_box(live(later), milava, "sheet.notes")).to_have_value("Half a thought")
    expect(unsaved(later)).to_be_hidden()
    assert notes_of(gm) == "Half a thought"


def test_a_switch_is_kept_as_text_is(devices, gm, player, milava):
    page = devices.sit(player)
    look(page, "tab=sheets")
    cut(page)
    switch = sheet_form(page, milava, "sheet.farmer").get_by_role("checkbox")
    switch.check()
    page.reload()
    expect(unsaved(page)).to_be_visible()
    expect(switch).to_be_checked()
    mend(page, gm)
    expect(unsaved(page)).to_be_hidden()
    assert named(gm, "Milava")["sheet"]["farmer"] is True


def test_an_edit_whose_reply_was_lost_is_applied_once(devices, gm, player, milava):
    page = devices.sit(player)
    look(page, "tab=sheets")
    cut(page)
    page.route("**/commands", lambda route: (route.fetch(), route.abort()), times=1)
    box = sheet_box(page, milava, "sheet.food")
    enter(box, "9")
    expect(unsaved(page)).to_be_visible()
    caught_up(page, seq := gm.do("character.edit", character=milava, field="sheet.food", value=4))
    mend(page, gm)
    expect(unsaved(page)).to_be_hidden()
    expect(box).to_have_value("4")
    assert gm.get()["seq"] == seq + 1


def test_typing_on_after_a_lost_reply_is_no_conflict(devices, gm, player, milava):
    page = devices.sit(player)
    cut(page)
    page.route("**/commands", lambda route: (route.fetch(), route.abort()), times=1)
    write_notes(page, milava, "One")
    expect(unsaved(page)).to_be_visible()
    write_notes(page, milava, "One, two")
    mend(page, gm)
    expect(page.locator("#feed")).to_contain_text("Back again")
    page.wait_for_function("() => !Object.keys(localStorage).some((k) => k.includes(':edit:'))")
    assert notes_of(gm) == "One, two"


def test_another_seat_on_the_same_browser_neither_sees_nor_sends_it(devices, gm, player, milava):
    page, before = devices.sit(player), notes_of(gm)
    cut(page)
    write_notes(page, milava, "Mine alone")
    expect(unsaved(page)).to_be_visible()
    own_table, other = page.url, page.context.new_page()
    page.close()

    other.goto(gm.reply["seat_url"])
    look(live(other), "tab=sheets")
    look(other, f"character={milava}")
    enter(sheet_box(other, milava, "name"), "Milava II")
    expect(other.locator("#order")).to_contain_text("Milava II")
    assert "Mine alone" not in other.content()
    assert named(gm, "Milava II")["sheet"]["notes"] == before

    other.goto(own_table)
    expect(sheet_box(live(other), milava, "sheet.notes")).to_have_value("Mine alone")


@pytest.mark.parametrize(("choice", "kept"), [("again", "Mine"), ("discard", "The GM's")])
def test_a_text_changed_meanwhile_is_for_its_author_to_settle(
    devices, gm, player, milava, choice, kept
):
    page = devices.sit(player)
    cut(page)
    box = write_notes(page, milava, "Mine")
    look(page, "tab=cards")
    gm.do("character.edit", character=milava, field="sheet.notes", value="The GM's")
    mend(page, gm)
    expect(unsaved(page)).to_contain_text(en("refusal.stale-edit", value="The GM's"))
    expect(unsaved(page).locator(".field-name")).to_contain_text(re.compile("^Milava · Notes"))

    page.reload()
    look(live(page), "tab=sheets")
    expect(box).to_have_value("Mine")
    expect(box).to_have_attribute("aria-invalid", "true")
    assert notes_of(gm) == "The GM's"
    with page.expect_response("**/commands") if choice == "again" else nullcontext():
        button(opened_list(page), en(f"table.unsaved.{choice}")).click()
    expect(unsaved(page)).to_be_hidden()
    expect(box).to_have_value(kept)
    expect(box).not_to_have_attribute("aria-invalid", "true")
    assert notes_of(gm) == kept


def test_a_field_whose_command_expects_nothing_shows_its_conflict_too(devices, gm):
    page = devices.sit(gm)
    look(page, "drawer=menu")
    cut(page)
    box = drawer(page).locator("#campaign-name").get_by_role("textbox")
    enter(box, "Mine")
    expect(unsaved(page)).to_be_visible()
    gm.do("campaign.edit", name="From the phone")
    mend(page, gm)
    expect(drawer(page)).to_contain_text(en("refusal.stale-edit", value="From the phone"))
    expect(box).to_have_value("Mine")
    box.press("Enter")
    expect(page.locator("#top h1")).to_have_text("Mine")


def test_the_text_of_a_note_deleted_meanwhile_can_still_be_read(devices, gm, player):
    player.do("note.create", title="The letter")
    page = devices.sit(player)
    look(page, "tab=notes")
    cut(page)
    page.locator(".note textarea").fill("<b>The miller</b> lies.")
    player.do("note.delete", note=player.get()["notes"][0]["id"])
    mend(page, gm)
    expect(unsaved(page)).to_contain_text(en("refusal.not-found"))
    expect(unsaved(page).locator("blockquote")).to_have_text("<b>The miller</b> lies.")
