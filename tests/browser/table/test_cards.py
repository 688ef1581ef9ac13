"""Cards by mouse, by finger and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.table import button, drawer, look, named, said
from tests.helpers.server.card_campaign import CardCampaign

REEDS = 6.4, 1.1
CUT_SHORT = """(boxes) => boxes
    .filter((box) => box.scrollHeight > box.clientHeight + 2).map((box) => box.innerText)"""


@pytest.fixture
def card_campaign(client):
    return CardCampaign(client)


def card(page, name, place=""):
    at = f"[data-place={place}]" if place else ""
    return page.locator(f"#cards [data-card]{at}", has_text=name)


def berth(page, name):
    return button(page.locator("#card-dock"), name)


def middle(element):
    element.wait_for()
    box = element.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, source, target):
    source.hover()
    page.mouse.down()
    start = middle(source)
    page.mouse.move(start["x"] + 40, start["y"])
    page.mouse.move(**middle(target))
    page.mouse.up()


def carry(phone, source, target):
    """With a finger, which rests on the card until it lifts."""
    screen = phone.context.new_cdp_session(phone)

    def touch(type, *points):
        screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": list(points)})

    source.evaluate("(card) => card.scrollIntoView({block: 'center'})")
    touch("touchStart", middle(source))
    expect(phone.locator(".card-ghost")).to_be_visible()
    touch("touchMove", middle(target))
    touch("touchEnd")


def test_no_touch_a_phone_gives_a_card_changes_zone_and_attacks(devices, gm, player):
    """Pitfall: no-touch. Taps only, at 360 px."""
    irka, svetla = (named(gm, name)["id"] for name in ("Irka", "Svetla"))
    player.do("character.pick", character=irka)
    gm.do("card.create", character=irka, design={"name": "Rope", "kind": "item"})
    phone = devices.sit(player, phone=True)
    phone.locator('.tabs [data-look="tab=cards"]').tap()
    card(phone, "Rope").tap()
    drawer(phone).get_by_role("button", name="Svetla").first.tap()
    expect(card(phone, "Rope")).to_have_count(0)
    assert [each["holder"] for each in gm.get()["cards"] if each["name"] == "Rope"] == [svetla]

    phone.locator('.tabs [data-look="tab=table"]').tap()
    board = Board(phone)
    board.tap(board.place_of("Irka"))
    expect(board.root.get_by_role("status")).to_contain_text("Tap where", use_inner_text=True)
    board.tap(REEDS)
    phone.locator("#walk-confirm").tap()
    board.expect_in("Irka", "The Reed Bed")

    with phone.expect_response("**/commands") as reply:
        phone.locator("#bar .act:enabled:has(.odds)").first.tap()
    [attack] = gm.get("/journal", after=reply.value.json()["seq"] - 1, limit=1)
    assert "Irka" in attack["text"] and attack["rolls"]


def test_cards_are_bought_banked_sold_and_drawn_by_mouse_and_by_finger(devices, card_campaign):
    card_campaign.gm.do("pile.edit", pile=card_campaign.deck, open=True)
    page = devices.sit(card_campaign.ines)
    look(page, "tab=cards")
    drag(page, card(page, "Pearl"), berth(page, "Card holder"))
    expect(page.locator("#toast")).to_contain_text("15 gold")
    drag(page, card(page, "Lantern"), berth(page, "Card holder"))
    drag(page, card(page, "Lantern", "hand"), berth(page, "Bank"))
    expect(card(page, "Lantern", "bank")).to_be_visible()
    drag(page, card(page, "", "deck"), button(page.locator("#card-holders"), "Aude"))
    expect(card(page, "Comet", "hand")).to_be_visible()

    phone = devices.sit(card_campaign.ines, phone=True)
    look(phone, "tab=cards")
    carry(phone, card(phone, "Lantern"), berth(phone, "Stall"))
    expect(card(phone, "Lantern", "shop")).to_be_attached()
    carry(phone, card(phone, "Comet"), button(phone.locator("#card-holders"), "Basile"))
    expect(card(phone, "Comet")).to_have_count(0)
    expect(drawer(phone)).to_have_count(0)
    assert card_campaign.where("Comet") == ("hand", card_campaign.basile)
    assert card_campaign.gold(card_campaign.aude) == 10 - 4 + 2


def test_a_card_is_made_in_the_form_and_the_library_prints_whole(devices, card_campaign):
    page = devices.sit(card_campaign.gm, language="fr")
    look(page, "tab=prepare")
    look(page, "section=cards")
    button(page, "Nouvelle carte").click()
    drawer(page).get_by_label("Nom", exact=True).fill("Sablier de poche")
    drawer(page).locator('select[name="design.kind"]').select_option("weapon")
    expect(page.locator("#traits-weapon")).to_be_visible()
    drawer(page).get_by_text("Prix, poids et volume").click()
    drawer(page).get_by_label("Poids").fill("1,5")
    drawer(page).get_by_label("Qualité").select_option("rare")
    expect(page.locator("#card-preview")).to_contain_text(re.compile(r"Rare\s*Sablier.*1,5", re.S))
    button(drawer(page), "Créer").click()
    expect(said(page, "Sablier de poche")).to_be_visible()

    with page.expect_popup() as popup:
        page.get_by_role("link", name="Imprimer").click()
    popup.value.wait_for_load_state()
    faces = popup.value.locator(".card-face")
    expect(faces.filter(has_text="Sablier de poche")).to_contain_text("poids 1,5")
    assert popup.value.locator(".card-face, .card-text").evaluate_all(CUT_SHORT) == []
    sheets = re.findall(rb"/Type\s*/Page\b", popup.value.pdf(format="A4"))
    assert len(sheets) == -(-faces.count() // 9)
