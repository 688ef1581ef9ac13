"""The GM's effect with a save, a call for a roll of adversaries, and a card with an area."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.table import button, drawer, look, named, said
from tests.helpers.server.driver import Caller

AUDE, WOLF, RAT = (2.5, 2.5), (6.5, 2.5), (6.5, 3.5)


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, game="donjon", sample=False)
    gm.do("scene.create", name="Hall", layout="grid", width=11, height=7, show=True)
    gm.do("character.create", name="Aude", place=True, point=AUDE)
    for name, point, force in (("Wolf", WOLF, 10), ("Rat", RAT, 4)):
        sheet = {"force": force, "hp": 20, "hp_max": 20}
        gm.do("character.create", name=name, side="adversary", place=True, point=point, sheet=sheet)
    return gm


def hit_points(gm):
    return [named(gm, name)["sheet"]["hp"] for name in ("Wolf", "Rat")]


def select_both(board):
    board.page.keyboard.down("Shift")
    board.click(WOLF, RAT)
    board.page.keyboard.up("Shift")


def test_an_effect_opens_on_the_selected_tokens_and_shows_their_odds(devices, gm, dice):
    board = Board(devices.sit(gm, language="fr"))
    page, form = board.page, drawer(board.page)
    select_both(board)
    button(page.locator(".board"), "Effet").click()
    expect(form.get_by_role("checkbox", checked=True)).to_have_count(2)
    form.get_by_label("Ou des dés").fill("2d6+")
    form.locator("[name=_save]").select_option(index=1)
    # 3d6 is over 10 half the time, and 2d6 is in 3 ways out of 36.
    wolf = form.locator(f"#tick-{named(gm, 'Wolf')['id']}")
    expect(wolf).to_contain_text("50")
    form.get_by_text("2d6", exact=True).click()
    expect(wolf).to_contain_text("8")
    button(form, "Appliquer").click()
    expect(form.get_by_role("alert").filter(visible=True)).to_have_count(1)
    form.get_by_label("Ou des dés").fill("2d6")
    dice.load(3, 4, 3, 4, 3, 4)
    button(form, "Appliquer").click()
    expect(said(page, "2d6 dégâts")).to_contain_text("Wolf n’en subit que la moitié")
    assert hit_points(gm) == [17, 13]


def test_adversaries_in_sight_roll_in_one_press(devices, gm):
    phone = Board(devices.sit(gm, phone=True, language="fr"))
    page, form = phone.page, drawer(phone.page)
    phone.touch("touchStart", AUDE)
    menu = page.get_by_role("group", name="Aude", exact=True)
    expect(menu).to_be_visible()
    phone.touch("touchEnd")
    button(menu, "Demander un jet").tap()
    expect(form.get_by_role("checkbox", name="Aude")).to_be_checked()
    form.get_by_text("Adversaires en vue").tap()
    expect(form.get_by_role("checkbox", name="Rat")).to_be_checked()
    expect(form.get_by_role("checkbox", name="Aude")).not_to_be_checked()
    button(form, "Demander").tap()
    expect(form).to_be_hidden()
    expect(said(page, "Wolf").last).to_contain_text("Rat")


def test_a_card_gets_an_area_and_a_save_from_its_form(devices, gm, player, dice):
    aude = named(gm, "Aude")["id"]
    gm.do("character.assign", character=aude, seat=player.seat)
    design = {"name": "Fiole", "impacts": [{"kind": "wound", "dice": "1d6"}]}
    gm.do("card.give", character=aude, design=design)
    [card] = [each["id"] for each in gm.get()["cards"] if each["holder"] == aude]
    page = devices.sit(gm, language="fr")
    page.goto(f"{page.url.partition('?')[0]}?drawer=card-form&subject={card}")
    form = drawer(page)
    form.get_by_label("Zone d’effet").select_option("circle")
    form.get_by_label("Rayon, en cases").fill("1,5")
    form.locator("[name=_save]").select_option(index=1)
    form.get_by_text("2d6", exact=True).click()
    expect(form.locator("#card-preview")).to_contain_text("Sauvegarde pour moitié")
    expect(form.locator("#card-preview")).to_contain_text("rayon de 1½")
    button(form, "Enregistrer").click()
    expect(form).to_be_hidden()
    phone = devices.sit(player, phone=True, language="fr")
    phone.goto(f"{phone.url.partition('?')[0]}?drawer=card&subject={card}")
    drawer(phone).get_by_role("button", name="Utiliser").first.tap()
    expect(phone.locator("#aim-confirm")).to_contain_text("2 cibles")
    expect(phone.locator("#aim-bar")).to_contain_text("Wolf 8")
    dice.load(5, 3, 4, 3, 4)
    phone.locator("#aim-confirm").tap()
    expect(said(page, "Fiole").last).to_contain_text("Wolf n’en subit que la moitié")
    assert hit_points(gm) == [18, 15]


def test_the_gm_aims_an_effect_as_a_cone(devices, gm):
    board = Board(devices.sit(gm, language="fr"))
    page, form = board.page, drawer(board.page)
    look(page, "drawer=affect")
    form.locator("[name=_save]").select_option(index=1)
    form.get_by_label("En cas de réussite").select_option("half")
    form.get_by_label("Zone d’effet").select_option("cone")
    form.get_by_label("Longueur, en cases").fill("4")
    form.get_by_label("Valeur").fill("6")
    button(form, "Viser sur la carte").click()
    expect(page.locator("#aim-form")).to_have_attribute("data-lacks-origin", "true")
    board.click((9.5, 2.5))
    expect(page.locator("#aim-form")).to_have_attribute("data-lacks-origin", "false")
    board.click(WOLF)
    expect(page.locator("#aim-bar")).to_contain_text("Wolf 50")
    page.locator("#aim-confirm").click()
    expect(said(page, "6 dégâts")).to_contain_text("Rat")
