"""What the sheet, the action bar and the tracker tell a newcomer to do next."""

from tests.games.escarmouche.support import HEALS, form, large_buttons, status
from tests.helpers.memory.table import ENGLISH, refused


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
