"""A shop's button says what it will cost and what it will lose. The fallen are told why not."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import button, drawer, look
from tests.fair import Fair


@pytest.fixture
def fair(client):
    return Fair(client)


def stock(fair, name, gold, **more):
    design = {"name": name, "prices": {"gold": gold}, **more}
    fair.gm.do("card.give", design=design, pile=fair.shop, quantity=5)


def open_card(page, name):
    look(page, "tab=cards")
    page.locator("#cards li button", has_text=name).first.click()
    return drawer(page)


def test_the_button_follows_the_number_as_it_is_typed(devices, fair):
    stock(fair, "Bougie", 2)
    page = devices.sit(fair.ines, language="fr")
    card = open_card(page, "Bougie")
    buy = card.get_by_role("button", name="Acheter pour Aude")
    expect(buy).to_contain_text("Coûte 2")
    card.get_by_role("textbox").fill("3")
    expect(buy).to_contain_text("Coûte 6")
    buy.click()
    expect(card).to_be_hidden()
    assert fair.gold(fair.aude) == 4


def test_a_spell_that_would_be_lost_takes_a_second_tap_that_says_so(devices, fair):
    stock(fair, "Étincelle", 7, kind="spell")
    fair.gm.do("card.give", design={"name": "Galet"}, character=fair.aude, quantity=5)
    phone = devices.sit(fair.ines, phone=True, language="fr")
    buy = open_card(phone, "Étincelle").locator("button.act")
    expect(buy).to_have_count(1)
    expect(buy).to_contain_text("sera perdu")
    buy.tap()
    insist = phone.locator("#toast [data-insist]")
    expect(insist).to_contain_text("Payer 7")
    expect(insist).to_contain_text("perdre Étincelle")
    assert fair.gold(fair.aude) == 10
    insist.tap()
    expect(drawer(phone)).to_be_hidden()
    assert (fair.gold(fair.aude), fair.where("Étincelle")[0]) == (3, "discard")


def test_a_noted_card_is_sold_once_the_gm_has_approved_it(devices, fair):
    crown = {"name": "Couronne", "prices": {"gold": 40}}
    fair.ines.do("card.create", character=fair.aude, design=crown)
    phone = devices.sit(fair.ines, phone=True, language="fr")
    sell = open_card(phone, "Couronne").get_by_role("button", name="Stall")
    expect(sell).to_be_disabled()
    gm = devices.sit(fair.gm, language="fr")
    button(open_card(gm, "Couronne"), "Valider cette carte").click()
    sell.tap()
    expect(drawer(phone)).to_be_hidden()
    assert fair.gold(fair.aude) == 30


def test_a_fallen_heros_card_says_once_why_nothing_can_be_done(devices, fair):
    fair.give("Corde", fair.aude)
    phone = devices.sit(fair.ines, phone=True, language="fr")
    card = open_card(phone, "Corde")
    expect(card.get_by_role("button", name="Basile")).to_be_enabled()
    fair.gm.do("character.edit", character=fair.aude, field="sheet.pv", value=0)
    expect(card.get_by_text("Aude n’est pas en état d’agir.")).to_have_count(1)
    expect(card.get_by_role("button", name="Basile")).to_have_count(0)


def test_a_waiting_card_is_a_back_with_no_button_for_the_others(devices, fair):
    fair.gm.do("card.give", design={"name": "Galet"}, character=fair.aude, quantity=5)
    malo, ines = (devices.sit(seat, language="fr") for seat in (fair.malo, fair.ines))
    fair.gm.do("deck.deal", pile=fair.deck, characters=[fair.aude], face_down=True)
    expect(open_card(ines, "Comet")).to_contain_text("En attente pour Aude")
    back = open_card(malo, "Face cachée")
    expect(back).to_contain_text("En attente pour Aude")
    expect(back.locator("button.act")).to_have_count(0)
    assert "Comet" not in malo.content()
