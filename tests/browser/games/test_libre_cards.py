"""A weapon of the GM's making, from its form to a blow struck from a phone."""

from playwright.sync_api import expect

from tests.browser.table.test_cards import berth, card, carry
from tests.games.libre.armed_table import ACTIONS, CARD_FIELDS
from tests.helpers.browser.table import button, drawer, fr, look, named, said
from tests.helpers.server.driver import Caller

FIELDS = [
    {"name": "luck", "label": "Chance", "kind": "gauge"},
    {"name": "might", "label": "Force", "start": 3},
    {"name": "speed", "label": "Vitesse", "start": 4},
    {"name": "guard", "label": "Garde", "start": 14},
]


def test_the_gm_makes_a_weapon_and_a_player_strikes_from_its_card(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False, game="libre")
    gm.do(
        "libre.save-field", field={"label": "Vie", "kind": "gauge", "start": 20}, replaces="health"
    )
    for field in FIELDS:
        gm.do("libre.save-field", field=field)
    for field in CARD_FIELDS:
        gm.do("libre.save-card-field", field=field)
    for action in ACTIONS:
        gm.do("libre.save-action", action=action)
    for name, side in (("Aude", "hero"), ("Ogre", "adversary"), ("Rat", "adversary")):
        gm.do("character.create", name=name, side=side)
    aude, ines = named(gm, "Aude")["id"], gm.invite("Inès")
    ines.do("character.pick", character=aude)
    laptop, phone = devices.sit(gm, language="fr"), devices.sit(ines, phone=True, language="fr")

    look(laptop, "tab=prepare")
    look(laptop, "section=cards")
    button(laptop, fr("cards.new")).click()
    form = drawer(laptop)
    form.locator('[name="design.name"]').fill("Hache")
    form.locator('select[name="design.kind"]').select_option("weapon")
    expect(form.get_by_label("Swing")).to_be_checked()
    form.get_by_label("Keen").check()
    form.get_by_label("Damage").fill("2d6+@forse")
    button(form, fr("table.create")).click()
    expect(form.locator(".field", has_text="Damage").get_by_role("alert")).to_contain_text("forse")
    form.get_by_label("Damage").fill("2d6+@might")
    form.get_by_label("Damage").press("Enter")
    expect(laptop.locator("#designs .card-face")).to_contain_text(["Damage\xa0: 2d6+Force"])

    axe = laptop.locator("#designs > li").get_attribute("id").removeprefix("tile-")
    gm.do("card.give", source=axe, character=aude)
    look(phone, "tab=cards")
    phone.locator("#cards [data-card]", has_text="Hache").tap()
    swing = drawer(phone).locator(".act.own")
    expect(swing).to_contain_text("Ogre")
    expect(swing.locator(".odds")).to_have_text("50\u202f%")
    dice.load(19, 1, 2, 3, 4)
    swing.dblclick()
    expect(said(laptop, "Swing (Hache)")).to_have_count(1)
    assert named(gm, "Ogre")["sheet"]["numbers"]["health"] == 20 - (1 + 2 + 3) - (3 + 4 + 3)

    carry(phone, card(phone, "Hache"), berth(phone, fr("cards.use")))
    button(drawer(phone), fr("cards.target-and-options")).tap()
    drawer(phone).get_by_label("Rat").check()
    dice.load(11, 1, 1)
    drawer(phone).locator(".act.own").tap()
    expect(said(laptop, "Swing (Hache)")).to_have_count(2)
    assert named(gm, "Rat")["sheet"]["numbers"]["health"] == 15
