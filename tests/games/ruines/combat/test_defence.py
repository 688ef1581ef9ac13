"""Dodges, defence scores and free attacks."""

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@pytest.fixture
def cornered(table):
    """Two wolves have engaged the hero; a third is only standing there."""
    aude = table.hero(combat=6, esquive=4, athletisme=5)
    wolves = [table.foe(f"Wolf {number}", combat=5, damage=1) for number in (1, 2, 3)]
    table.fight()
    for wolf in wolves[:2]:
        table.act("engage", wolf, target=aude)
    return aude, wolves


@rule("ruines.defence-score")
@pytest.mark.parametrize("die, wound", [(4, 0), (6, 0), (7, 1 + 3)])
def test_a_later_attacker_must_exceed_the_total_and_risks_nothing(table, die, wound):
    aude, first = table.hero(combat=5), table.foe(combat=5)
    second = table.foe("Second", combat=5, damage=3)
    table.fight()
    table.assault(aude, first, 6, 1)
    table.accept()
    table.next_turn()
    table.assault(second, aude, die)
    assert (table.lost(aude), table.lost(second), table.stake) == (wound, 0, 1)


@rule("ruines.defence-score")
def test_combat_is_no_defence_against_a_shot(table):
    aude, wolf = table.hero(combat=9, esquive=3), table.foe(vaillance=1)
    archer = table.foe("Archer", at=1, tir=5, missile="Bow", missile_damage=0)
    table.fight()
    table.assault(aude, wolf, 12, 1)
    table.accept()
    table.next_turn()
    table.shoot(archer, aude, 2)
    assert table.lost(aude) == (2 + 5 - 1) - 3


@rule("ruines.defence-score")
def test_shooting_is_no_defence_at_all(table):
    aude, wolf = table.hero(tir=9), table.foe(combat=5, stance="endure")
    table.arm(aude, 0, "crossbow")
    table.fight()
    table.shoot(aude, wolf, 12)
    table.accept()
    table.next_turn()
    table.assault(wolf, aude, 1)
    assert table.lost(aude) == 6 - 2


@rule("ruines.defence-score")
def test_page_30_one_dodge_of_13_meets_two_archers_and_two_soldiers(table):
    aude = table.hero(esquive=6)
    bow = {"tir": 5, "missile": "Bow", "missile_damage": 0}
    archers = [table.foe(f"Archer {n}", at=1, **bow) for n in (1, 2)]
    soldiers = [table.foe(f"Soldier {n}", combat=5) for n in (1, 2)]
    table.fight()
    table.next_turn()
    table.shoot(archers[0], aude)
    table.answer("dodge", dice=[2, 7])
    table.shoot(archers[1], aude, 9)
    table.assault(soldiers[0], aude, 8)
    assert table.lost(aude) == 0
    table.assault(soldiers[1], aude, 9)
    assert table.lost(aude) == 1


@rule("ruines.defence-score")
def test_a_defence_ends_with_the_round(table):
    aude, wolf = table.hero(), table.foe()
    table.fight()
    table.act("dodge", aude, 12)
    table.next_round()
    table.next_turn()
    table.assault(wolf, aude)
    assert table.options == ["endure", "dodge", "fight"]


@rule("ruines.free-attack")
@rule("ruines.surprise")
def test_page_30_a_guard_struck_from_behind(table):
    aude, guard = table.hero(combat=7), table.foe("Guard", combat=6, esquive=4)
    table.arm(aude, 3)
    table.fight(ambush="hero")
    table.assault(aude, guard, 5)
    table.accept()
    assert (table.totals, table.lost(guard), table.left(guard)) == ([12], 9, (1, 1))


@rule("ruines.free-attack")
@pytest.mark.parametrize("die, wound", [(4, 0), (5, 3)])
def test_a_free_attack_hits_on_zero_and_never_hurts_the_attacker(table, die, wound):
    aude, wolf = table.hero(), table.foe(combat=3, esquive=7, damage=5, stance="endure")
    table.arm(aude, 3)
    table.fight()
    table.assault(aude, wolf, die)
    table.accept()
    assert (table.lost(wolf), table.lost(aude)) == (wound, 0)


@rule("ruines.disengage")
def test_walking_out_gives_each_engager_a_free_attack(table, cornered):
    aude, wolves = cornered
    table.move(aude, 1, 4, 2)
    assert (table.lost(aude), table.where(aude)) == ((9 - 6 + 1) + (7 - 6 + 1), 1)
    assert {table.left(wolf) for wolf in wolves} == {(1, 1)}
    assert not table.campaign.effects


@rule("ruines.disengage")
def test_a_mover_who_is_felled_stays_and_is_left_alone(table, cornered):
    aude, _ = cornered
    table.edit(aude, vaillance=1)
    table.move(aude, 1, 12)
    assert (len(table.totals), table.where(aude)) == (1, 0)


@rule("ruines.dodge")
@pytest.mark.parametrize("dice, wound", [((3, 9, 8), 0), ((6, 2, 2), (5 + 1) + (1 + 1))])
def test_won_or_lost_a_dodge_lets_one_leave(table, cornered, dice, wound):
    aude, wolves = cornered
    if wound:
        table.act("dodge", aude, *dice[:2])
        table.answer("accept", dice=dice[2:])
    else:
        table.act("dodge", aude, *dice)
    table.move(aude, 1)
    assert (table.lost(aude), table.where(aude), table.left(aude)) == (wound, 1, (0, 1))
    assert [table.lost(wolf) for wolf in wolves] == [0, 0, 0]
    assert [table.left(wolf)[0] for wolf in wolves] == [0, 0, 1]


@rule("ruines.dodge")
def test_a_fallen_dodger_is_not_struck_again(table, cornered):
    aude, wolves = cornered
    table.edit(aude, vaillance=1)
    table.act("dodge", aude, 12, 1)
    assert (len(table.totals), table.left(wolves[1])) == (2, (1, 1))
    assert "may leave" not in table.told()


@rule("ruines.dodge")
@rule("ruines.zones")
@pytest.mark.parametrize("goal, dice", [(2, ()), (3, (8,))])
def test_page_25_a_dodge_then_a_move_or_a_run(table, cornered, goal, dice):
    aude, _ = cornered
    table.act("dodge", aude, 1, 12, 1)
    table.move(aude, goal, *dice)
    assert (table.where(aude), table.lost(aude), table.left(aude)) == (goal, 0, (0, 0))


@rule("ruines.stand-up")
@pytest.mark.parametrize("die, conditions", [(8, set()), (6, {"prone"}), (2, {"prone"})])
def test_when_engaged_it_takes_a_won_assault(table, cornered, die, conditions):
    aude, (wolf, *_) = cornered
    table.afflict(aude, "prone")
    table.act("stand-up", aude)
    with refused("ruines.no-manoeuvre"):
        table.assault(aude, wolf, prediction=[1])
    table.assault(aude, wolf, die, 6)
    table.accept()
    assert table.conditions(aude) - {"stake"} == conditions
