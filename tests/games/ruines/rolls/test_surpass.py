"""Surpassing oneself, and sacrificing gear."""

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@pytest.fixture
def guarded(table):
    """The wolf has dodged Bastien with a total of 12, which Aude has to exceed."""
    aude, bastien, wolf = table.hero(), table.hero("Bastien"), table.foe(stance="dodge")
    table.arm(aude, 3)
    table.fight()
    table.assault(bastien, wolf, 1, 8)
    table.accept()
    return aude, wolf


@rule("ruines.surpass")
def test_page_13_catching_the_ledge(table):
    aude = table.hero(athletisme=8)
    table.act("check", aude, 3, skill="athletisme", difficulty=13)
    table.answer("surpass")
    assert (table.lost(aude), table.margins) == (2, [0])
    assert "Aude succeeds" in table.told()


@rule("ruines.surpass")
@rule("ruines.sacrifice")
@rule("ruines.double-or-nothing")
def test_page_13_two_rounds_against_a_giant(table):
    aude, giant = table.hero(esquive=5, combat=9), table.foe("Giant", combat=10, damage=8)
    shield = table.give(aude, "Shield", "armour", protection=2)
    table.fight()
    table.next_turn()
    table.assault(giant, aude)
    table.answer("dodge", dice=[5, 6])
    table.answer("surpass")
    assert (table.lost(aude), table.stake) == (4, 2)

    table.next_round()
    table.assault(aude, giant, 4, 5)
    assert table.margins == [-4]
    table.answer("sacrifice", shares={shield: 2, "vaillance": 2})
    assert (table.lost(aude), table.margins, table.stake) == (6, [0], 3)
    assert "Shield, now broken" in table.told()
    assert table.campaign.cards[shield].holder == aude


@rule("ruines.surpass")
def test_the_whole_margin_must_be_covered(table):
    table.act("check", table.hero(vaillance=6), 1, difficulty=10)
    assert (table.margins, table.questions) == ([-7], [])


@rule("ruines.surpass")
def test_an_adversary_never_surpasses(table):
    table.act("check", table.foe(stance="ask"), 1, difficulty=10)
    assert (table.margins, table.questions) == ([-5], [])


@rule("ruines.surpass")
def test_temporary_vaillance_pays_first(table):
    aude = table.hero(vaillance_temporary=2)
    table.act("check", aude, 5)
    table.answer("surpass")
    assert (table.sheet(aude)["vaillance_temporary"], table.lost(aude)) == (0, 1)


@rule("ruines.sacrifice")
def test_a_weapon_stays_blunted_until_it_is_repaired(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5, vaillance=50, vaillance_max=50)
    sword = table.arm(aude, 4)
    table.fight()
    table.assault(aude, wolf, 3, 6)
    with refused("shares-short"):
        table.answer("sacrifice", shares={sword: 2})
    table.answer("sacrifice", shares={sword: 3})
    table.next_round()
    table.assault(aude, wolf, 7, 6)
    table.accept()
    assert (table.lost(aude), table.lost(wolf)) == (0, 1 * 2 + 1)
    table.do("card.edit", card=sword, counters={"wear": 0})
    table.next_round()
    table.assault(aude, wolf, 7, 6)
    table.accept()
    assert table.lost(wolf) == 3 + (1 + 4)


@rule("ruines.sacrifice")
def test_gear_pays_only_in_a_fight(table):
    aude = table.hero()
    table.arm(aude, 4)
    table.act("check", aude, 7)
    assert table.options == ["surpass", "accept"]


@rule("ruines.surpass")
@pytest.mark.parametrize(("die", "price"), [(7, 4), (10, 1)])
def test_surpassing_a_defence_score_costs_the_margin_and_one(table, guarded, die, price):
    aude, wolf = guarded
    table.assault(aude, wolf, die)
    table.answer("surpass")
    assert (table.lost(aude), table.lost(wolf), table.stake) == (price, 1 + 3, 1)


@rule("ruines.surpass")
@rule("ruines.sacrifice")
def test_the_point_past_a_defence_score_has_to_be_covered_too(table, guarded):
    aude, wolf = guarded
    table.edit(aude, vaillance=3)
    table.assault(aude, wolf, 7)
    assert "surpass" not in table.options
    with refused("shares-short"):
        table.answer("sacrifice", shares={"vaillance": 0})
    table.answer("sacrifice")
    assert (table.sheet(aude)["vaillance"], table.lost(wolf)) == (2, 1 + 3)
