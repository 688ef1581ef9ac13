"""A designed game's area and Aqua Somnia's blast, through the aiming tool."""

from playwright.sync_api import expect

from tests.browser.games.test_libre_builder import builder
from tests.games.libre.game_table import BLAST
from tests.helpers.browser.board import Board
from tests.helpers.browser.table import drawer, named, said
from tests.helpers.server.driver import Caller

PLACES = {"Aude": (2.5, 3.5), "Ogre": (6.5, 3.5), "Imp": (7.5, 4.5), "Lurker": (7.5, 2.5)}


def seat_them(gm, sheets):
    """Aude's player. The lurker is hidden."""
    gm.do("scene.create", name="Hall", layout="grid", width=12, height=8)
    for name, (x, y) in PLACES.items():
        side = "hero" if name == "Aude" else "adversary"
        gm.do("character.create", name=name, side=side, sheet=sheets.get(name, {}))
        gm.do("token.place", character=named(gm, name)["id"], x=x, y=y)
    gm.do("character.hide", character=named(gm, "Lurker")["id"], hidden=True)
    player = gm.invite("Inès")
    player.do("character.pick", character=named(gm, "Aude")["id"])
    return player


def designed(client):
    gm = Caller.open_campaign(client, sample=False, game="libre")
    gm.do("libre.save-field", field={"label": "Luck", "kind": "gauge", "start": 2})
    gm.do("libre.save-field", field={"label": "Speed", "start": 4})
    gm.do("libre.save-action", action=BLAST)
    return gm, seat_them(gm, {"Imp": {"numbers": {"speed": 8}}})


def test_the_gm_gives_an_action_a_cone_and_a_player_aims_it(devices, client, dice):
    gm, player = designed(client)
    laptop, phone = devices.sit(gm, language="fr"), devices.sit(player, phone=True, language="fr")
    builder(laptop)
    laptop.get_by_label("Zone", exact=True).select_option(label="dans un cône de")
    size = laptop.locator("#head-blast").get_by_role("textbox", name="Nombre")
    size.fill("6")
    size.press("Enter")

    phone.locator(".act", has_text="Blast").tap()
    expect(phone.locator("#aim-bar")).to_contain_text("cône de 6 cases")
    Board(phone).tap(PLACES["Ogre"])
    expect(phone.locator("#victims .victim")).to_contain_text(["50", "30"])
    dice.load(1, 1, 1, 1, 20, 1)
    phone.locator("#aim-confirm").tap()
    expect(phone.locator("#latest")).to_contain_text("Blast, sur Ogre et Imp")
    assert "Lurker" not in phone.content()
    lost = {name: 10 - named(gm, name)["sheet"]["numbers"]["health"] for name in PLACES}
    assert lost == {"Aude": 0, "Ogre": 3, "Imp": 1, "Lurker": 3}


def test_a_player_draws_a_shape_for_an_action_that_has_none(devices, client):
    page = devices.sit(designed(client)[1])
    page.locator(".act", has_text="Blast").click()
    drawer(page).get_by_label("Choose the targets").select_option(label="With a circle")
    expect(drawer(page).get_by_label("Radius")).to_have_value("2")
    drawer(page).locator(".act").click()
    expect(page.locator("#victims .victim")).to_contain_text(["50%", "30%"])
    page.locator("#aim-confirm").click()
    expect(page.locator("#latest")).to_contain_text("Blast, on Ogre and Imp")


def test_a_hero_of_aqua_somnia_throws_a_bomb(devices, client):
    gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
    trained = {"die": "red", "first_trait": {"name": "Sapper", "knacks": ["missiles"]}}
    player = seat_them(gm, {"Aude": trained, **{n: {"die": "blue"} for n in list(PLACES)[1:]}})
    for name, kind, traits in (
        ("Aude", "weapon", {"arm": "area", "needs": "missiles"}),
        ("Imp", "shield", {"die": "blue"}),
    ):
        design = {"name": kind.title(), "kind": kind, "traits": traits}
        gm.do("card.create", character=named(gm, name)["id"], design=design)
    gm.do("fight.start")
    phone, laptop = devices.sit(player, phone=True, language="fr"), devices.sit(gm, language="fr")
    phone.locator("#bar button[value*=shoot]").tap()
    # 17 of the 36 throws of a red die and a blue one have the red above.
    expect(phone.locator("#victims .victim")).to_contain_text(["100", "47,2"])
    phone.locator("#aim-confirm").tap()
    item = said(laptop, "Aude tire sur Ogre")
    expect(item).to_contain_text("Lurker")
    assert "Lurker" not in phone.content()
