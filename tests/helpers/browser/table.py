"""The parts of the table page, as a person finds them, and the sample behind it."""

from typing import Any

from playwright.sync_api import Locator, Page, expect

from app.i18n.language import language
from tests.helpers.server.driver import Caller

en, fr = language("en").translate, language("fr").translate


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def look(page: Page, at: str) -> None:
    """Presses whichever control on show leads there, such as `tab=sheets` or `drawer=menu`."""
    page.locator(f'button[data-look="{at}"]:visible').first.click()


def open_actions(page: Page) -> None:
    """Unfolds a compact action bar, for its targets and options."""
    page.locator('[data-opens="actions"]').click()


def drawer(page: Page) -> Locator:
    return page.get_by_role("dialog")


def chat_box(page: Page) -> Locator:
    return page.locator("#chat").get_by_role("textbox")


def say(page: Page, words: str) -> None:
    chat_box(page).fill(words)
    chat_box(page).press("Enter")


def said(page: Page, words: str) -> Locator:
    return page.locator("#feed > li").filter(has_text=words)


def assault_button(page: Page) -> Locator:
    return page.locator('#bar button[data-rule="ruines.assault"]').first


def option(page: Page, id: str) -> Locator:
    return page.locator(f'#bar [data-option="{id}"]')


def unit(page: Page, character: str) -> Locator:
    return page.locator(f"#unit-{character}")


def expect_vaillance(page: Page, character: str, value: int, most: int) -> None:
    expect(unit(page, character)).to_contain_text(f"{value}/{most}")


def sheet_form(page: Page, character: str, field: str) -> Locator:
    return page.locator(f'[id="edit-{character}-{field}"]')


def sheet_box(page: Page, character: str, field: str) -> Locator:
    return sheet_form(page, character, field).get_by_role("textbox")


def enter(box: Locator, text: str) -> None:
    box.fill(text)
    box.press("Enter")


def named(seat: Caller, name: str) -> dict[str, Any]:
    return next(each for each in seat.get()["characters"] if each["name"] == name)


def wound(gm: Caller, character: str, amount: int = 1) -> int:
    impact = {"kind": "wound", "amount": amount}
    return gm.do("character.affect", characters=[character], impact=impact)


def answer(seat: Caller, option: str) -> int:
    return seat.do("question.answer", question=seat.get()["questions"][0]["id"], option=option)
