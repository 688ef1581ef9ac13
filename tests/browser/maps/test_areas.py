"""Aiming an area: the sample's mage throws a fireball into the ossuary."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.table import drawer, fr, look, named, said
from tests.helpers.server.driver import Caller

MAGE, BEHIND_A_WALL = (6.5, 7.5), (4.5, 6.5)


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, game="donjon")
    mage = named(gm, "Orsane")["id"]
    traits = {"damage": "2d6", "range": 9, "resist": 4, "halved": True}
    design = {"name": "Fireball", "kind": "spell", "icon": "flame", "traits": traits}
    gm.do("card.create", character=mage, design=design | {"area": {"size": 2.5}})
    gm.do("token.place", character=mage, x=MAGE[0], y=MAGE[1])
    for _ in range(3):
        gm.do("fight.next")
    return gm


@pytest.fixture
def player(gm):
    player = gm.invite("Noé")
    player.do("character.pick", character=named(gm, "Orsane")["id"])
    return player


def hit_points(gm, name):
    return named(gm, name)["sheet"]["hp"]


def test_a_player_aims_by_taps_and_one_press_strikes_all(devices, gm, player, dice):
    gm.do("character.hide", character=named(gm, "Goblin")["id"], hidden=True)
    phone, laptop = devices.sit(player, phone=True, language="fr"), devices.sit(gm)
    phone.locator("#bar .act", has_text="Fireball").tap()
    expect(phone.locator("#aim-confirm")).to_be_enabled()
    Board(phone).tap(BEHIND_A_WALL)
    expect(phone.locator("#aim-bar")).to_contain_text(fr("refusal.area.blocked"))
    expect(phone.locator("#aim-confirm")).to_be_disabled()

    Board(phone).tap((9.5, 6.5))
    expect(phone.locator("#aim-confirm")).to_have_text("Lancer sur 2 cibles")
    expect(phone.locator("#aim-bar .chip")).to_have_text("Touche Bertille")
    # 1,090 of the 1,296 throws of 4d6 are over a Sagesse of 10.
    expect(phone.locator("#victims .victim")).to_contain_text(["84,1"])
    expect(phone.locator("#victims .is-ally")).to_contain_text("allié · 84,1")
    expect(laptop.locator("#signals .aimed-area")).to_contain_text("Noé")

    dice.load(1, 1, *[1] * 4, *[6] * 8)
    phone.locator("#aim-confirm").tap()
    expect(said(laptop, "Orsane casts Fireball")).to_be_visible()
    # 1 + 1 + 3: Bertille had 8 and resists, the skeleton had 7, and the hidden goblin 3.
    assert [hit_points(gm, name) for name in ("Bertille", "Skeleton", "Goblin")] == [5, 2, 0]
    expect(phone.locator("#aim-bar")).to_be_hidden()
    expect(phone.locator("#area path, #victims .victim")).to_have_count(0)
    expect(laptop.locator("#signals .aimed-area")).to_have_count(0)


def test_the_area_follows_the_mouse_and_the_keys_and_escape_cancels(devices, gm):
    laptop = devices.sit(gm, language="fr")
    form, board, seq = laptop.locator("#aim-form"), Board(laptop), gm.get()["seq"]
    laptop.locator("#bar .act", has_text="Fireball").click()
    expect(form).to_be_focused()
    laptop.mouse.move(*board.on_screen((9.4, 6.6)))
    expect(form).to_have_attribute("data-aim", "[9.5, 6.5]")
    board.click((12.5, 6.5))
    form.hover()
    expect(laptop.locator("#aim-confirm")).to_have_text("Lancer sur 1 cible")
    laptop.keyboard.press("Escape")
    expect(laptop.locator("#bar")).to_be_visible()
    expect(board.root).to_have_attribute("data-step", "idle")
    assert gm.get()["seq"] == seq

    look(laptop, "drawer=offer&subject=donjon.cast")
    drawer(laptop).locator("[name=card]").select_option(label="Fireball")
    expect(drawer(laptop).locator("[name=target]")).to_have_count(0)
    drawer(laptop).locator("[type=submit]").click()
    expect(form).to_have_attribute("data-aim", "[8.5, 5.5]")
    laptop.keyboard.press("ArrowRight")
    expect(form).to_have_attribute("data-aim", "[9.5, 5.5]")
    laptop.keyboard.press("Enter")
    expect(said(laptop, "Orsane lance Fireball")).to_be_visible()
