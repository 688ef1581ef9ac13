"""What holds for each file in the folder of starters."""

import re
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest

from app.formats.game_files.starters import starter_file, starter_files
from app.games.libre.actions.uses import uses_of
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.formulas.profile import profile
from tests.games.libre.starters.whole_cast import WholeCast
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, FRENCH, Table

pytestmark = pytest.mark.parametrize("starter", starter_files("libre"))

SPRITE = Path(__file__).parents[4] / "static/icons/sprite.svg"
WORDS = ("label", "description", "section", "pitch", "secret", "opening", "result")
NAMED = ("field", "card_field", "condition", "action", "card", "hero", "adversary", "table")


@pytest.fixture
def file(starter):
    return tomllib.loads(starter_file("libre", starter).read_text("utf-8"))


def tables_in(file):
    return [part for part in invariants.parts(file) if isinstance(part, dict)]


def test_it_is_a_whole_game(file):
    assert (len(file["hero"]), len(file["adversary"])) == (4, 6)
    assert sum("price" in card for card in file["card"]) >= 8
    assert file["condition"] and file["table"] and file["initiative"]
    assert all("description" in action for action in file["action"])
    assert all(one["label"] for kind in NAMED for one in file[kind])
    assert all("label" in table for table in tables_in(file) if {"roll", "when"} & table.keys())


def test_no_offer_goes_without_its_odds(starter):
    assert WholeCast(starter).offers_without_odds() == []


def test_all_its_words_are_in_both_languages(file):
    words = [table[key] for table in tables_in(file) for key in WORDS if key in table]
    proper_names = [one["label"] for one in (*file["hero"], *file["adversary"])]
    for said in (file["name"], *words):
        assert said in proper_names or (isinstance(said, dict) and said.keys() == {"fr", "en"})


@pytest.mark.parametrize(("written", "read"), [("fr", "en"), ("en", "fr")])
def test_the_same_words_are_always_translated_alike(file, written, read):
    """A campaign keeps one translation for each of its labels."""
    design = [file[kind] for kind in ("field", "card_field", "condition", "action")]
    translations = defaultdict(set)
    for table in tables_in(design):
        if written in table:
            translations[table[written]].add(table[read])
    assert {words: found for words, found in translations.items() if len(found) > 1} == {}


def test_its_icons_exist(file):
    icons = {table["icon"] for table in tables_in(file) if "icon" in table}
    assert icons <= set(re.findall(r'id="i-([a-z]+)"', SPRITE.read_text("utf-8")))


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_its_sample_opens_on_a_hero_who_can_attack(starter, tongue):
    table = Table("libre", sample=True, starter=starter, tongue=tongue)
    campaign = table.campaign
    foes = {one.id for one in campaign.fighters if not one.is_hero}
    assert foes and all(one.id in campaign.placed for one in campaign.fighters)
    proposals = (offer.proposal for offer in table.offers(character=campaign.fight.turn))
    attack = next(each for each in proposals if each.target in foes).command.to_json()
    table.do(attack.pop("type"), **attack)
    invariants.check_wording(table.journal[-1].lines)


def test_every_action_is_played_to_its_end_by_someone(starter, file):
    table = WholeCast(starter)
    for design in [each for each in table.campaign.designs.values() if each.listed]:
        table.do("card.give", character=table.ids[file["hero"][0]["name"]], source=design.id)
    played = set()
    for one in table.campaign.cast:
        for use in uses_of(profile(table.campaign, one)):
            if use.action.name not in played and plays(table.fork(), one, use):
                played.add(use.action.name)
    assert played == blueprint_of(table.campaign).actions_by_name.keys()


def plays(table, one, use):
    """False if that character cannot pay for it."""
    actor = profile(table.campaign, one)
    if any(use.worth(actor, due) > actor.values[gauge] for gauge, due in use.action.cost.items()):
        return False
    foe = next(other for other in table.campaign.cast if other.side is not one.side)
    table.do(
        "libre.act",
        character=one.id,
        action=use.action.name,
        targets=[] if use.action.target == "none" else [foe.id],
        field=use.fields[0].name if use.fields else use.field,
        row=use.row,
        card=use.card,
    )
    while table.questions:
        table.answer(table.options[0])
    invariants.check_wording(table.journal[-1].lines)
    return True
