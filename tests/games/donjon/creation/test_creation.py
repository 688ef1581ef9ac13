import pytest

from app.games.donjon.characters.forbidden_cards import why_forbidden
from app.games.donjon.sheet import Characteristic
from tests.helpers.memory.table import refused

rule = pytest.mark.rule
POOR = (1, 2, 3) * 8
GOOD = (6, 6, 4, 1, 1, 1, 3, 3, 3, 4, 4, 4, 5, 5, 3, 6, 6, 6, 2, 2, 3, 4, 3, 3)
"""16, 3, 9, 12, 13, 18, 7 and 10."""


def scores(table, hero):
    return [table.sheet(hero)[each] for each in Characteristic]


@pytest.fixture
def novice(table):
    """With the good set kept."""
    table.do("character.make", name="Aude", by=table.join("Inès"))
    hero = table.id("Aude")
    table.act("roll-scores", hero, *POOR, *GOOD)
    table.act("keep-set", hero, set=2)
    return hero


@rule("donjon.creation")
def test_a_hero_is_made_step_by_step(table, novice):
    player = table.campaign.controller(novice).id
    assert scores(table, novice) == [16, 9, 12, 13, 18, 7, 10]
    table.act("assign", novice, characteristic="constitution", score=16, by=player)
    assert scores(table, novice) == [18, 9, 12, 13, 16, 7, 10]
    table.act("choose-class", novice, 7, 3, 9, 5, calling="warrior", by=player)
    sheet = table.sheet(novice)
    assert (sheet["warrior"], sheet["hp"], sheet["hp_max"]) == (1, 7 + 2, 7 + 2)
    assert (sheet["capacity"], sheet["alignment"]) == (2 + 3 + 2, "evil")
    assert table.campaign.purse(novice).coins == {"gold": 9}
    assert "Tablée’s tables, not the book’s: Hit dice and Bonuses" in table.told()
    table.act("deal", novice)
    assert len(table.cards(novice)) == 7
    table.act("finish", novice, by=player)
    assert table.sheet(novice)["step"] == "done"


@rule("donjon.creation")
@pytest.mark.parametrize(
    ("calling", "sides", "face", "alignment"),
    [("mage", 4, 2, "good"), ("thief", 6, 3, "neutral"), ("priest", 8, 4, "neutral"),
     ("warrior", 10, 1, "good")],
)  # fmt: skip
def test_hit_dice_alignments_and_first_cards(table, novice, calling, sides, face, alignment):
    entry = table.act("choose-class", novice, 1, 4, 1, face, calling=calling)
    assert next(line.roll.dice[0].die for line in entry.lines if line.roll) == f"d{sides}"
    assert table.sheet(novice)["alignment"] == alignment
    table.act("deal", novice)
    hero = table.profile(novice)
    assert len(hero.cards) >= 8
    assert not any(why_forbidden(hero, held) for held in hero.cards)


def test_the_dice_of_creation_are_rolled_once(table, novice):
    player = table.campaign.controller(novice).id
    with refused("donjon.wrong-step"):
        table.act("roll-scores", novice, by=player)
    with refused("invalid.choice"):
        table.act("assign", novice, characteristic="force", score=17, by=player)
    for field in ({"step": "roll"}, {"mage": 5}):
        with refused("gm-only"):
            table.edit(novice, by=player, **field)


@rule("donjon.creation")
@rule("donjon.optional-tables")
def test_class_and_race_adjust_the_characteristics_once_the_gm_has_written_them(table, novice):
    with refused("invalid.choice"):
        table.act("choose-class", novice, calling="mage", race="Dwarf")
    table.add_row("adjustments", **{"class": "mage"}, characteristic="force", amount=-2)
    table.add_row("races", race="Dwarf", characteristic="constitution", amount=1)
    table.add_row("races", race="Dwarf", characteristic="vitesse", amount=-1)
    table.act("choose-class", novice, calling="mage", race="Dwarf")
    assert scores(table, novice) == [14, 9, 12, 13, 19, 7, 9]
