"""Markup in any text field stays text, on every screen."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import drawer, named, said, say
from tests.helpers.server.driver import HOST_KEY, Caller, bearer

MARKUP = """'"></textarea></title></svg><img data-live-markup src=x>{n}**"""
SHOW = """async (change) => {
  const script = document.querySelector("[type=module]").src;
  const { look } = await import(new URL("page/focus.js", script));
  look(change);
}"""


def expect_only_text(page):
    assert page.locator("[data-live-markup]").count() == 0


@pytest.fixture
def gm(client):
    body = {"name": MARKUP, "game": "ruines", "sample": True}
    return Caller(
        client, client.post("/api/v1/campaigns", json=body, headers=bearer(HOST_KEY)).json()
    )


def write_markup_everywhere(gm, player, hero, dice):
    wolf, state = named(gm, "Grey wolf")["id"], gm.get()
    fields = {
        hero: ("sheet.first_flaw", "sheet.second_flaw"),
        wolf: ("sheet.weapon", "sheet.missile"),
    }
    for character, own in fields.items():
        for field in ("name", "secret", "sheet.notes", *own):
            gm.do("character.edit", character=character, field=field, value=MARKUP)
    design = {"name": MARKUP, "description": MARKUP, "kind": "armour"}
    design["traits"] = {"protection": 1, "feat": {"name": MARKUP, "protection": 1}}
    gm.do("card.create", character=hero, design=design)
    impact = {"kind": "modify", "target": "roll", "amount": -1}
    gm.do("character.affect", characters=[hero], impact=impact, source=MARKUP)
    gm.do("scene.edit", name=MARKUP)
    for zone in state["scenes"][0]["zones"]:
        gm.do("zone.edit", zone=zone["id"], name=MARKUP)
    for seat in (gm, player):
        seat.do("seat.edit", name=MARKUP)
    player.do("chat.say", text=MARKUP, to="gm")
    dice.load(4, 8)
    return wolf, zone["id"]


@pytest.mark.parametrize("role", ["gm", "player"])
def test_live_markup_stays_text_at_the_table(devices, gm, player, milava, dice, role):
    page = devices.sit(gm if role == "gm" else player)
    wolf, zone = write_markup_everywhere(gm, player, milava, dice)
    say(page, MARKUP + " said")
    expect(said(page, MARKUP + " said")).to_have_count(1)
    expect(page.locator("#bar")).to_contain_text(MARKUP)
    expect_only_text(page)
    roll = player.do("ruines.assault", character=milava, target=wolf)
    expect(page.locator(f"#action-{roll}")).to_contain_text(MARKUP)

    card = next(card["id"] for card in gm.get()["cards"] if card["name"] == MARKUP)
    drawers = [("menu", ""), ("why", roll), ("offer", "ruines.move")]
    drawers += [("card", card), ("card-form", card), ("money", milava), ("share", "")]
    if role == "gm":
        drawers += [("invite", ""), ("add", ""), ("fight", ""), ("scene", ""), ("zone", zone)]
        drawers += [("character", milava), ("character", wolf), ("correct", roll)]
    for name, subject in drawers:
        page.evaluate(SHOW, {"character": milava, "drawer": name, "subject": str(subject)})
        expect(drawer(page)).to_have_id(f"drawer-{name}-{subject}")
        expect_only_text(page)
    for character in (milava, wolf):
        page.evaluate(SHOW, {"drawer": "", "tab": "sheets", "character": character})
        expect(page.locator(f"#edit-{character}-name [name=value]")).to_have_value(MARKUP)
        expect_only_text(page)
    page.evaluate(SHOW, {"tab": "cards", "character": milava})
    expect(page.locator("#cards .card-text", has_text=MARKUP[:20])).to_be_visible()
    expect_only_text(page)

    page.reload()
    expect_only_text(live(page))
    assert MARKUP in page.title()


def test_live_markup_stays_text_in_the_lobby(devices, gm, player, milava, dice):
    write_markup_everywhere(gm, player, milava, dice)
    table, page = devices.sit(gm), devices.sit(player)
    for path in ("/", gm.reply["invite_url"], gm.reply["invite_url"] + "/again"):
        page.goto(str(gm.client.base_url.join(path)))
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect_only_text(page)
    page.locator('button[name="seat"]').click()
    expect(page.locator("[data-waiting]")).to_contain_text(MARKUP)
    expect(table.locator("#top").get_by_role("alert")).to_contain_text(MARKUP)
    for each in (page, table):
        expect_only_text(each)
