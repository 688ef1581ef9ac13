"""A reader with the book in one hand and a phone in the other."""

import re

from playwright.sync_api import expect

from tests.helpers.browser.table import button, enter
from tests.helpers.server.driver import Caller


def points_left(page):
    """A CSS counter shows them, and only the browser's layout knows its value."""
    tools = page.context.new_cdp_session(page)
    shot = tools.send("DOMSnapshot.captureSnapshot", {"computedStyles": []})
    drawn = (shot["strings"][at] for at in shot["documents"][0]["layout"]["text"] if at >= 0)
    return int(re.search(r" (\d)Points restants", "".join(drawn))[1])


def test_from_a_blank_sheet_to_a_victory_and_back_to_a_bookmark(devices, client, dice):
    reader = Caller.open_campaign(client, sample=False, game="xhoromag")
    phone = devices.sit(reader, phone=True, language="fr")
    creation, heroine = phone.locator("#create"), phone.locator("#heroine")
    creation.get_by_label("Nom").fill("Aude")
    creation.get_by_text("21", exact=True).click()
    creation.get_by_label("Règne Animal").check()
    creation.get_by_label("Règne Végétal").check()
    button(phone, "Ouvrir le livre").click()
    expect(creation).to_contain_text("vous en avez placé 3")
    assert points_left(phone) == 2
    creation.get_by_text("70", exact=True).click()
    assert points_left(phone) == 0
    button(phone, "Ouvrir le livre").click()
    enter(phone.get_by_label("Se rendre à un paragraphe"), "48")
    button(phone, "Poser un signet").click()

    enemy = phone.locator("#meet")
    enemy.get_by_label("Habileté").fill("21")
    enter(enemy.get_by_label("Endurance"), "70")
    expect(phone.locator("#chance .odds")).to_have_text("50 %")
    expect(phone.locator("#fight .zero")).to_contain_text("reste 2")
    dice.load(15 + 1)
    phone.get_by_role("button", name="Assaut touche").click()
    expect(phone.locator("#window .lit")).to_have_text("−9")
    expect(heroine).to_contain_text("61/70")
    expect(phone.locator(".result")).to_be_in_viewport(ratio=1)
    dice.load(*[1] * 8)
    phone.get_by_role("button", name="Jusqu’au bout").click()
    expect(phone.locator("#chance")).to_contain_text("Victoire en 9 assauts")

    enter(phone.get_by_label("Se rendre à un paragraphe"), "212")
    expect(phone.locator("#fight")).to_have_count(0)
    phone.get_by_text("Parcours et signets").click()
    button(phone, "Reprendre").evaluate("button => button.scrollIntoView()")
    expect(heroine).to_be_in_viewport(ratio=0.9)
    button(phone, "Reprendre").click()
    expect(heroine).to_contain_text("70/70")
    expect(phone.locator("#steps")).to_have_text("48 → 212 ↺ 48")
