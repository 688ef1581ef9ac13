"""What a person types is theirs: no push wipes it, and a refusal shows beside it."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import caught_up
from tests.helpers.browser.interference import hold, open_through_a_relay
from tests.helpers.browser.table import (
    answer,
    button,
    chat_box,
    drawer,
    enter,
    expect_vaillance,
    fr,
    look,
    named,
    said,
    say,
    sheet_box,
    sheet_form,
    wound,
)

CARET = "(box) => [box.value, box === document.activeElement, box.selectionStart, box.selectionEnd]"


def in_chat(page, hero):
    return chat_box(page)


def in_a_sheet(page, hero):
    look(page, "tab=sheets")
    return sheet_box(page, hero, "sheet.first_flaw")


def in_the_notes(page, hero):
    look(page, "tab=sheets")
    return sheet_box(page, hero, "sheet.notes")


def in_a_drawer(page, hero):
    look(page, "tab=sheets")
    look(page, f"drawer=card&subject={hero}")
    look(page, f"drawer=card-form&subject={hero}")
    return drawer(page).locator('[name="design.name"]')


def further_down_a_drawer(page, hero):
    in_a_drawer(page, hero).fill("Rope")
    return drawer(page).locator('[name="design.description"]')


@pytest.mark.parametrize("find", [in_chat, in_a_sheet, in_the_notes, further_down_a_drawer])
def test_wiped_typing_text_focus_and_caret_survive_20_pushes(devices, gm, player, milava, find):
    page = devices.sit(player)
    box = find(page, milava)
    box.fill("Half a thought")
    for key in ("Home", "ArrowRight", "ArrowRight", "Shift+ArrowRight"):
        box.press(key)
    for number in range(4):
        edit = {"character": milava, "value": f"The GM's {number}"}
        caught_up(page, wound(gm, milava))
        caught_up(page, gm.do("character.edit", field="name", **edit))
        caught_up(page, gm.do("card.create", character=milava, design={"name": "Rope"}))
        caught_up(page, gm.do("character.create", name="Newcomer", place=True))
        for field in ("sheet.first_flaw", "sheet.notes"):
            gm.do("character.edit", field=field, **edit)
        caught_up(page, gm.do("chat.say", text="Hurry up"))
    assert box.evaluate(CARET) == ["Half a thought", True, 2, 3]


def test_wiped_typing_the_sheet_stays_when_its_hero_has_played(devices, gm, dice):
    hero, wolf = (named(gm, name)["id"] for name in ("Milava", "Grey wolf"))
    page = devices.sit(gm)
    box = in_the_notes(page, hero)
    box.fill("Owes the miller")
    dice.load(4, 8)
    gm.do("ruines.assault", character=hero, target=wolf)
    answer(gm, "accept")
    caught_up(page, gm.do("fight.next"))
    expect(box).to_be_focused()
    expect(box).to_have_value("Owes the miller")


def test_wiped_typing_a_drawer_survives_a_reconnection(devices, gm, player, milava):
    page = devices.blank()
    sockets = open_through_a_relay(page, player.reply["seat_url"])
    in_a_drawer(page, milava).fill("Torch")
    drawer(page).locator('[name="design.kind"]').select_option("item")
    quantity = drawer(page).locator('[name="quantity"]')
    quantity.fill("12")
    sockets[0].close(code=1012)
    caught_up(page, gm.do("chat.say", text="Back again"))
    assert quantity.evaluate(CARET) == ["12", True, 2, 2]


@pytest.fixture
def two_sheets(devices, gm, player, milava):
    pages = devices.sit(gm), devices.sit(player)
    for page in pages:
        look(page, "tab=sheets")
        look(page, f"character={milava}")
    return pages


def test_last_save_wins_not_across_different_fields(two_sheets, gm, milava):
    edits = {"sheet.food": "9", "sheet.first_flaw": "Rash"}
    boxes = [sheet_box(page, milava, field) for page, field in zip(two_sheets, edits, strict=True)]
    for box, text in zip(boxes, edits.values(), strict=True):
        box.fill(text)
    for box in boxes:
        box.press("Enter")
    for page in two_sheets:
        for field, text in edits.items():
            expect(sheet_box(page, milava, field)).to_have_value(text)
    sheet = named(gm, "Milava")["sheet"]
    assert (sheet["food"], sheet["first_flaw"]) == (9, "Rash")


def test_last_save_wins_not_over_a_stale_edit_which_shows_a_conflict(two_sheets, gm, milava):
    first, second = (sheet_box(page, milava, "sheet.vaillance") for page in two_sheets)
    second.fill("3")
    enter(first, "14")
    expect_vaillance(two_sheets[1], milava, 14, 16)
    second.press("Enter")
    conflict = sheet_form(two_sheets[1], milava, "sheet.vaillance").get_by_role("alert").first
    expect(conflict).to_contain_text("14")
    expect(second).to_have_value("3")
    assert named(gm, "Milava")["sheet"]["vaillance"] == 14

    second.press("Enter")
    expect(first).to_have_value("3")
    expect(conflict).to_be_hidden()


def test_a_field_saved_twice_on_a_slow_network_is_no_conflict(devices, gm, player, milava):
    page = devices.sit(player)
    look(page, "tab=sheets")
    first_save = hold(page)
    box = sheet_box(page, milava, "sheet.vaillance")
    enter(box, "5")
    enter(box, "6")
    first_save().continue_()
    expect_vaillance(page, milava, 6, 16)
    wound(gm, milava)
    expect(box).to_have_value("5")
    expect(box).not_to_have_attribute("aria-invalid", "true")


def test_a_late_reply_does_not_freeze_a_field(devices, gm, player, milava):
    page = devices.sit(player)
    look(page, "tab=sheets")
    save = hold(page)
    box = sheet_box(page, milava, "sheet.vaillance")
    enter(box, "9")
    reply = save().fetch()
    expect_vaillance(page, milava, 9, 16)
    caught_up(page, wound(gm, milava))
    say(page, "Ouch")
    save().fulfill(response=reply)
    expect(chat_box(page)).to_have_value("")
    wound(gm, milava)
    expect(box).to_have_value("7")


def test_bad_input_in_a_sheet_shows_beside_its_field(devices, gm, player, milava):
    page, before = devices.sit(player, phone=True, language="fr"), gm.get()
    look(page, "tab=sheets")
    box = sheet_box(page, milava, "sheet.vaillance")
    error = sheet_form(page, milava, "sheet.vaillance").locator("label").get_by_role("alert")
    enter(box, "douze")
    expect(error).to_have_text("Il faut un nombre entier, comme 3.")
    assert gm.get() == before

    caught_up(page, gm.do("character.edit", character=milava, field="sheet.food", value=1))
    expect(error).to_be_visible()
    expect(box).to_have_value("douze")
    expect(box).to_have_attribute("aria-invalid", "true")

    enter(box, "12")
    expect_vaillance(page, milava, 12, 16)
    expect(error).to_be_hidden()


def test_bad_dice_in_chat_show_beside_the_box(devices, gm, player):
    page, before = devices.sit(player, language="fr"), gm.get()
    error = page.locator("#chat").get_by_role("alert")
    say(page, "/2d")
    expect(error).to_contain_text("Ces dés s’arrêtent trop tôt")
    expect(error).to_be_in_viewport()
    expect(chat_box(page)).to_have_value("/2d")
    assert gm.get() == before

    chat_box(page).press("6")
    chat_box(page).press("Enter")
    expect(said(page, "2d6")).to_have_count(1)
    expect(chat_box(page)).to_have_value("")
    expect(error).to_be_hidden()


def test_a_huge_paste_is_refused_for_its_size(devices, player):
    page = devices.sit(player, language="fr")
    say(page, "é" * 200_000)
    expect(page.locator("#chat").get_by_role("alert")).to_contain_text("trop volumineuse")


def test_a_long_paste_in_a_drawer_leaves_the_page_live(devices, gm, player, milava):
    page = devices.sit(player, language="fr")
    in_a_drawer(page, milava).fill("Grimoire")
    description = drawer(page).locator('[name="design.description"]')
    description.fill("x" * 70_000)
    drawer(page).locator('[name="design.kind"]').select_option("item")
    expect(drawer(page).locator('[name="quantity"]')).to_be_visible()
    button(drawer(page), fr("table.create")).click()
    expect(description).to_have_attribute("aria-invalid", "true")
    expect(drawer(page).locator('[name="design.name"]')).to_have_value("Grimoire")
