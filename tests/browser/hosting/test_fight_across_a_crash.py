"""A fight from the host's link to a killed server, in French, on a laptop and a phone."""

import re
from fractions import Fraction
from itertools import product

import segno
from playwright.sync_api import expect

from tests.helpers.browser.devices import HOME_NETWORK_NAME, live
from tests.helpers.browser.table import (
    assault_button,
    button,
    drawer,
    expect_vaillance,
    fr,
    option,
    unit,
)
from tests.helpers.server.driver import ROOT

MILAVA_COMBAT, WOLF_COMBAT = 8, 6
MILAVA_DIE, WOLF_DIE = 4, 8
"""She loses by 2. Fangs add 3 and her armour takes off 3, so the wound is 2."""
LOADED = {
    "PYTHONPATH": str(ROOT / "tests" / "helpers" / "browser" / "loaded_dice"),
    "LOADED_FACES": f"{MILAVA_DIE} {WOLF_DIE}",
}


def test_a_fight_is_played_and_survives_a_killed_server(serve, devices, tmp_path):
    options = ("--data", tmp_path, "--host", "127.0.0.1", "--port")
    server = serve(*options, "0", **LOADED)

    gm = devices.blank(language="fr")
    start_the_sample(gm, str(server.link))
    invite = read_the_invite(gm).replace("127.0.0.1", HOME_NETWORK_NAME)
    phone = join(devices.blank(phone=True, language="fr"), invite, "Inès", "Milava")
    laptop = join(devices.blank(language="fr"), invite, "Noé", "Radomir")
    assert phone.evaluate("[isSecureContext, navigator.maxTouchPoints > 0]") == [False, True]
    everyone = (gm, phone, laptop)
    milava = gm.locator("#order [data-unit]", has_text="Milava").get_attribute("data-unit")
    expect(unit(gm, milava).get_by_role("img", name="en ligne")).to_be_visible()

    expect(phone.locator("#bar")).to_contain_text("Loup gris")
    expect_exact_odds(assault_button(phone))
    assault_button(phone).tap()
    for page in everyone:
        expect_the_dice(page)
    expect_second_chances(phone)
    expect(laptop.locator("#feed")).to_contain_text("On attend Inès")
    expect(option(laptop, "accept")).to_have_count(0)

    option(phone, "accept").tap()
    for page in everyone:
        expect_vaillance(page, milava, 9, 16)
    button(last_card(laptop), "pourquoi ?").click()
    expect(drawer(laptop)).to_contain_text(re.compile(r"marge 2 \+ crocs 3 −", re.IGNORECASE))
    expect(drawer(laptop).get_by_role("article").first).to_be_visible()
    laptop.keyboard.press("Escape")

    button(last_card(gm), "Annuler").click()
    for page in everyone:
        expect_vaillance(page, milava, 11, 16)
        expect(page.locator("#feed")).to_contain_text("annulé")

    assault_button(phone).tap()
    expect_second_chances(phone)
    decision = phone.locator("#bar").inner_html()
    for page in everyone:
        page.evaluate("window.neverReloaded = true")
    assert "Traceback" not in server.kill()
    for page in everyone:
        expect(page.locator("#offline")).to_be_visible()

    server = serve(*options, str(server.link.port), **LOADED)
    for page in everyone:
        expect(live(page).locator("#offline")).to_be_hidden()
        expect(page.locator("#feed")).to_contain_text(
            "À vous de décider" if page is phone else "On attend Inès"
        )
        assert page.evaluate("window.neverReloaded")
    assert phone.locator("#bar").inner_html() == decision

    option(phone, "sacrifice").tap()
    for page in everyone:
        expect(last_card(page)).to_contain_text(re.compile("sacrifie.*Targe", re.IGNORECASE))
        expect(page.locator("#feed")).not_to_contain_text("On attend")
        expect_vaillance(page, milava, 11, 16)
    assert "Traceback" not in server.kill()


def start_the_sample(gm, host_link):
    gm.goto(host_link)
    expect(gm.get_by_role("radio", name="Ruines")).to_be_checked()
    button(gm, "Commencer avec l’exemple").click()
    expect(live(gm).get_by_role("heading", name="Tour 2")).to_be_visible()


def read_the_invite(gm):
    button(gm.locator("#top"), "Inviter").click()
    link = drawer(gm).get_by_role("textbox", name="Lien").input_value()
    code = drawer(gm).locator("svg.qr")
    expect(code).to_be_visible()
    modules = code.locator("path").last.get_attribute("d")
    assert f'd="{modules}"' in segno.make_qr(link, error="m").svg_inline()
    expect(drawer(gm)).to_contain_text(fr("table.reach.machine"))
    button(drawer(gm), "Fermer").click()
    return link


def join(page, invite, name, hero):
    """One form, and nothing between it and the table."""
    page.goto(invite)
    expect(page.locator("form")).to_have_count(1)
    page.get_by_label("Votre nom").fill(name)
    page.locator("label", has_text=hero).click()
    button(page, "Rejoindre la table").click()
    expect(live(page).locator("#vitals")).to_contain_text(hero)
    return page


def expect_exact_odds(assault):
    throws = list(product(range(1, 13), repeat=2))
    wins = sum(hers + MILAVA_COMBAT > its + WOLF_COMBAT for hers, its in throws)
    odds = Fraction(wins, len(throws))
    expect(assault).to_contain_text(f"{float(odds) * 100:.1f} %".replace(".", ","))
    expect(assault.get_by_title(str(odds))).to_be_visible()


def expect_the_dice(page):
    for face in (MILAVA_DIE, WOLF_DIE):
        expect(page.get_by_role("img", name=re.compile(rf"^d12\W+{face}$")).first).to_be_visible()


def expect_second_chances(page):
    for id in ("boost.3", "reroll", "surpass", "sacrifice", "accept"):
        expect(option(page, id)).to_be_enabled()
    for words in ("Destin", "surpasser", "Targe"):
        expect(page.locator("#bar")).to_contain_text(words, ignore_case=True)


def last_card(page):
    return page.locator("#feed > li").last
