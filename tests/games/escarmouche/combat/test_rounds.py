import pytest

from tests.helpers.memory.table import refused


@pytest.mark.rule("escarmouche.round")
def test_techniques_then_the_order_then_actions_then_moves(table):
    aude, basile, brute = table.hero(), table.hero("Basile", agility=6), table.foe()
    table.fight()
    assert table.turn == "declare"
    table.do("fight.next", dice=[4, 4, 9])
    assert (table.turn, table.campaign.fight.order) == ("order", (brute, basile, aude))
    assert "Brute (9), Basile (4), and Aude (4)" in table.told()
    table.do("fight.next")
    with refused("escarmouche.not-your-turn"):
        table.attack(aude, brute)
    table.attack(brute, aude)
    table.act("hold", basile)
    assert table.turn == aude
    table.attack(aude, brute)
    assert table.turn == "move"
    table.do("fight.next")
    table.do("fight.next", dice=[10, 1, 5])
    assert (table.campaign.fight.round, table.campaign.fight.order) == (2, (brute, aude, basile))


@pytest.mark.rule("escarmouche.round")
def test_a_new_order_in_mid_round_gives_nobody_two_turns_and_robs_nobody(table):
    aude, basile, brute = table.hero(), table.hero("Basile"), table.foe()
    table.line_up(aude, basile, brute)
    table.act("hold", aude)
    table.act("reorder", brute, place=1)
    table.act("reorder", aude, place=3)
    assert (table.turn, table.campaign.fight.order) == (basile, (brute, basile, aude))
    table.act("hold", basile)
    table.act("hold", brute)
    assert table.turn == "move"


def test_an_ambush_comes_before_the_dice_in_the_first_round_only(table):
    aude, brute = table.hero(), table.foe()
    table.fight(ambush="adversary")
    table.do("fight.next", dice=[10, 1])
    assert table.campaign.fight.order == (brute, aude)
    table.until("declare")
    table.do("fight.next", dice=[1, 10])
    assert table.campaign.fight.order == (aude, brute)


def test_whoever_falls_loses_the_turn_and_one_undo_gives_it_all_back(table):
    aude, brute = table.hero(), table.foe(hit_points_max=3)
    table.line_up(aude, brute)
    before = table.state
    table.attack(aude, brute, 9, 1)
    assert table.turn == "move"
    table.do("journal.undo")
    assert table.state == before


def test_the_order_tells_players_nothing_of_a_hidden_fighter(table):
    player = table.join("Inès", table.hero())
    table.foe(hidden=True)
    table.fight()
    table.do("fight.next", dice=[3, 8])
    assert table.told(seat=player) == "Roll for the order\nThe order: Aude (3)."
    assert "Brute (8)" in table.told()


def test_physical_dice_serve_for_the_order_and_for_an_attack(table):
    aude, brute = table.hero(), table.foe()
    player = table.join("Inès", aude)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True, by=player)
    table.fight()
    table.do("fight.next", dice=[6])
    table.answer("7", by=player)
    table.do("fight.next")
    table.attack(aude, brute, 2, by=player)
    table.answer("9", by=player)
    assert (table.life(brute), table.turn) == (13, brute)
