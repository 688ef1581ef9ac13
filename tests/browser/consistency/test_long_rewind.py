"""A big import and a long rewind, with the GM's page and a player's open."""

from playwright.sync_api import expect

from tests.bench.spreadsheets import bestiary
from tests.helpers.browser.table import look, said, unit


def test_both_pages_follow_an_import_a_long_rewind_and_an_undo(devices, gm, player, milava):
    page, phone = devices.sit(gm, language="fr"), devices.sit(player, phone=True, language="fr")
    look(page, "tab=prepare")
    look(page, "section=bestiary")
    imported = gm.send("/imports", bestiary(300), kind="bestiary").json()["seq"]
    page.locator("#search").fill("ogre 299")
    expect(page.locator("#pane")).to_contain_text("Ogre 299")

    edit = {"character": milava, "field": "name"}
    first, *_ = (gm.do("character.edit", **edit, value=f"Aude {n}") for n in range(40))
    expect(unit(phone, milava)).to_contain_text("Aude 39")
    gm.do("journal.undo", seq=first, rewind=True)
    for each in (page, phone):
        expect(said(each, "annule aussi les actions suivantes")).to_have_count(1)
        expect(unit(each, milava)).to_contain_text("Milava")
    assert "Ogre 299" not in phone.content()

    gm.do("journal.undo", seq=imported)
    expect(page.locator("#pane")).not_to_contain_text("Ogre 299")
