"""The table by keyboard alone, and as a screen reader hears it."""

from playwright.sync_api import expect

from tests.helpers.browser.table import chat_box, drawer, look, named, said, wound


def strike(page, key, code, **held):
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code, **held})


def test_shortcuts_follow_the_keyboard_that_is_there(devices, gm, milava):
    """Pitfall: azerty."""
    page, before = devices.sit(gm), named(gm, "Milava")["sheet"]
    wound(gm, milava)
    strike(page, "w", "KeyZ", ctrlKey=True)
    strike(page, "é", "Digit2")
    expect(page.locator("#table")).to_have_attribute("data-tab", "sheets")
    assert named(gm, "Milava")["sheet"] != before
    strike(page, "z", "KeyW", ctrlKey=True)
    expect(page.locator("#feed .undone")).to_have_count(1)
    assert named(gm, "Milava")["sheet"] == before

    strike(page, "?", "KeyM", shiftKey=True)
    expect(drawer(page)).to_contain_text("Undo")
    page.keyboard.press("Escape")
    expect(drawer(page)).to_be_hidden()
    strike(page, "/", "Period", shiftKey=True)
    page.keyboard.type("1 an ax?")
    expect(chat_box(page)).to_have_value("1 an ax?")
    page.keyboard.press("Enter")
    expect(said(page, "1 an ax?")).to_be_visible()


def test_a_result_is_announced_once_even_with_the_journal_out_of_sight(devices, gm, player, dice):
    page = devices.sit(player, phone=True)
    news = page.locator("#news")
    expect(news).to_be_empty()
    look(page, "tab=cards")
    dice.load(4, 5)
    gm.do("dice.roll", expr="2d6")
    expect(news).to_contain_text("[4, 5] = 9")
    gm.do("chat.say", text="Well rolled")
    expect(news).to_contain_text("Well rolled")
    expect(news).not_to_contain_text("[4, 5]")
