"""A campaign's game, written as a file, imports as the same game."""

import tomllib

import pytest

from app.formats.game_files.starters import starter_files, starters
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.ready_heroes import ready_heroes_of
from tests.games.libre.files.games import BARE, TIDES, changed, exported, opened
from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import ENGLISH, FRENCH, Table, read_game

GAMES = pytest.mark.parametrize("game", [pytest.param(TIDES, id="tides"), *starter_files("libre")])
TONGUES = pytest.mark.parametrize("tongue", [ENGLISH, FRENCH], ids=["en", "fr"])


def content_of(table):
    """Both tables roll the same ids, so that all of it can be compared."""
    campaign = table.campaign
    heroes = [hero.figure(campaign) for hero in ready_heroes_of(campaign).values()]
    rest = (campaign.characters, campaign.designs, campaign.cards, campaign.roll_tables)
    return blueprint_of(campaign), heroes, *rest, campaign.tokens, campaign.fight


@GAMES
@TONGUES
def test_a_file_comes_back_as_the_same_game_in_every_language(game, tongue):
    file = exported(opened(game))
    assert content_of(opened(file, True, tongue)) == content_of(opened(game, True, tongue))


@GAMES
def test_a_second_export_is_the_same_file(game):
    file = exported(opened(game, sample=True))
    assert exported(opened(file)) == file


@TONGUES
def test_the_starters_are_listed_under_their_own_names(tongue):
    listed = starters("libre", tongue.code)
    games = {id: read_game(id, tongue=tongue).blueprint for id in starter_files("libre")}
    assert {id: (each.name, each.pitch) for id, each in listed.items()} == {
        id: (each.name, each.pitch) for id, each in games.items()
    }


@pytest.mark.parametrize("make", [GameTable, lambda: Table("libre"), lambda: Table("libre", True)])
def test_a_game_that_was_designed_on_screen_comes_back(make):
    table = make()
    designed = blueprint_of(table.campaign).but(name="Test")
    assert read_game(exported(table)).blueprint == designed.but(edition=0)


def test_the_file_is_laid_out_as_one_would_type_it():
    file = exported(opened())
    assert file.startswith('format = 1\nname = { en = "Tides", fr = "Marées" }\n')
    assert '\n[[field]]\nname = "speed"\nstart = 4\n\n' in file
    assert '\n[[action.step]]\nroll = "sign"\ndice = "2 omen"\n\n' in file
    assert 'label = { de = "Gesundheit", en = "Health", fr = "Santé" }' in file
    assert exported(opened(BARE)) == BARE


def test_words_that_were_edited_lose_their_translations():
    table = opened()
    table.do("libre.save-field", field={"label": "Life", "kind": "gauge"}, replaces="health")
    file = tomllib.loads(exported(table))
    assert file["field"][0]["label"] == "Life"
    assert file["action"][0]["label"] == {"en": "Strike", "fr": "Frapper"}


def test_it_has_the_weapon_that_a_hero_was_given_and_nothing_of_a_players_own():
    table = opened(sample=True)
    nerin = table.id("Nerin")
    gaff = {"name": "Gaff", "kind": "weapon", "traits": {"actions": ["strike"]}}
    table.do("card.give", design=gaff, character=nerin)
    table.do("card.give", design={"name": "My diary"}, character=nerin)
    table.do("character.edit", character=nerin, field="sheet.texts.notes", value="I lied")
    table.do("character.copy", character=nerin, shelf="bestiary", name="Ys")
    file = tomllib.loads(written := exported(table))
    assert {"name": "gaff", "label": "Gaff", "kind": "weapon", "actions": ["strike"]} in file[
        "card"
    ]
    assert [hero["label"] for hero in file["hero"]] == ["Ys", "Nerin"]
    assert "I lied" not in written


def test_the_rules_alone_have_no_ready_content():
    file = tomllib.loads(exported(opened(), ready=False))
    assert not file.keys() & {"card", "hero", "adversary", "table", "sample"}
    assert len(file["action"]) == 3


def test_ready_content_that_has_outlived_its_rules_still_imports():
    table = opened()
    table.import_game(BARE)
    table.do("libre.remove-ready-hero", name="Nerin")
    file = read_game(exported(table))
    assert [(card.traits, card.modifiers) for card in file.cards.values()] == [({}, ())] * 3
    assert (file.sample.heroes, file.sample.adversaries) == ((), ("giant_eel", "giant_eel"))


def test_dice_that_are_only_a_number_come_back():
    file = read_game(exported(opened(changed('dice = "1d6"', 'dice = "3"'))))
    assert file.tables["weather"].expr == "3"


def test_any_text_stays_text():
    table, words = opened(BARE), "\"\n[[action]]\nname = 'x' \\ \x1b\x7f\u2028 <b>#"
    for _ in range(2):
        table.do("design.save", design={"name": "?!", "description": words})
    file = read_game(exported(table))
    assert [card.description for card in file.cards.values()] == [words, words]
    assert not file.blueprint.actions
