import pytest

from app.games.escarmouche.content.library import library
from app.games.escarmouche.sheet import Sheet
from tests.helpers.memory.table import ENGLISH, FRENCH, refused


@pytest.mark.rule("escarmouche.sheet")
def test_skills_have_any_name(table):
    aude = table.hero(skills="Épée 3; Tir à l'arc : 2,, Chant, Nage +4")
    assert table.sheet(aude)["skills"] == {"Épée": 3, "Tir à l'arc": 2, "Chant": 0, "Nage": 4}
    table.act("skill", aude, name="EPEE", score=5)
    table.act("skill", aude, name="chant")
    table.act("skill", aude, name="Hist. nat.", score=1)
    assert table.sheet(aude)["skills"] == {"Épée": 5, "Tir à l'arc": 2, "Nage": 4, "Hist. nat.": 1}
    with refused("invalid.too-big"):
        table.hero("Basile", skills="Épée 100")


@pytest.mark.rule("escarmouche.sheet")
@pytest.mark.parametrize(("own", "other"), [(ENGLISH, FRENCH), (FRENCH, ENGLISH)])
def test_every_ready_skill_matches_its_translation(own, other):
    ours, theirs = library(own), library(other)
    pairs = [
        (design.name, theirs.designs[key].name)
        for key, design in ours.designs.items()
        if design.kind in ("weapon", "armour")
    ]
    for key, figure in ours.figures.items():
        pairs += zip(figure.sheet["skills"], theirs.figures[key].sheet["skills"], strict=True)
    assert len(set(pairs)) == 22
    for name, translation in pairs:
        sheet = Sheet(skills={name.upper(): 3})
        assert [each for _, each in set(pairs) if sheet.skill(each)] == [translation]


@pytest.mark.rule("escarmouche.attack")
def test_a_french_skill_wields_an_english_sword(table):
    aude, brute = table.hero(skills={"Épée": 2}), table.foe()
    table.give(aude, "Sword", "weapon", bonus=3)
    table.attack(aude, brute, 1, 10)
    assert table.totals[0] == 1 + 3 + 2
    table.act("skill", aude, name="sword", score=4)
    assert table.sheet(aude)["skills"] == {"Épée": 4}


def test_a_sheet_with_a_skill_in_both_languages_keeps_both(table):
    aude = table.hero(skills={"Sword": 3, "Épée": 1})
    table.act("skill", aude, name="epee", score=2)
    assert [Sheet(**table.sheet(aude)).skill(name) for name in ("Sword", "Épée")] == [3, 2]


def test_the_gm_calls_for_a_skill_once_whatever_its_language(table):
    table.hero(skills={"Climbing": 3})
    table.hero("Basile", skills={"Escalade": 1})
    [call] = table.view().game.book.callable_rolls(table.campaign)
    assert [choice.value for choice in call.inputs[0].choices] == ["Escalade", ""]


def test_a_creature_of_the_bestiary_can_learn_a_skill(table):
    table.do("character.copy", character=table.foe(), shelf="bestiary")
    [kept] = (one.id for one in table.campaign.characters.values() if one.shelf)
    table.act("skill", kept, name="Spear", score=2)
    assert table.sheet(kept)["skills"] == {"Spear": 2}
