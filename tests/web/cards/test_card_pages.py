"""What the screens for cards show and offer."""

import json
import re
from html import unescape

import pytest

from app.games import GAMES
from app.games.ruines.card_rules import RuinesCards
from app.rules.card_rules import Load
from app.world.text import Text
from tests.helpers.memory.table import ENGLISH
from tests.helpers.server.card_campaign import CardCampaign
from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import drawer, fetch, moves, page, words


@pytest.fixture
def card_campaign(client):
    return CardCampaign(client)


def press(seat, command):
    path = seat.client.get(seat.reply["seat_url"]).headers["location"]
    return seat.client.post(f"{path}/commands", data={"command": command})


def names(html):
    """Of the card faces."""
    faces = html.split('class="card-band"')[1:]
    return [unescape(re.search(r'class="name">([^<]*)', face)[1]) for face in faces]


@pytest.mark.parametrize("game", GAMES)
def test_every_ready_card_and_the_form_of_every_kind_are_drawn(client, game):
    gm = Caller.open_campaign(client, sample=False, game=game)
    designs = client.get(f"/api/v1/games/{game}/library").json()["designs"]
    assert sorted(names(page(gm, "/cards"))) == sorted(each["name"] for each in designs)
    for design in {each["kind"]: each for each in designs}.values():
        gm.do("card.give", design=design)
        card = max(each["id"] for each in gm.get()["cards"])
        assert names(drawer(gm, "card-form", card, language="fr")) == [design["name"]]


def test_no_touch_all_that_a_drag_does_is_a_button(card_campaign):
    tonic = card_campaign.give(
        "Tonic", card_campaign.aude, kind="weapon", dice="d6", prices={"gold": 8}
    )
    offered = [json.loads(body) for body in moves(card_campaign.ines, tonic).values()]
    card_campaign.ines.do("card.move", card=tonic, place="hand")
    offered += [json.loads(body) for body in moves(card_campaign.ines, tonic).values()]
    assert {(c["type"], c.get("place") or c.get("character") or "") for c in offered} >= {
        ("card.use", ""),
        ("card.sell", ""),
        ("card.discard", ""),
        ("card.move", card_campaign.basile),
        *(("card.move", place) for place in ("hand", "bank", "stash")),
    }
    press(card_campaign.ines, moves(card_campaign.ines, tonic)["Basile"])
    assert card_campaign.where("Tonic") == ("equipped", card_campaign.basile)


def test_a_ware_says_what_it_costs_or_what_is_lacking(card_campaign):
    lantern, pearl = (card_campaign.card(name)["id"] for name in ("Lantern", "Pearl"))
    assert moves(card_campaign.ines, pearl) == {}
    assert "15 gold" in words(drawer(card_campaign.ines, "card", pearl))
    [(label, buy)] = moves(card_campaign.ines, lantern).items()
    assert label.startswith("Buy for Aude Costs 4 gold")
    press(card_campaign.ines, buy)
    assert (card_campaign.where("Lantern"), card_campaign.gold(card_campaign.aude)) == (
        ("hand", card_campaign.aude),
        6,
    )


def test_a_full_holder_says_so_and_offers_the_games_way_out(card_campaign):
    for name in ("One", "Two", "Three", "Four", "Five", "Six"):
        sixth = card_campaign.give(name, card_campaign.aude)
    assert card_campaign.gm.get("/journal")[-1]["text"].endswith("Waiting for Aude: Six.")
    (label, take), (_, way_out), *_ = moves(card_campaign.ines, sixth).items()
    refusal = press(card_campaign.ines, take).json()
    assert "5 at most" in refusal["message"] and refusal["message"] in label
    assert card_campaign.where("Six") == ("stash", "")
    press(card_campaign.ines, way_out)
    assert card_campaign.where("Six") == ("bag", card_campaign.aude)


def test_a_limit_of_weight_needs_only_the_games_loads(client, monkeypatch):
    def loads(self, campaign, one):
        weights = (
            card.quantity * (design.weight or 0) for card, design in campaign.held_by(one.id)
        )
        yield Load(Text("cards.weight"), sum(weights), 7.5)

    monkeypatch.setattr(RuinesCards, "loads", loads)
    card_campaign = CardCampaign(client, "ruines")
    card_campaign.give("Anvil", card_campaign.aude, weight=6.25)
    tongs = card_campaign.give("Tongs", weight=2)
    assert "Poids 6,25 sur 7,5" in words(page(card_campaign.ines, tab="cards", language="fr"))
    assert "Poids : 7,5 au plus" in words(drawer(card_campaign.ines, "card", tongs, language="fr"))
    assert not any(label.startswith("Take") for label in moves(card_campaign.ines, tongs))


def test_the_slower_of_two_players_is_told_who_took_the_card(client):
    card_campaign = CardCampaign(client, "ruines")
    ring = card_campaign.give("Ring")
    too_late = moves(card_campaign.ines, ring)["Take for Aude"]
    press(card_campaign.malo, moves(card_campaign.malo, ring)["Take for Basile"])
    assert "Basile" in press(card_campaign.ines, too_late).json()["message"]
    assert "Basile has this card." in drawer(card_campaign.ines, "card", ring)
    assert moves(card_campaign.ines, ring) == {}


def test_a_spectator_is_offered_nothing(card_campaign):
    noe, ring = card_campaign.gm.invite("Noé", role="spectator"), card_campaign.give("Ring")
    assert moves(noe, ring) == {}
    assert "Ring" in names(table := page(noe, tab="cards")) and "data-card=" not in table


def test_the_library_is_paged_and_searched(card_campaign):
    for number in range(1, 26):
        card_campaign.gm.do("design.save", design={"name": f"Zéphyr {number}"})

    def found(**focus):
        return names(page(card_campaign.gm, tab="prepare", section="cards", **focus))

    assert found()[:5] == [f"Zéphyr {number}" for number in range(21, 26)]
    assert found(search="zephyr") == [f"Zéphyr {number}" for number in range(1, 21)]
    assert found(search="zephyr", leaf=9) == [f"Zéphyr {number}" for number in range(21, 26)]
    assert found(search="25 ZEPH") == ["Zéphyr 25"]
    assert "Zéphyr" not in drawer(card_campaign.ines, "card", card_campaign.aude, pick="zephyr")
    assert names(page(card_campaign.ines, "/cards", search="zephyr")) == []


@pytest.mark.parametrize(("language", "word"), [("fr", "ingrédient"), ("en", "ingredient")])
def test_a_card_is_found_by_its_kind(client, language, word):
    gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
    for name, kind in (("Zest", "ingredient"), ("Zither", "weapon")):
        gm.do("design.save", design={"name": name, "kind": kind})
        gm.do("card.give", design={"name": name, "kind": kind})
    for where in ({"tab": "prepare", "section": "cards"}, {"tab": "cards", "heap": "stash-"}):
        found = names(page(gm, language=language, search=f"{word} z", **where))
        assert "Zest" in found and "Zither" not in found


def test_a_card_in_a_list_says_what_it_does(client):
    gm = Caller.open_campaign(client, sample=False, game="donjon")
    gm.do("design.save", design={"name": "Zax", "kind": "weapon", "traits": {"damage": "3d7"}})
    gm.do("character.create", name="Aude")
    assert "Zax Weapon · 3d7" in words(drawer(gm, "card", gm.heroes()[0]["id"], pick="zax"))


def test_a_deck_prints_each_copy_nine_to_a_sheet_for_the_gm_alone(card_campaign):
    sheets = page(card_campaign.gm, "/cards", heap=f"deck-{card_campaign.deck}").split(
        'class="a4"'
    )[1:]
    assert [names(sheet) for sheet in sheets] == [["Comet"] * 9, ["Comet"]]
    assert "Comet" not in page(card_campaign.ines, "/cards", heap=f"deck-{card_campaign.deck}")
    assert fetch(card_campaign.gm, "/cards", heap="deck-gone").status_code == 404


def test_a_ruines_sheet_shows_its_gold(client):
    card_campaign = CardCampaign(client, "ruines")
    sheet = page(card_campaign.ines, tab="sheets").partition(f'id="sheet-{card_campaign.aude}"')[2]
    assert "Gold 10" in words(sheet)


def test_a_rule_that_bars_many_moves_is_said_once(card_campaign):
    recipe = card_campaign.give("Chowder", card_campaign.aude, kind="recipe")
    card_campaign.ines.do("aqua-somnia.learn", character=card_campaign.aude, card=recipe)
    reason = ENGLISH(Text("refusal.aqua-somnia.recipe-stays"))
    shown = drawer(card_campaign.ines, "card", recipe)
    assert words(shown).count(reason) == 1
    assert "disabled>" not in shown.partition("card-acts")[2]
    assert "Discard" in moves(card_campaign.ines, recipe)
    assert "Basile" in words(drawer(card_campaign.gm, "card", recipe).partition('id="barred"')[2])


def test_the_cards_tab_says_what_a_spell_showed_to_its_caster_alone(card_campaign):
    card_campaign.give("Locket", card_campaign.basile)
    spell = card_campaign.give(
        "Insight", card_campaign.aude, kind="spell", traits={"spell": "voyance"}
    )
    assert "Real objects" not in drawer(card_campaign.ines, "card", spell)
    card_campaign.ines.do(
        "aqua-somnia.voyance", character=card_campaign.aude, card=spell, target=card_campaign.basile
    )

    def outcome(seat, tab="cards"):
        return page(seat, tab=tab).partition('id="outcome"')[2].partition("</div>")[0]

    assert "Locket" in outcome(card_campaign.ines)
    assert "Locket" not in outcome(card_campaign.malo) + outcome(card_campaign.ines, "table")


def test_a_shop_leads_to_the_form_for_changing_money(card_campaign):
    assert "subject=aqua-somnia.change-money" in page(card_campaign.ines, tab="cards")
    assert "Coins wanted" in drawer(card_campaign.ines, "offer", "aqua-somnia.change-money")


def test_a_shops_button_never_charges_more_than_it_shows(card_campaign):
    """The number was typed so late that the button was not drawn again."""
    card_campaign.gm.do(
        "card.edit", card=(lantern := card_campaign.card("Lantern")["id"]), quantity=5
    )
    [(label, buy)] = moves(card_campaign.ines, lantern).items()
    path = card_campaign.ines.client.get(card_campaign.ines.reply["seat_url"]).headers["location"]
    reply = card_campaign.ines.client.post(
        f"{path}/commands", data={"command": buy, "quantity": "2"}
    )
    assert "4 gold" in label and "8 gold" in reply.json()["message"]
    assert card_campaign.gold(card_campaign.aude) == 10


def test_no_one_press_pays_for_a_spell_and_loses_it(card_campaign):
    spark = {"name": "Spark", "kind": "spell", "prices": {"gold": 7}}
    card_campaign.gm.do("card.give", design=spark, pile=card_campaign.shop)
    card_campaign.gm.do(
        "card.give", design={"name": "Pebble"}, character=card_campaign.aude, quantity=5
    )
    replies = [
        press(card_campaign.ines, each)
        for each in moves(card_campaign.ines, card_campaign.card("Spark")["id"]).values()
    ]
    assert (card_campaign.gold(card_campaign.aude), card_campaign.where("Spark")[0]) == (10, "shop")
    assert [each.json()["insist"]["label"] for each in replies] == ["Pay 7 gold, and lose Spark"]


def test_a_waiting_card_is_in_nothing_that_another_player_is_sent(card_campaign):
    card_campaign.gm.do(
        "card.give", design={"name": "Pebble"}, character=card_campaign.aude, quantity=5
    )
    card_campaign.gm.do(
        "deck.deal", pile=card_campaign.deck, characters=[card_campaign.aude], face_down=True
    )
    back = card_campaign.card("Comet")["face_down"]
    for command in moves(card_campaign.malo, back).values():
        press(card_campaign.malo, command)

    def sent(seat):
        pages = page(seat, tab="cards"), page(seat, "/cards", heap="stash-")
        return [*pages, *(json.dumps(seat.get(route)) for route in ("", "/journal"))]

    assert not any(
        "Comet" in each
        for each in (*sent(card_campaign.malo), drawer(card_campaign.malo, "card", back))
    )
    assert all("Comet" in each for each in sent(card_campaign.ines))
