"""What the sheet, the action bar and the tracker tell a newcomer to do next."""

import pytest

from app.web.table.bar import bar_for, form_for
from tests.support import ENGLISH, refused

HEALS = {"kind": "heal", "amount": 2}


def status(table, character):
    return table.view().status(table.campaign.characters[character])


def large_buttons(table, character):
    bar = bar_for(table.view(), table.campaign.characters[character], None, ())
    return {ENGLISH(button.proposal.label): button.proposal for button in bar.main}


def form(table, character, deed):
    button = form_for(table.view(), table.campaign.characters[character], f"escarmouche.{deed}", ())
    return button and button.proposal.command


def gear(table, character):
    return {design.name for _, design in table.campaign.held_by(character)}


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


def test_the_gm_sees_who_wants_no_technique(table):
    aude, _ = table.hero(attack=3), table.foe()
    table.fight()
    assert next(iter(large_buttons(table, aude))) == "No technique"
    table.act("renounce", aude)
    assert (ENGLISH(status(table, aude).turn), status(table, aude).done) == ("no technique", True)
    with refused("escarmouche.already-declared"):
        table.act("renounce", aude)
    table.act("charge", aude)
    assert list(large_buttons(table, aude))[:2] == ["Take it back", "Charge"]
    assert ENGLISH(status(table, aude).turn) == "declared"
    with refused("escarmouche.already-declared"):
        table.act("charge", aude)


def test_a_charge_promises_no_odds_against_an_enemy_out_of_reach(table):
    aude, _ = table.hero(attack=3), table.foe(at=16)
    table.fight()
    hint = ENGLISH(large_buttons(table, aude)["Charge"].hint)
    assert hint.endswith("No enemy is in reach this round.")


def test_a_spell_opens_on_whoever_it_is_meant_for(table):
    aude = table.hero(magic_beginner=1, magic_points_max=5)
    table.spell(aude)
    assert form(table, aude, "cast") is None
    _, near = table.foe("Far", at=30), table.foe(at=20)
    assert form(table, aude, "cast").target == near
    friend, _ = table.hero("Nilo", at=12, hit_points=-2), table.hero("Lost", at=90, hit_points=-4)
    table.spell(aude, impact=HEALS)
    assert form(table, aude, "cast").target == friend
    assert ENGLISH(status(table, friend).budget) == "Needs healing or rest to get up"


def test_a_lone_blow_needs_no_fight(table):
    aude = table.hero(attack=3)
    assert form(table, aude, "attack") is None
    brute = table.foe()
    blow = form(table, aude, "attack")
    table.attack(aude, blow.target, 6, 2, weapon=blow.weapon)
    assert table.life(brute) == 20 - (6 + 3 - 2)


def test_changing_coins_opens_on_what_the_purse_allows(table):
    aude = table.hero()
    assert form(table, aude, "exchange") is None
    table.act("start", aude, profile="scout")
    assert form(table, aude, "exchange").invest
    table.act("exchange", aude, invest=True)
    assert not form(table, aude, "exchange").invest


def test_prices_are_asked_for_only_once_there_is_a_shop(table):
    aude = table.hero()
    assert form(table, aude, "market") is None
    table.do("pile.create", name="Stall", pile_kind="shop")
    assert form(table, aude, "market").market == "ordinary"


def test_a_new_map_has_room_for_two_long_moves(table):
    table.do("scene.create", name="Heath", show=True)
    assert table.campaign.geometry.metres((0, 0), (16, 0)) == 48
