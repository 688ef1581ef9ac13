"""Every screen of the table can be drawn, for every seat, whatever state the game is in."""

import random
import re

import pytest

from app.web.table.drawers import DRAWERS, GM_DRAWERS
from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import sit, words_of


def subjects(gm):
    state = gm.get()
    offered = {offer["command"]["type"] for offer in gm.get("/offers")}
    characters = [each["id"] for each in state["characters"]]
    return {
        "offer": sorted(offered),
        "character": characters,
        "card": [*characters[:1], *(card["id"] for card in state["cards"])],
        "why": ["1", "ruines.assault"],
    }


@pytest.mark.parametrize("sample", [True, False])
def test_every_tab_and_drawer_opens(client, sample):
    gm = Caller.open_campaign(client, sample)
    paths = [
        sit(client, each) for each in (gm, gm.invite("Inès"), gm.invite("Léo", role="spectator"))
    ]
    about = subjects(gm)
    for path in paths:
        for tab in ("table", "sheets", "rules", "journal"):
            assert "The Ford" in words_of(client, path, tab=tab)
    for drawer in (*DRAWERS, *GM_DRAWERS):
        for subject in ("gone", *about.get(drawer, ())):
            assert "Journal" in words_of(client, paths[0], drawer=drawer, subject=subject)
    for character in about["character"]:
        assert "Vaillance" in words_of(client, paths[0], "en", tab="sheets", character=character)


def test_the_table_is_drawn_at_each_step_of_a_random_fight(client, gm, player, dice):
    hero = gm.heroes()[0]
    player.do("character.pick", character=hero["id"])
    paths, bot = {"fr": sit(client, gm), "en": sit(client, player)}, random.Random(4)
    for _ in range(30):
        offers = gm.get("/offers")
        answers = [offer for offer in offers if offer["kind"] == "answer"]
        gm.do(**bot.choice(answers or offers)["command"])
        for language, path in paths.items():
            assert hero["name"] in words_of(client, path, language)


def test_a_player_cannot_open_the_drawers_of_the_gm(client, gm, player):
    page = client.get(sit(client, player), params={"drawer": "invite"}).text
    assert gm.reply["invite"] not in page
    assert gm.reply["invite"] in client.get(sit(client, gm), params={"drawer": "invite"}).text


def test_a_player_decides_against_a_veiled_adversary(client, dice):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("character.create", name="Aude")
    gm.do("character.create", name="Wolf", side="adversary", veiled=True)
    aude, wolf = (one["id"] for one in gm.get()["characters"])
    player = gm.invite("Inès")
    player.do("character.pick", character=aude)
    gm.do("fight.start")
    dice.load(1, 4)
    player.do("ruines.assault", character=aude, target=wolf)
    assert "Se surpasser" in words_of(client, sit(client, player))


def test_a_question_about_nobody_asks_the_gm_for_a_ruling(client):
    gm = Caller.open_campaign(client, sample=False, game="escarmouche")
    gm.do("character.create", name="Aude")
    gm.do("fight.start")
    gm.do("escarmouche.take-cover", character=gm.heroes()[0]["id"])
    assert "What is your ruling?" in words_of(client, sit(client, gm), "en")


def test_an_empty_prediction_asks_for_numbers_instead_of_giving_no_chance(client, gm):
    path, hero = sit(client, gm), gm.heroes()[0]["id"]
    assert "a feat at" in words_of(client, path, "en", character=hero)
    gm.do("character.edit", character=hero, field="sheet.prediction", value=[])
    words = words_of(client, path, "en", character=hero)
    assert "for a chance of a feat" in words and "a feat at" not in words


def test_rolls_share_a_menu_only_when_there_are_several(client):
    gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
    gm.do("character.create", name="Aude", count=2)
    path, hero = sit(client, gm), gm.heroes()[0]["id"]
    words = words_of(client, path, "en", character=hero)
    assert "Trait against trait" in words and "Other rolls" not in words
    gm.do("character.edit", character=hero, field="sheet.weakness", value="Vertigo")
    assert "Other rolls" in words_of(client, path, "en", character=hero)


def test_the_gms_forms_are_small_buttons_when_there_are_many(client):
    gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
    gm.do("character.create", name="Aude")
    order = client.get(sit(client, gm)).text.partition('id="order"')[2].partition("</section>")[0]
    classes = re.findall(r'class="([^"]*)" data-look="drawer=offer', order)
    assert len(classes) > 2 and set(classes) == {"btn"}


def test_a_lone_sheet_has_no_list_of_characters_to_choose_from(client):
    gm = Caller.open_campaign(client, sample=False)
    for name, is_hidden in (("Aude", True), ("Basile", False)):
        gm.do("character.create", name=name)
        html = client.get(sit(client, gm), params={"tab": "sheets"}).text
        assert (
            "hidden" in re.search(r'<div class="targets narrow-only"[^>]*>', html)[0]
        ) == is_hidden
