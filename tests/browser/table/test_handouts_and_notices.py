from playwright.sync_api import expect

from tests.helpers.browser.devices import caught_up, live
from tests.helpers.browser.table import button, drawer, enter, fr, look, sheet_box
from tests.helpers.data.pictures import plain

ELSEWHERE = """() => {
    document.hasFocus = () => false;
    window.told = [];
    window.Notification = class {
        static permission = "default";
        static requestPermission = async () => (Notification.permission = "granted");
        constructor(title, { body }) { told.push(body); }
        close() {}
    };
}"""


def test_a_handout_and_the_pause_card_reach_a_phone_and_the_tv(devices, gm, player):
    page = devices.sit(gm, language="fr")
    phone, tv = devices.sit(player, phone=True, language="fr"), devices.blank()
    look(page, "drawer=menu")
    look(page, "drawer=screen")
    button(page, fr("screen.link")).click()
    tv.goto(page.locator("#screen-link input").input_value())
    controls = ":is(button:not(.unit), input, select, textarea, summary):visible"
    expect(live(tv).locator(controls)).to_have_count(0)
    page.keyboard.press("Escape")

    look(page, "tab=notes")
    enter(page.get_by_label(fr("notes.new")), "La lettre")
    text = page.locator(".note textarea")
    text.fill("Viens")
    player.do("note.create", title="Une idée")
    caught_up(page, player.do("note.show", note=player.get()["notes"][0]["id"], to=[gm.seat]))
    page.keyboard.type(" **seule**")
    picture = {"name": "a.png", "mimeType": "image/png", "buffer": plain()}
    page.locator(".note input[type=file]").set_input_files(picture)
    expect(page.locator(".reading img")).to_be_visible()
    button(page, fr("notes.show.all")).click()
    button(phone, fr("notes.open")).click()
    for shown in (drawer(phone), tv.locator(".spotlight")):
        expect(shown.locator(".writing")).to_have_text("Viens seule")
        expect(shown.get_by_role("img", name="La lettre")).to_have_js_property("naturalWidth", 64)
    button(page, fr("screen.back")).click()
    expect(tv.locator(".spotlight")).to_have_count(0)

    button(drawer(phone), fr("table.close")).click()
    look(phone, "drawer=menu")
    button(drawer(phone), fr("pause.raise")).click()
    for each in (page, phone, tv):
        expect(each.locator("#top .pause-card")).to_be_visible()
    button(page, fr("pause.lower")).click()
    expect(tv.locator(".pause-card")).to_have_count(0)


def test_your_turn_is_told_and_a_sheet_has_a_window(devices, gm, player, milava):
    gm.do("fight.end")
    page = devices.sit(player)
    expect(page).to_have_title("The Ford · Tablée")
    page.evaluate(ELSEWHERE)
    look(page, "drawer=menu")
    page.locator("#notify").click()
    page.wait_for_function("() => Notification.permission === 'granted'")
    page.keyboard.press("Escape")
    roll = {"type": "ruines.check", "skill": "perception", "difficulty": 12}
    gm.do("roll.call", characters=[milava], roll=roll)
    expect(page).to_have_title("Your turn · The Ford · Tablée")
    assert page.evaluate("told") == ["The GM asks Milava for a roll."]

    look(page, "tab=sheets")
    with page.expect_popup() as opening:
        page.locator(".own-window").click()
    window = live(opening.value)
    expect(window.locator(".journal")).to_be_hidden()
    enter(sheet_box(window, milava, "name"), "Mila")
    expect(sheet_box(page, milava, "name")).to_have_value("Mila")
