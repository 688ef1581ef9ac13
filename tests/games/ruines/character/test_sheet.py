import pytest

from app.games.ruines.sheet import AdversarySheet, HeroSheet
from app.games.ruines.skills import FAMILIES
from tests.helpers.memory.table import ENGLISH, FRENCH, refused

rule = pytest.mark.rule

GOVERNED = {
    "carrure": "athletisme combat endurance",
    "adresse": "larcin discretion esquive tir",
    "empathie": "equitation perception affect survie baratin",
    "esprit": "academique concept alchimie artisanat medecine influence",
    "ame": "ether nature orientation instinct determination autorite",
}


@rule("ruines.sheet")
def test_a_score_is_the_characteristic_plus_the_level(table):
    aude = table.hero()
    table.edit(aude, **{"carrure": 5, "levels.combat": 4})
    assert table.bonus(aude, "combat") == 9
    assert table.bonus(aude, "endurance") == 5


@rule("ruines.sheet")
def test_an_adversary_has_plain_scores_and_one_for_the_rest(table):
    wolf = table.foe(perception=8, other_skills=1)
    assert table.bonus(wolf, "perception") == 8
    assert table.bonus(wolf, "baratin") == 1


@rule("ruines.sheet")
@pytest.mark.parametrize("side, model", [("hero", HeroSheet), ("adversary", AdversarySheet)])
def test_every_field_can_be_edited_and_has_a_name_in_both_languages(table, side, model):
    table.do("character.create", name="Blank", side=side)
    fields = model().to_json()
    for group in ("levels", "resources"):
        fields |= {f"{group}.{key}": value for key, value in fields.pop(group, {}).items()}
    for field, value in fields.items():
        table.edit(table.id("Blank"), **{field: value})
        assert "Blank" in table.told(tongue=ENGLISH)
        assert "Blank" in table.told(tongue=FRENCH)


@rule("ruines.skills")
def test_each_skill_follows_its_characteristic(table):
    values = {name: 10 * place for place, name in enumerate(GOVERNED, 1)}
    aude = table.hero(**values)
    for name, skills in GOVERNED.items():
        assert {table.bonus(aude, skill) for skill in skills.split()} == {values[name]}


@rule("ruines.skills")
def test_the_skills_come_in_the_eight_families_of_page_10():
    assert {" ".join(skills) for skills in FAMILIES.values()} == {
        "academique ether nature",
        "athletisme equitation orientation",
        "larcin discretion perception",
        "affect concept instinct",
        "combat esquive tir",
        "determination endurance survie",
        "alchimie artisanat medecine",
        "autorite baratin influence",
    }


@rule("ruines.gear")
def test_armour_and_shield_add_up_while_they_are_worn(table):
    aude, wolf = table.hero(protection=1, stance="endure"), table.foe(combat=5)
    table.give(aude, "Mail", "armour", protection=3)
    shield = table.give(aude, "Shield", "armour", protection=2)
    table.fight()
    table.next_turn()
    table.assault(wolf, aude, 7)
    assert table.lost(aude) == (12 - 2) - 6
    table.next_round()
    table.act("wear", aude, card=shield, worn=False)
    assert table.left(aude) == (1, 0)
    table.next_turn()
    table.assault(wolf, aude, 7)
    assert table.lost(aude) == 4 + (12 - 2) - 4


@rule("ruines.gear")
def test_a_talent_brings_its_modifier(table):
    aude = table.hero(perception=5)
    table.give(aude, "Eye", "talent", design={"modifiers": [{"target": "perception", "amount": 2}]})
    assert (table.bonus(aude, "perception"), table.bonus(aude, "survie")) == (7, 2)


@rule("ruines.gear")
def test_a_broken_card_gives_nothing(table):
    aude = table.hero()
    bonus = {"modifiers": [{"target": "combat", "amount": 1}]}
    shield = table.give(aude, "Shield", "armour", protection=2, design=bonus)
    assert table.bonus(aude, "combat") == 3
    table.do("card.edit", card=shield, counters={"wear": 2})
    assert table.bonus(aude, "combat") == 2


@rule("ruines.gear")
def test_a_card_must_mean_something_in_the_game(table):
    aude = table.hero()
    with refused("invalid.choice") as caught:
        table.give(aude, "Ring", "item", design={"modifiers": [{"target": "luck", "amount": 1}]})
    assert caught.value.field == "design.modifiers.0.target"


def test_the_reference_has_every_rule_and_ruling_in_both_languages(table):
    for entry in table.view().game.rules:
        for tongue in (ENGLISH, FRENCH):
            assert tongue(entry.title) and tongue(entry.text) and tongue(entry.section)
            assert (f"rule.{entry.id}.ruling" in tongue.messages) == entry.has_ruling


@rule("ruines.shot")
def test_an_adversary_stored_without_a_stock_shoots_freely_and_can_be_given_one(table):
    aude, archer = table.hero(stance="endure"), table.foe(missile="Bow")
    newer = ("ammunition", "ammunition_max", "thrown")
    sheet = {field: value for field, value in table.sheet(archer).items() if field not in newer}
    stored = table.campaign.characters[archer].but(sheet=sheet)
    table.campaign = table.campaign.with_entity("characters", archer, stored)
    table.fight(ambush="adversary")
    table.shoot(archer, aude, 1)
    table.edit(archer, ammunition_max=5)
    table.next_round()
    table.next_turn()
    table.shoot(archer, aude, 1)
    assert table.sheet(archer)["ammunition"] == 4
