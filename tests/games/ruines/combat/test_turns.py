"""Who acts when, and with what."""

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("ruines.turn")
def test_heroes_act_first_in_any_order_and_once_each(table):
    aude, basile, wolf = table.hero(), table.hero("Basile"), table.foe()
    table.fight()
    with refused("ruines.not-turn.adversary"):
        table.assault(wolf, aude)
    table.act("check", basile, 12)
    table.act("check", aude, 12)
    with refused("ruines.no-action"):
        table.assault(aude, wolf)
    table.next_turn()
    with refused("ruines.not-turn.hero"):
        table.move(aude, 1)
    table.next_turn()
    assert (table.campaign.fight.round, table.left(aude)) == (2, (1, 1))


@rule("ruines.turn")
def test_the_action_can_serve_as_a_second_manoeuvre(table):
    aude = table.hero()
    table.fight()
    table.move(aude, 1)
    table.move(aude, 2)
    assert table.left(aude) == (0, 0)
    with refused("ruines.no-manoeuvre"):
        table.move(aude, 3)


@rule("ruines.turn")
def test_an_adversary_who_reacts_keeps_only_its_manoeuvre(table):
    aude, wolf, other = table.hero(combat=9), table.foe(), table.foe("Other")
    table.fight()
    table.assault(aude, wolf, 6, 6)
    table.accept()
    table.next_turn()
    assert (table.left(wolf), table.left(other)) == ((0, 1), (1, 1))
    with refused("ruines.no-action"):
        table.assault(wolf, aude)


@rule("ruines.turn")
def test_a_pack_closes_in_strikes_and_shoots_in_one_action(table):
    aude = table.hero(stance="endure")
    archer = table.foe("Archer", at=2, tir=5, missile="Bow", missile_damage=0)
    near, far = table.foe("Near", at=1, combat=5), table.foe("Far", at=3)
    table.fight()
    table.next_turn()
    table.do("ruines.onslaught", attacks=dict.fromkeys((archer, near, far), aude), dice=[3, 2])
    assert table.lost(aude) == (3 + 5 - 2 - 2) + (2 + 5 - 2)
    assert [table.where(one) for one in (archer, near, far)] == [2, 0, 2]


@rule("ruines.surprise")
def test_ambushers_go_first_for_one_round(table):
    aude, wolf = table.hero(combat=6), table.foe(combat=5)
    table.fight(ambush="adversary")
    table.assault(wolf, aude, 4)
    assert (table.lost(aude), table.questions) == (3, [])
    table.next_turn()
    assert (table.campaign.fight.turn, table.left(aude)) == ("hero", (1, 1))
    seen = table.view()
    chips = seen.game.status(seen.campaign, seen.campaign.characters[aude]).chips
    assert "ruines.surprise" not in {chip.rule for chip in chips}
    table.next_turn()
    assert (table.campaign.fight.round, table.campaign.fight.turn) == (2, "hero")
