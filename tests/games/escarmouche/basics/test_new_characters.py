import pytest

from app.games.escarmouche.basics.profiles import PROFILES
from app.games.escarmouche.sheet import Sheet
from tests.games.escarmouche.support import GAME, status
from tests.helpers.memory.table import ENGLISH, FRENCH, refused


def gear(table, character):
    return {design.name for _, design in table.campaign.held_by(character)}


@pytest.mark.rule("escarmouche.sheet")
def test_a_player_starts_a_hero_from_a_profile_once(table):
    player = table.join("Inès")
    table.do("character.make", name="Aude", by=player)
    table.act("start", aude := table.id("Aude"), profile="adept", by=player)
    sheet = Sheet(**table.sheet(aude))
    assert (sheet.force, sheet.hit_points, sheet.magic_points_max) == (4, 13, 8)
    assert (sheet.skill("lore"), table.coins(aude)) == (4, {"copper": 240})
    assert "Tablée’s default" in table.told()
    with refused("escarmouche.started"):
        table.act("start", aude, profile="soldier", by=player)
    with refused("gm-only"):
        table.edit(aude, by=player, started=False)


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH])
def test_ready_characters_can_use_their_gear_and_profiles_name_real_gear(tongue):
    library = GAME.library(tongue)
    for figure in library.figures.values():
        arms = [card.name for card in figure.cards if card.kind in ("weapon", "armour")]
        assert [name for name in arms if Sheet(**figure.sheet).skill(name) is None] == []
    names = {design.name for design in library.designs.values()}
    for row in PROFILES.defaults:
        assert names & Sheet(skills=tongue(row.words("skills"))).skills.keys()
    assert all(tongue(GAME.field_label((name,))) for name in Sheet.model_fields)


@pytest.mark.parametrize(
    ("profile", "bought", "copper"),
    [
        ("soldier", "sword mail", 260 - 90 - 160),
        ("scout", "bow leather dagger", 180 - 70 - 60 - 15),
        ("rogue", "dagger gambeson sling", 160 - 15 - 30 - 5),
        ("adept", "staff ember balm", 240 - 4 - 130 - 100),
    ],
)
def test_a_profiles_coins_buy_the_gear_of_its_skills(table, profile, bought, copper):
    aude = table.hero()
    player, ready = table.join("Inès", aude), table.view().game.library(ENGLISH).designs
    table.act("start", aude, profile=profile, by=player)
    assert [ENGLISH(chip.label) for chip in status(table, aude).chips] == ["No gear"]
    table.act("outfit", aude, by=player)
    assert gear(table, aude) == {ready[key].name for key in bought.split()}
    assert (table.coins(aude)["copper"], status(table, aude).chips) == (copper, ())
    with refused("escarmouche.outfitted"):
        table.act("outfit", aude, by=player)


def test_gear_is_bought_at_the_prices_of_the_place_and_gold_is_broken(table):
    aude = table.hero()
    table.act("start", aude, profile="soldier")
    table.act("exchange", aude, gold=2, invest=True)
    table.do("escarmouche.market", market="scarce")
    table.act("outfit", aude)
    assert gear(table, aude) == {"Sword", "Spear"}
    assert (table.coins(aude)["copper"], table.coins(aude).get("gold", 0)) == (260 - 160 - 60, 0)


def test_an_empty_purse_buys_nothing(table):
    with refused("escarmouche.nothing-to-buy"):
        table.act("outfit", table.hero(skills={"Sword": 2}))
