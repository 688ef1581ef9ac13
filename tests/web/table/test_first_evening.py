"""A newcomer's way from an empty campaign to the end of a fight has a next step on each screen."""

import json
import math
import re
from html import unescape
from itertools import combinations

import pytest

from app.games import GAMES
from tests.helpers.memory.table import Table
from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import sit, words_of

AT_A_TABLE = [id for id, game in GAMES.items() if not game.solo]


def empty(client, game="ruines"):
    gm = Caller.open_campaign(client, sample=False, game=game)
    return gm, gm.invite("Inès")


def primary_buttons(client, path, **focus):
    html = client.get(path, params=focus).text
    found = re.findall(r'<button[^>]*class="[^"]*primary[^>]*>(.*?)</button>', html)
    return {re.sub(r"<[^>]*>", "", label).strip() for label in found}


@pytest.mark.parametrize(
    ("game", "role", "english", "french"),
    [
        ("ruines", "gm", "“Allow anyway” lets it through", "Autoriser quand même"),
        ("ruines", "player", "choose “Make my own hero”", "Créer mon héros"),
        ("ruines", "spectator", "choose “I already play here”", "Je joue déjà ici"),
        ("xhoromag", "gm", "each paragraph", "chaque paragraphe"),
    ],
)
def test_the_help_is_for_the_seat_that_asks(client, game, role, english, french):
    gm = Caller.open_campaign(client, sample=False, game=game)
    path = sit(client, gm if role == "gm" else gm.invite("Inès", role=role))
    assert 'data-look="drawer=help"' in client.get(path, params={"drawer": "menu"}).text
    assert english in words_of(client, path, "en", drawer="help")
    assert french in words_of(client, path, drawer="help")


def test_with_no_character_each_seat_is_offered_to_make_one(client):
    gm, player = empty(client)
    assert "Make my own hero" in primary_buttons(client, sit(client, player))
    assert "Make my own hero" in primary_buttons(client, sit(client, player), tab="sheets")
    assert "Add a hero" in primary_buttons(client, sit(client, gm), tab="sheets")


def test_a_player_takes_a_ready_hero_with_its_cards_but_no_adversary(client):
    gm, player = empty(client)
    figures = client.get("/api/v1/games/ruines/library").json()["figures"]
    html = client.get(sit(client, player), params={"drawer": "make"}).text
    heroes = [one for one in figures if one["side"] == "hero"]
    assert [one for one in figures if f'<span class="name">{one["name"]}<' in html] == heroes
    figure = heroes[0]
    player.do("character.make", name="Aude", ready=figure["name"])
    (hero,) = player.heroes()
    assert (hero["name"], hero["player"]) == ("Aude", player.seat)
    assert hero["sheet"]["vaillance"] == figure["sheet"]["vaillance"]
    assert [card["name"] for card in player.get()["cards"]] == [c["name"] for c in figure["cards"]]
    adversary = next(one["name"] for one in figures if one not in heroes)
    refused = player.post({"type": "character.make", "name": "Wolf", "ready": adversary})
    assert refused.json()["field"] == "ready"
    assert re.search(r"Inès\s+Aude", words_of(client, sit(client, gm), drawer="invite"))


@pytest.mark.parametrize("game", ["ruines", "aqua-somnia", "donjon", "escarmouche"])
def test_each_rulebook_has_ready_heroes_for_a_player(client, game):
    _, player = empty(client, game)
    html = client.get(sit(client, player), params={"drawer": "make"}).text
    command = json.loads(unescape(re.search(r'id="ready-figure-.*?data-send="(.*?)"', html)[1]))
    player.do(**command)
    assert [(hero["name"], hero["player"]) for hero in player.heroes()] == [
        (command["ready"], player.seat)
    ]


def test_a_ready_hero_shows_its_numbers_before_it_is_taken(client):
    _, player = empty(client)
    html = client.get(sit(client, player), params={"drawer": "make"}).text
    ready = re.findall(r'(?s)id="ready-figure-.*?</button>', html)
    assert ready and all('class="chip"' in hero for hero in ready)


def test_the_gm_is_told_how_a_player_comes_back(client):
    gm, _ = empty(client)
    assert "choose “I already play here”" in words_of(
        client, sit(client, gm), "en", drawer="invite"
    )


def test_a_full_gauge_follows_its_maximum_and_a_wound_stays(client):
    _, player = empty(client)
    player.do("character.make", name="Aude")

    def after(field, value):
        player.do("character.edit", character=player.heroes()[0]["id"], field=field, value=value)
        return player.heroes()[0]["sheet"]["vaillance"]

    assert after("sheet.vaillance_max", 16) == 16
    assert after("sheet.vaillance", 9) == 9
    assert after("sheet.vaillance_max", 18) == 9


@pytest.mark.parametrize("game", AT_A_TABLE)
def test_an_encounter_stands_nobody_on_anybody(client, game):
    gm, _ = empty(client, game)
    gm.do("character.create", name="Aude", count=2, place=True)
    gm.do("scene.create", name="Crypt")
    crypt = next(scene["id"] for scene in gm.get()["scenes"] if scene["name"] == "Crypt")
    gm.do("encounter.create", name="Rats", scene=crypt)
    rats = gm.get()["encounters"][0]["id"]
    assert "Add adversaries" in primary_buttons(client, sit(client, gm), tab="prepare")
    gm.do("character.copy", figure={"name": "Rat"}, shelf=rats, count=3)
    gm.do("encounter.open", encounter=rats)
    state = gm.get()
    tokens = next(scene["tokens"] for scene in state["scenes"] if scene["active"])
    in_play = {one["id"] for one in state["characters"]}
    points = [(token["x"], token["y"]) for token in tokens if token["character"] in in_play]
    assert len(points) == 5
    # A token among zones is drawn larger than one on a square.
    room = 1.5 if GAMES[game].layout == "zones" else 0.9
    assert min(math.dist(*pair) for pair in combinations(points, 2)) > room


@pytest.mark.parametrize("game", ["donjon", "escarmouche"])
def test_on_a_measured_map_the_sides_start_face_to_face(game):
    table = Table(game)
    table.do("character.create", name="Hero", count=3, place=True)
    table.do("character.create", name="Rat", side="adversary", count=3, place=True)
    campaign = table.campaign
    for one in campaign.cast:
        assert (campaign.placed[one.id].x < campaign.scene.width / 2 - 0.5) == one.is_hero


def test_a_fight_that_is_won_is_ended_then_cleared(client):
    gm, _ = empty(client)
    gm.do("character.create", name="Aude", place=True)
    gm.do("character.create", name="Rat", side="adversary", count=2, place=True)
    gm.do("fight.start")
    path, (_, *rats) = sit(client, gm), gm.get()["characters"]
    assert gm.post({"type": "character.sweep"}).json()["code"] == "nobody-fallen"
    for rat in rats:
        assert "End the fight" not in primary_buttons(client, path)
        gm.do("character.edit", character=rat["id"], field="sheet.vaillance", value=0)
    assert "End the fight" in primary_buttons(client, path)
    gm.do("fight.end")
    assert "Clear away the fallen" in words_of(client, path, "en")
    gm.do("character.sweep")
    assert [one["name"] for one in gm.get()["characters"]] == ["Aude"]
    assert [scrap["name"] for scrap in gm.get()["bin"]] in (["Rat 1", "Rat 2"], ["Rat 2", "Rat 1"])


def drink_a_tonic(gm, dice, face):
    gm.do("character.create", name="Aude", sheet={"hp_max": 9, "hp": 2})
    aude = gm.heroes()[0]["id"]
    tonic = {"name": "Tonic", "kind": "potion", "traits": {"healing": "1d6"}}
    gm.do("card.give", character=aude, design=tonic)
    dice.load(face)
    gm.do("donjon.use", character=aude, card=gm.get()["cards"][0]["id"])


def test_a_phones_strip_follows_a_roll_that_has_no_title(client, dice):
    gm, player = empty(client, "donjon")
    drink_a_tonic(gm, dice, face=4)
    strip = re.search(r'(?s)id="latest-.*?</button>', client.get(sit(client, player)).text)[0]
    assert "Tonic" in strip and "Aude regains 4" in strip


def test_a_blank_sheet_of_ruines_says_what_to_write_until_it_can_fight(client):
    gm, _ = empty(client)
    path, guide = sit(client, gm), "no rules for making a hero"
    assert 'name="sheet.food?"' in client.get(path, params={"drawer": "hero"}).text
    gm.do("character.create", name="Aude")
    sheet = words_of(client, path, "en", tab="sheets")
    assert guide in sheet and "Flaws and stance" in sheet
    aude = gm.heroes()[0]["id"]
    gm.do("character.edit", character=aude, field="sheet.levels.combat", value=3)
    gm.do("card.give", character=aude, design={"name": "Axe", "kind": "weapon"})
    assert guide not in words_of(client, path, "en", tab="sheets")


def test_the_gm_takes_an_article_in_french(client):
    _, player = empty(client)
    player.do("chat.say", text="Psst", to="gm")
    words = words_of(client, sit(client, player))
    assert "Chuchoter au MJ" in words and "chuchoté au MJ" in words


def test_a_hero_with_no_action_left_is_not_offered_forms_that_would_say_so(client):
    gm = Caller.open_campaign(client)
    player, hero = gm.invite("Inès"), gm.heroes()[0]["id"]
    player.do("character.pick", character=hero)
    path, opener = sit(client, player), "drawer=offer&amp;subject=ruines.move"
    assert opener in client.get(path).text
    gm.do("fight.next")
    assert opener not in client.get(path).text
    assert opener in client.get(sit(client, gm), params={"character": hero}).text
