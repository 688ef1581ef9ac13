"""Pitfall: card-back. What a face-down card is makes no difference to what others are sent."""

import json
import re

import pytest

from tests.helpers.server.card_campaign import CardCampaign
from tests.helpers.server.large_map import page_socket, pending

PLAIN = {"name": "Pebble"}
GRAND = {
    "name": "Zornblade", "kind": "weapon", "description": "It hums.", "icon": "crown",
    "weight": 3, "prices": {"gold": 900}, "dice": "3d6", "consumed": True,
}  # fmt: skip
ID = re.compile(r"[0-9a-f]{15}")
STAMP = re.compile(r'data-stamp="[^"]*"')
"""It holds the time of day."""


def travels(card_campaign, design):
    """Yields after each step of a card that only the GM and Malo get to see."""
    gm, malo = card_campaign.gm, card_campaign.malo
    yield gm.do("card.give", design=design, face_down=True)
    card = card_campaign.card(design["name"])
    yield malo.do("card.move", card=card["face_down"], character=card_campaign.basile)
    yield malo.do("card.discard", card=card["id"])
    yield gm.do("card.move", card=card["id"], pile=card_campaign.deck)


def everything_sent(client, game, design, whom):
    """Pushes, pages, drawers and prints, with ids replaced by their order of appearance."""
    card_campaign = CardCampaign(client, game)
    seat, sent = getattr(card_campaign, whom), []
    path = client.get(seat.reply["seat_url"]).headers["location"]
    with page_socket(seat, tab="cards", character=card_campaign.basile) as socket:
        pending(socket)
        for _ in travels(card_campaign, design):
            sent += pending(socket)
            backs = [card["id"] for card in seat.get()["cards"] if card["face_down"]]
            for drawer, back in ((d, back) for d in ("card", "card-form") for back in backs):
                focus = {"tab": "cards", "character": card_campaign.basile}
                socket.send_text(json.dumps(focus | {"drawer": drawer, "subject": back}))
                sent += pending(socket)
            sent.append(
                client.get(path, params={"tab": "sheets", "character": card_campaign.basile}).text
            )
            for printed in (
                {"heap": "stash-"},
                {"heap": "discard-"},
                {"character": card_campaign.basile},
            ):
                sent.append(client.get(f"{path}/cards", params=printed).text)
    text, order = STAMP.sub("", "\n".join(sent).replace(path, "")), {}
    for each in (card_campaign.gm, card_campaign.ines, card_campaign.malo):
        text = text.replace(each.seat, "seat").replace(each.reply["campaign"], "campaign")
    return ID.sub(lambda id: order.setdefault(id[0], f"#{len(order)}"), text)


@pytest.mark.parametrize("game", ["ruines", "aqua-somnia"])
def test_card_back_pages_and_pushes_are_the_same_whatever_the_card(client, game):
    plain, grand = (everything_sent(client, game, design, "ines") for design in (PLAIN, GRAND))
    assert "Face down" in plain
    assert plain.splitlines() == grand.splitlines()


def test_card_back_its_holder_is_sent_its_face(client):
    assert "It hums." in everything_sent(client, "ruines", GRAND, "malo")
