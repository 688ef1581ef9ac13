"""A shop's button says what it will cost and what it will lose. The fallen are told why not."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.table import button, drawer, look
from tests.helpers.server.card_campaign import CardCampaign


@pytest.fixture
def card_campaign(client):
    return CardCampaign(client)


def stock(card_campaign, name, gold, **more):
    design = {"name": name, "prices": {"gold": gold}, **more}
    card_campaign.gm.do("card.give", design=design, pile=card_campaign.shop, quantity=5)


def open_card(page, name):
    look(page, "tab=cards")
    page.locator("#cards li button", has_text=name).first.click()
    return drawer(page)


def test_the_button_follows_the_number_as_it_is_typed(devices, card_campaign):
    stock(card_campaign, "Bougie", 2)
    page = devices.sit(card_campaign.ines, language="fr")
    card = open_card(page, "Bougie")
    buy = card.get_by_role("button", name="Acheter pour Aude")
    expect(buy).to_contain_text("Coûte 2")
    card.get_by_role("textbox").fill("3")
    expect(buy).to_contain_text("Coûte 6")
    buy.click()
    expect(card).to_be_hidden()
    assert card_campaign.gold(card_campaign.aude) == 4


def test_a_spell_that_would_be_lost_takes_a_second_tap_that_says_so(devices, card_campaign):
    stock(card_campaign, "Étincelle", 7, kind="spell")
    card_campaign.gm.do(
        "card.give", design={"name": "Galet"}, character=card_campaign.aude, quantity=5
    )
    phone = devices.sit(card_campaign.ines, phone=True, language="fr")
    buy = open_card(phone, "Étincelle").locator("button.act")
    expect(buy).to_have_count(1)
    expect(buy).to_contain_text("sera perdu")
    buy.tap()
    insist = phone.locator("#toast [data-insist]")
    expect(insist).to_contain_text("Payer 7")
    expect(insist).to_contain_text("perdre Étincelle")
    assert card_campaign.gold(card_campaign.aude) == 10
    insist.tap()
    expect(drawer(phone)).to_be_hidden()
    assert (card_campaign.gold(card_campaign.aude), card_campaign.where("Étincelle")[0]) == (
        3,
        "discard",
    )


def test_a_noted_card_is_sold_once_the_gm_has_approved_it(devices, card_campaign):
    crown = {"name": "Couronne", "prices": {"gold": 40}}
    card_campaign.ines.do("card.create", character=card_campaign.aude, design=crown)
    phone = devices.sit(card_campaign.ines, phone=True, language="fr")
    sell = open_card(phone, "Couronne").get_by_role("button", name="Stall")
    expect(sell).to_be_disabled()
    gm = devices.sit(card_campaign.gm, language="fr")
    button(open_card(gm, "Couronne"), "Valider cette carte").click()
    sell.tap()
    expect(drawer(phone)).to_be_hidden()
    assert card_campaign.gold(card_campaign.aude) == 30


def test_a_fallen_heros_card_says_once_why_nothing_can_be_done(devices, card_campaign):
    card_campaign.give("Corde", card_campaign.aude)
    phone = devices.sit(card_campaign.ines, phone=True, language="fr")
    card = open_card(phone, "Corde")
    expect(card.get_by_role("button", name="Basile")).to_be_enabled()
    card_campaign.gm.do("character.edit", character=card_campaign.aude, field="sheet.pv", value=0)
    expect(card.get_by_text("Aude n’est pas en état d’agir.")).to_have_count(1)
    expect(card.get_by_role("button", name="Basile")).to_have_count(0)


def test_a_waiting_card_is_a_back_with_no_button_for_the_others(devices, card_campaign):
    card_campaign.gm.do(
        "card.give", design={"name": "Galet"}, character=card_campaign.aude, quantity=5
    )
    malo, ines = (
        devices.sit(seat, language="fr") for seat in (card_campaign.malo, card_campaign.ines)
    )
    card_campaign.gm.do(
        "deck.deal", pile=card_campaign.deck, characters=[card_campaign.aude], face_down=True
    )
    expect(open_card(ines, "Comet")).to_contain_text("En attente pour Aude")
    back = open_card(malo, "Face cachée")
    expect(back).to_contain_text("En attente pour Aude")
    expect(back.locator("button.act")).to_have_count(0)
    assert "Comet" not in malo.content()
