from fractions import Fraction

import pytest

from tests.games.aqua_somnia.fight_table import FightTable
from tests.games.aqua_somnia.table import pips
from tests.helpers.memory.table import refused

down = pytest.mark.rule("aqua-somnia.down")
healing = pytest.mark.rule("aqua-somnia.healing")


@pytest.fixture
def table():
    return FightTable()


@down
@pytest.mark.parametrize("turns", [1, 3, 6])
def test_the_body_stays_for_d6_turns_then_wakes_whole_and_free_of_states(table, turns):
    hero = table.hero()
    poison = table.give(hero, "Poisoned", "state")
    table.wound(hero, 5, turns)
    for _ in range(turns):
        assert table.pv(hero) == 0
        table.do("aqua-somnia.wait")
    assert (table.pv(hero), table.conditions(hero)) == (5, set())
    assert table.campaign.cards[poison].place == "discard"


@down
@pytest.mark.parametrize("falls_after", [0, 1])
def test_a_fighter_gets_whole_rounds_from_any_place_in_the_order(table, falls_after):
    hero, _ = table.hero(), table.foe()
    table.do("fight.start")
    for _ in range(falls_after):
        table.do("fight.next")
    table.wound(hero, 5, 2)
    table.next_round()
    table.next_round()
    assert (table.campaign.fight.round, table.pv(hero)) == (3, 0)
    table.next_round()
    assert table.pv(hero) == 5
    assert hero not in table.campaign.fight.order


@down
def test_an_edit_fells_and_raises_too_and_an_undo_takes_the_fall_back(table):
    hero = table.hero()
    before = table.state
    table.do("character.edit", character=hero, field="sheet.pv", value=0, dice=[4])
    assert "Fading · 4 turns" in table.chips(hero)
    table.do("journal.undo")
    assert table.state == before
    table.edit(hero, pv=0)
    table.edit(hero, pv=2)
    assert table.conditions(hero) == set()


@down
def test_a_fall_whose_physical_die_is_called_off_is_rolled_at_the_next_turn(table):
    hero = table.hero()
    table.campaign = table.campaign.with_entity(
        "setups", "setup", table.campaign.setup.but(physical_dice=True)
    )
    table.do("seat.edit", own_dice=True)
    table.wound(hero, 5)
    table.do("question.cancel", question=table.questions[0].id)
    table.do("aqua-somnia.wait")
    table.answer("5")
    assert "Fading · 5 turns" in table.chips(hero)


@down
def test_an_adversary_stays_where_it_fell(table):
    foe = table.foe()
    table.wound(foe, 5)
    assert table.conditions(foe) == set()
    with refused("aqua-somnia.not-fallen"):
        table.act("get-up", foe)


@down
def test_a_carried_token_gives_d3_pv(table):
    hero = table.hero(tokens=1)
    table.wound(hero, 5, 6)
    table.act("rally", hero, 2)
    assert (table.pv(hero), table.coins(hero), table.conditions(hero)) == (2, 0, set())
    table.wound(hero, 5)
    with refused("cannot-pay"):
        table.act("rally", hero)


@down
def test_getting_up_is_yellow_outside_a_fight_and_each_failure_costs_a_turn(table):
    hero = table.hero()
    table.wound(hero, 5, 3)
    assert table.chance("get-up", hero) == Fraction(2, 6)
    table.act("get-up", hero, pips("yellow", "nul"))
    assert "Fading · 2 turns" in table.chips(hero)
    table.act("get-up", hero, pips("yellow", "passable"))
    assert table.pv(hero) == 1


@down
def test_getting_up_is_green_in_a_fight_once_a_turn(table):
    hero = table.hero()
    table.do("fight.start")
    table.wound(hero, 5, 3)
    assert table.chance("get-up", hero) == Fraction(4, 6)
    table.act("get-up", hero, pips("green", "nul"))
    with refused("aqua-somnia.no-action"):
        table.act("get-up", hero)
    table.next_round()
    table.act("get-up", hero, pips("green", "passable"))
    assert table.pv(hero) == 1


@down
def test_care_gives_d3_pv_one_a_turn_until_the_patient_acts(table):
    hero, nurse = table.hero(), table.hero("Nurse")
    table.wound(hero, 5, 1)
    table.act("care", nurse, pips("yellow", "passable"), 3, target=hero)
    with refused("aqua-somnia.under-care"):
        table.act("care", nurse, target=hero)
    for pv in (1, 2):
        table.do("aqua-somnia.wait")
        assert table.pv(hero) == pv
    table.act("action", hero, pips("green", "passable"))
    with refused("aqua-somnia.no-countdown"):
        table.do("aqua-somnia.wait")


@down
@pytest.mark.parametrize(("answer", "pv"), [("agree", 0), ("refuse", 5)])
def test_a_held_body_outlasts_the_night_if_the_gm_agrees(table, answer, pv):
    hero, mage = table.hero(), table.hero("Mage")
    player = table.join("Inès", mage)
    table.wound(hero, 5, 1)
    table.act("hold-body", mage, target=hero, what="ice", by=player)
    assert table.answers(player) == []
    table.answer(answer)
    table.do("time.next-day")
    assert table.pv(hero) == pv


@healing
def test_care_gives_one_pv_with_the_best_trait_for_it(table):
    hero, nurse = table.hero(pv=3), table.hero("Nurse")
    assert table.chance("care", nurse, target=hero) == Fraction(2, 6)
    table.give(nurse, "Surgeon", "kit", knacks=["care"])
    assert table.chance("care", nurse, target=hero) == Fraction(5, 6)
    table.act("care", nurse, pips("violet", "bien"), target=hero)
    assert table.pv(hero) == 4
    table.act("care", nurse, pips("violet", "nul"), target=hero)
    table.accept()
    assert table.pv(hero) == 4
    with refused("aqua-somnia.unhurt"):
        table.act("care", hero, target=nurse)


@healing
def test_a_potion_gives_its_own_pv_and_raises_the_fallen(table):
    hero, friend = table.hero(), table.hero("Friend")
    heals = {"impacts": [{"kind": "heal", "amount": 2}], "consumed": True}
    potion = table.give(friend, "Tonic", "object", design=heals)
    table.wound(hero, 5)
    table.do("card.use", card=potion, target=hero)
    assert (table.pv(hero), table.conditions(hero)) == (2, set())


@healing
@pytest.mark.parametrize(("place", "pv"), [({}, 8), ({"abandoned": True}, 1), (None, 1)])
def test_only_a_night_in_an_active_sanctuary_heals(table, place, pv):
    hero = table.hero(pv=1, pv_max=8)
    if place is not None:
        table.do("aqua-somnia.visit", **place)
    table.do("time.next-day")
    assert table.pv(hero) == pv


@healing
def test_a_soin_card_gives_back_every_pv(table):
    hero, friend = table.hero(pv_max=8), table.hero("Friend")
    card = table.give(friend, "Soin", "spell", spell="soin")
    table.wound(hero, 8)
    table.do("card.use", card=card, target=hero)
    assert (table.pv(hero), table.campaign.cards[card].place) == (8, "discard")
