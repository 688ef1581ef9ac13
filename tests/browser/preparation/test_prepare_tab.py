"""The GM's Prepare tab, from an empty campaign."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import caught_up, live
from tests.helpers.server.driver import Caller


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, sample=False)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def prepare(page, section):
    page.locator('.top [data-look="tab=prepare"]').click()
    page.locator(f'#prepare [data-look="section={section}"]').click()


def tile(page, name):
    return page.locator("#prepare li").filter(has=page.get_by_text(name, exact=True))


def make(page, label, name):
    box = page.locator("#prepare").get_by_label(label)
    box.fill(name)
    box.press("Enter")
    expect(tile(page, name)).to_be_visible()


def test_five_wolves_and_a_hero_come_from_the_bestiary(devices, gm):
    page = devices.sit(gm)
    drawer = page.locator("#drawer")
    prepare(page, "bestiary")
    tile(page, "Wolf").click()
    drawer.get_by_label("How many").fill("5")
    press(drawer, "Bring into play")
    expect(page.locator("#pieces .token-tag")).to_have_text(list("12345"))
    prepare(page, "bestiary")
    tile(page, "Zorica").click()
    press(drawer, "Bring into play")
    expect(page.locator(".unit", has_text="Zorica")).to_be_visible()


def test_an_encounter_is_prepared_unseen_and_then_opened(devices, gm, player):
    phone, received = devices.blank(phone=True), []
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f)))
    phone.goto(player.reply["seat_url"])
    live(phone)
    page = devices.sit(gm)
    drawer = page.locator("#drawer")

    prepare(page, "adventure")
    make(page, "New scene", "Crypt")
    press(tile(page, "Crypt"), "Draw")
    expect(page.get_by_text("The players do not see this scene.")).to_be_visible()
    page.locator("[data-act=build]").click()
    page.locator("[data-tool=draw]").click()
    expect(page.locator(".board")).to_have_attribute("data-step", "draw")
    box = page.locator(".map").bounding_box()
    for x, y in ((0.3, 0.2), (0.7, 0.2), (0.7, 0.7), (0.3, 0.7)):
        page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])
    page.locator("[data-act=finish]").click()
    drawer.get_by_label("Name").fill("Ossuary")
    press(drawer, "Done")
    expect(page.locator(".region-name")).to_have_text("Ossuary")

    prepare(page, "adventure")
    make(page, "New encounter", "Supper")
    tile(page, "Supper").locator(".entry").click()
    drawer.locator("select[name=scene]").select_option(label="Crypt")
    expect(drawer.locator("select[name=zone]")).to_have_text("Ossuary")
    drawer.get_by_label("Bestiary").select_option(label="Drowned one")
    drawer.get_by_label("How many").fill("2")
    press(drawer, "Add to the encounter")
    expect(drawer.locator("#waiting .name")).to_have_text(["Drowned one 1", "Drowned one 2"])

    caught_up(phone, gm.do("chat.say", text="Ready?"))
    crypt = gm.get()["scenes"][1]["id"]
    asked = phone.context.new_page()
    asked.goto(f"{phone.url.split('?')[0]}?tab=prepare&scene={crypt}&drawer=prepare")
    known = "".join((*received, asked.content(), str(player.get()), str(player.get("/journal"))))
    assert [word for word in ("Crypt", "Ossuary", "Supper", "Drowned") if word in known] == []

    press(drawer, "Start the encounter")
    for each in (page, phone):
        expect(each.locator(".region-name")).to_have_text("Ossuary")
        expect(each.locator("#pieces .token")).to_have_count(2)
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()


def test_the_search_follows_typing_and_ignores_accents(devices, gm):
    gm.do("scene.create", name="L'Œil du cyclone")
    page = devices.sit(gm, language="fr")
    prepare(page, "adventure")
    for typed, found in (
        ("epee", ["Épée"]),
        ("OEIL", ["L'Œil du cyclone", "Œil perçant"]),
        ("d'achil", ["Baume d’achillée"]),
    ):
        page.locator("#search").clear()
        page.locator("#search").press_sequentially(typed)
        expect(page.locator("#prepare .name")).to_have_text(found)
        expect(page.locator("#search")).to_have_value(typed)
        expect(page.locator("#search")).to_be_focused()


def test_a_player_takes_a_ready_card_and_only_the_gm_sees_the_gms_own(devices, gm, player):
    player.do("character.make", name="Olga")
    page = devices.sit(gm)
    drawer = page.locator("#drawer")
    prepare(page, "cards")
    page.locator('[data-look*="new-design"]').click()
    drawer.get_by_label("Name", exact=True).fill("Moon blade")
    press(drawer, "Create")
    tile(page, "Moon blade").click()
    press(drawer, "Edit")
    drawer.locator('[name="design.traits.damage"]').fill("7")
    press(drawer, "Save")
    expect(tile(page, "Moon blade")).to_contain_text("7")

    phone = devices.sit(player, phone=True)
    phone.locator('.tabs [data-look="tab=sheets"]').click()
    press(phone.locator("#pane"), "Add")
    phone.get_by_label("Search the cards").fill("moon")
    expect(phone.locator("#picker .no-card")).to_be_visible()
    phone.get_by_label("Search the cards").fill("antidote")
    phone.locator("#picker").get_by_role("button", name="Antidote").click()
    tile(page, "Moon blade").click()
    press(drawer, "Give")
    expect(phone.locator(".holdings .name")).to_contain_text(["Antidote", "Moon blade"])
