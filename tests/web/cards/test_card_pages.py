"""What the screens for cards show and offer."""

import json
import re
from html import unescape

import pytest

from app.games import GAMES
from app.games.ruines.card_rules import RuinesCards
from app.rules.card_rules import Load
from app.world.text import Text
from tests.fair import Fair
from tests.pages import drawer, fetch, moves, page, words
from tests.serving import Caller
from tests.support import ENGLISH


@pytest.fixture
def fair(client):
    return Fair(client)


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


def test_no_touch_all_that_a_drag_does_is_a_button(fair):
    tonic = fair.give("Tonic", fair.aude, kind="weapon", dice="d6", prices={"gold": 8})
    offered = [json.loads(body) for body in moves(fair.ines, tonic).values()]
    fair.ines.do("card.move", card=tonic, place="hand")
    offered += [json.loads(body) for body in moves(fair.ines, tonic).values()]
    assert {(c["type"], c.get("place") or c.get("character") or "") for c in offered} >= {
        ("card.use", ""),
        ("card.sell", ""),
        ("card.discard", ""),
        ("card.move", fair.basile),
        *(("card.move", place) for place in ("hand", "bank", "stash")),
    }
    press(fair.ines, moves(fair.ines, tonic)["Basile"])
    assert fair.where("Tonic") == ("equipped", fair.basile)


def test_a_ware_says_what_it_costs_or_what_is_lacking(fair):
    lantern, pearl = (fair.card(name)["id"] for name in ("Lantern", "Pearl"))
    assert moves(fair.ines, pearl) == {}
    assert "15 gold" in words(drawer(fair.ines, "card", pearl))
    [(label, buy)] = moves(fair.ines, lantern).items()
    assert label.startswith("Buy for Aude Costs 4 gold")
    press(fair.ines, buy)
    assert (fair.where("Lantern"), fair.gold(fair.aude)) == (("hand", fair.aude), 6)


def test_a_full_holder_says_so_and_offers_the_games_way_out(fair):
    for name in ("One", "Two", "Three", "Four", "Five", "Six"):
        sixth = fair.give(name, fair.aude)
    assert fair.gm.get("/journal")[-1]["text"].endswith("Waiting for Aude: Six.")
    (label, take), (_, way_out), *_ = moves(fair.ines, sixth).items()
    refusal = press(fair.ines, take).json()
    assert "5 at most" in refusal["message"] and refusal["message"] in label
    assert fair.where("Six") == ("stash", "")
    press(fair.ines, way_out)
    assert fair.where("Six") == ("bag", fair.aude)


def test_a_limit_of_weight_needs_only_the_games_loads(client, monkeypatch):
    def loads(self, campaign, one):
        weights = (
            card.quantity * (design.weight or 0) for card, design in campaign.held_by(one.id)
        )
        yield Load(Text("cards.weight"), sum(weights), 7.5)

    monkeypatch.setattr(RuinesCards, "loads", loads)
    fair = Fair(client, "ruines")
    fair.give("Anvil", fair.aude, weight=6.25)
    tongs = fair.give("Tongs", weight=2)
    assert "Poids 6,25 sur 7,5" in words(page(fair.ines, tab="cards", language="fr"))
    assert "Poids : 7,5 au plus" in words(drawer(fair.ines, "card", tongs, language="fr"))
    assert not any(label.startswith("Take") for label in moves(fair.ines, tongs))


def test_the_slower_of_two_players_is_told_who_took_the_card(client):
    fair = Fair(client, "ruines")
    ring = fair.give("Ring")
    too_late = moves(fair.ines, ring)["Take for Aude"]
    press(fair.malo, moves(fair.malo, ring)["Take for Basile"])
    assert "Basile" in press(fair.ines, too_late).json()["message"]
    assert "Basile has this card." in drawer(fair.ines, "card", ring)
    assert moves(fair.ines, ring) == {}


def test_a_spectator_is_offered_nothing(fair):
    noe, ring = fair.gm.invite("Noé", role="spectator"), fair.give("Ring")
    assert moves(noe, ring) == {}
    assert "Ring" in names(table := page(noe, tab="cards")) and "data-card=" not in table


def test_the_library_is_paged_and_searched(fair):
    for number in range(1, 26):
        fair.gm.do("design.save", design={"name": f"Zéphyr {number}"})

    def found(**focus):
        return names(page(fair.gm, tab="prepare", section="cards", **focus))

    assert found()[:5] == [f"Zéphyr {number}" for number in range(21, 26)]
    assert found(search="zephyr") == [f"Zéphyr {number}" for number in range(1, 21)]
    assert found(search="zephyr", leaf=9) == [f"Zéphyr {number}" for number in range(21, 26)]
    assert found(search="25 ZEPH") == ["Zéphyr 25"]
    assert "Zéphyr" not in drawer(fair.ines, "card", fair.aude, pick="zephyr")
    assert names(page(fair.ines, "/cards", search="zephyr")) == []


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


def test_a_deck_prints_each_copy_nine_to_a_sheet_for_the_gm_alone(fair):
    sheets = page(fair.gm, "/cards", heap=f"deck-{fair.deck}").split('class="a4"')[1:]
    assert [names(sheet) for sheet in sheets] == [["Comet"] * 9, ["Comet"]]
    assert "Comet" not in page(fair.ines, "/cards", heap=f"deck-{fair.deck}")
    assert fetch(fair.gm, "/cards", heap="deck-gone").status_code == 404


def test_a_ruines_sheet_shows_its_gold(client):
    fair = Fair(client, "ruines")
    sheet = page(fair.ines, tab="sheets").partition(f'id="sheet-{fair.aude}"')[2]
    assert "Gold 10" in words(sheet)


def test_a_rule_that_bars_many_moves_is_said_once(fair):
    recipe = fair.give("Chowder", fair.aude, kind="recipe")
    fair.ines.do("aqua-somnia.learn", character=fair.aude, card=recipe)
    reason = ENGLISH(Text("refusal.aqua-somnia.recipe-stays"))
    shown = drawer(fair.ines, "card", recipe)
    assert words(shown).count(reason) == 1
    assert "disabled>" not in shown.partition("card-acts")[2]
    assert "Discard" in moves(fair.ines, recipe)
    assert "Basile" in words(drawer(fair.gm, "card", recipe).partition('id="barred"')[2])


def test_the_cards_tab_says_what_a_spell_showed_to_its_caster_alone(fair):
    fair.give("Locket", fair.basile)
    spell = fair.give("Insight", fair.aude, kind="spell", traits={"spell": "voyance"})
    assert "Real objects" not in drawer(fair.ines, "card", spell)
    fair.ines.do("aqua-somnia.voyance", character=fair.aude, card=spell, target=fair.basile)

    def outcome(seat, tab="cards"):
        return page(seat, tab=tab).partition('id="outcome"')[2].partition("</div>")[0]

    assert "Locket" in outcome(fair.ines)
    assert "Locket" not in outcome(fair.malo) + outcome(fair.ines, "table")


def test_a_shop_leads_to_the_form_for_changing_money(fair):
    assert "subject=aqua-somnia.change-money" in page(fair.ines, tab="cards")
    assert "Coins wanted" in drawer(fair.ines, "offer", "aqua-somnia.change-money")


def test_a_shops_button_never_charges_more_than_it_shows(fair):
    """The number was typed so late that the button was not drawn again."""
    fair.gm.do("card.edit", card=(lantern := fair.card("Lantern")["id"]), quantity=5)
    [(label, buy)] = moves(fair.ines, lantern).items()
    path = fair.ines.client.get(fair.ines.reply["seat_url"]).headers["location"]
    reply = fair.ines.client.post(f"{path}/commands", data={"command": buy, "quantity": "2"})
    assert "4 gold" in label and "8 gold" in reply.json()["message"]
    assert fair.gold(fair.aude) == 10


def test_no_one_press_pays_for_a_spell_and_loses_it(fair):
    spark = {"name": "Spark", "kind": "spell", "prices": {"gold": 7}}
    fair.gm.do("card.give", design=spark, pile=fair.shop)
    fair.gm.do("card.give", design={"name": "Pebble"}, character=fair.aude, quantity=5)
    replies = [
        press(fair.ines, each) for each in moves(fair.ines, fair.card("Spark")["id"]).values()
    ]
    assert (fair.gold(fair.aude), fair.where("Spark")[0]) == (10, "shop")
    assert [each.json()["insist"]["label"] for each in replies] == ["Pay 7 gold, and lose Spark"]


def test_a_waiting_card_is_in_nothing_that_another_player_is_sent(fair):
    fair.gm.do("card.give", design={"name": "Pebble"}, character=fair.aude, quantity=5)
    fair.gm.do("deck.deal", pile=fair.deck, characters=[fair.aude], face_down=True)
    back = fair.card("Comet")["face_down"]
    for command in moves(fair.malo, back).values():
        press(fair.malo, command)

    def sent(seat):
        pages = page(seat, tab="cards"), page(seat, "/cards", heap="stash-")
        return [*pages, *(json.dumps(seat.get(route)) for route in ("", "/journal"))]

    assert not any("Comet" in each for each in (*sent(fair.malo), drawer(fair.malo, "card", back)))
    assert all("Comet" in each for each in sent(fair.ines))
