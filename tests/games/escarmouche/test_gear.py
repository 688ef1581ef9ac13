import pytest

from app.games.escarmouche.library import library
from app.games.escarmouche.sheet import Sheet
from tests.support import ENGLISH, FRENCH, refused

rule = pytest.mark.rule
HURTS, HEALS = ({"impacts": [{"kind": kind, "amount": 3}]} for kind in ("wound", "heal"))


@rule("escarmouche.take-cover")
@pytest.mark.parametrize("victim", ["Brute", "Basile"])
@pytest.mark.parametrize("kind", ["item", "spell"])
def test_nobody_wounds_with_a_card_from_cover(table, kind, victim):
    aude = table.hero(magic_points_max=1, magic_beginner=1)
    table.foe(at=12 if kind == "item" else 18)
    basile, tonic = table.hero("Basile", 8, hit_points=5), table.give(aude, "Tonic", "item", HEALS)
    flask = table.give(aude, "Flask", kind, HURTS, max_range=30)
    table.patch("forest")
    table.fight()
    table.act("take-cover", aude)
    table.line_up(aude)
    with refused("escarmouche.in-cover"):
        table.do("card.use", card=flask, target=table.id(victim))
    table.do("card.use", card=tonic, target=basile)
    assert table.life(basile) == 8


@rule("escarmouche.movement")
@pytest.mark.parametrize(("design", "metres"), [(HURTS, 5), ({"dice": "1d6"}, 5), (HEALS, 10)])
def test_a_wounding_item_leaves_the_move_of_a_fighter(table, design, metres):
    aude, brute = table.hero(at=20), table.foe(at=22)
    player = table.join("Inès", aude)
    table.line_up(aude)
    table.do("card.use", card=table.give(aude, "Flask", "item", design), target=brute)
    table.until("move")
    with refused("escarmouche.move-too-long"):
        table.drag(aude, 20 - metres - 1, by=player)
    table.drag(aude, 20 - metres, by=player)


@rule("escarmouche.magic")
def test_a_wounding_item_breaks_concentration(table):
    aude, hexer = table.hero(), table.foe(magic_points_max=1, magic_beginner=1)
    table.line_up(aude, hexer)
    table.do("card.use", card=table.give(aude, "Flask", "item", HURTS), target=hexer)
    table.put(aude, 30)
    with refused("escarmouche.attacked"):
        table.act("cast", hexer, card=table.spell(hexer), target=aude)


@rule("escarmouche.range")
def test_a_wounding_item_has_the_reach_of_a_blow_outside_a_fight_too(table):
    aude, brute = table.hero(), table.foe(at=16)
    with refused("escarmouche.too-far"):
        table.do("card.use", card=table.give(aude, "Flask", "item", HURTS), target=brute)


@rule("escarmouche.unarmed")
@pytest.mark.parametrize("kind", ["weapon", "armour"])
@pytest.mark.parametrize(("skills", "gain"), [({}, 0), ({"Relic": 0}, 4)])
def test_the_modifiers_of_gear_take_its_skill(table, kind, skills, gain):
    aude, brute = table.hero(skills=skills), table.foe()
    modifiers = [{"target": target, "amount": 4} for target in ("attack", "defence", "test")]
    table.give(aude, "Relic", kind, {"modifiers": modifiers})
    table.attack(aude, brute, 1, 10)
    attack = table.totals[0]
    table.attack(brute, aude, 1, 10)
    defence = table.totals[1]
    table.act("skill-test", aude, 5)
    assert (attack, defence, *table.totals) == (1 + gain, 10 + gain, 5 + gain)


@rule("escarmouche.sheet")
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


@rule("escarmouche.attack")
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
