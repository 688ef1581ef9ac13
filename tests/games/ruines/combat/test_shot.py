"""Shots, their modifiers and their misses."""

import pytest

from tests.games.ruines.support import HILL
from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("ruines.friendly-fire")
def test_a_wolf_killed_earlier_in_the_action_is_not_in_the_line_of_fire(table):
    aude, wolf = table.hero(combat=9, stance="fight"), table.foe(vaillance=1)
    archer = table.foe("Archer", at=1, tir=5, missile="Bow")
    table.fight()
    table.next_turn()
    table.do("ruines.onslaught", attacks={wolf: aude, archer: aude}, dice=[1, 12])
    table.answer("accept", dice=[6])
    assert table.totals[-1] == 6 + 5 - 1


@rule("ruines.shot")
@rule("ruines.dodge")
@rule("ruines.friendly-fire")
def test_page_27_a_wolf_dodges_closes_in_and_a_friend_is_hit(table):
    basile, aude = table.hero("Basile", tir=6), table.hero(tir=8)
    wolf = table.foe(at=2, esquive=6)
    table.arm(basile, 2, "bow")
    table.arm(aude, 2, "bow")
    table.give(basile, "Jack", "armour", protection=2)
    table.fight()
    table.shoot(basile, wolf, 4, 6)
    table.accept()
    assert (table.totals, table.lost(wolf)) == ([8, 12], 0)

    table.move(wolf, 0)
    table.act("engage", wolf, target=basile)
    table.shoot(aude, wolf, 5)
    table.accept()
    assert (table.margins, table.lost(basile), table.lost(wolf)) == ([-3], 3, 0)


@rule("ruines.shot")
@rule("ruines.shot-modifiers")
def test_page_27_a_sling_answers_a_crossbow(table):
    aude = table.hero(tir=7)
    soldier = table.foe("Soldier", at=2, tir=6, missile="Crossbow", missile_reach="crossbow")
    sling = table.arm(aude, 1, "sling")
    table.fight()
    table.next_turn()
    table.shoot(soldier, aude)
    table.answer("shoot", dice=[7, 9])
    table.accept()
    assert (table.totals, table.lost(soldier), table.lost(aude)) == ([11, 12], 2, 0)
    assert table.counters(sling)["ammunition"] == 9


@rule("ruines.shot")
@rule("ruines.feats")
@rule("ruines.defence-score")
def test_page_31_two_heroes_and_three_raiders(table):
    basile, aude = table.hero("Basile", tir=8), table.hero(combat=9)
    table.arm(basile, 4, "bow")
    table.give(aude, "Mail", "armour", protection=4)
    shield = table.give(aude, "Shield", "armour", feat={"name": "Block", "protection": 4})
    archer = table.foe("Archer", tir=5, missile="Bow", wielding="missile", protection=3)
    first, second = (table.foe(name, combat=6, damage=4) for name in ("First", "Second"))
    table.fight()
    table.move(basile, 1)
    table.shoot(basile, archer, 8, 4)
    table.accept()
    assert (table.totals, table.lost(archer)) == ([15, 8], 8)

    table.act("engage", aude, target=second)
    table.assault(aude, first, 2, 7, prediction=[1, 2, 7, 8])
    table.answer(f"feat.{shield}")
    table.accept()
    assert (table.totals, table.lost(aude)) == ([11, 13], 1)

    table.next_turn()
    table.assault(second, aude, 3)
    assert (table.totals, table.lost(aude), table.lost(second)) == ([9], 1, 0)


@rule("ruines.shot")
def test_no_shot_while_engaged_or_without_ammunition(table):
    aude, wolf = table.hero(), table.foe(stance="endure")
    table.arm(aude, 2, "bow", ammunition=1)
    table.fight()
    table.act("engage", wolf, target=aude)
    with refused("ruines.shot-engaged"):
        table.shoot(aude, wolf)
    table.act("release", wolf, target=aude)
    table.shoot(aude, wolf, 12)
    table.accept()
    table.next_round()
    with refused("ruines.no-ammunition"):
        table.shoot(aude, wolf)


@rule("ruines.shot")
@pytest.mark.parametrize(
    "reach, vaillance, left", [("thrown", 1, 3), ("thrown", 20, 2), ("bow", 1, 2)]
)
def test_only_thrown_weapons_come_back_and_only_after_a_win(table, reach, vaillance, left):
    aude, wolf = table.hero(), table.foe(vaillance=vaillance, stance="endure")
    table.foe("Spy", hidden=True)
    weapon = table.arm(aude, 2, reach, ammunition=3)
    table.fight()
    table.shoot(aude, wolf, 12)
    table.accept()
    assert table.counters(weapon)["ammunition"] == 2
    table.do("fight.end")
    assert table.counters(weapon)["ammunition"] == left


@rule("ruines.shot-modifiers")
@pytest.mark.parametrize(
    "reach, start, end, weather, modifier",
    [
        ("bow", 0, 0, "", 0),
        ("bow", 0, 3, "", -3),
        ("crossbow", 0, 2, "", -2),
        ("thrown", 0, 2, "", -4),
        ("bow", HILL, 4, "", -1 + 2),
        ("bow", HILL, HILL, "", 0),
        ("bow", 4, HILL, "", -1),
        ("bow", 0, 0, "rain", -2),
        ("bow", 0, 0, "fog", -2),
        ("bow", 0, 0, "gloom", -2),
        ("bow", 0, 1, "gusts", -1 - 6),
        ("bow", 0, 0, "storm", -12),
    ],
)
def test_the_conditions_of_page_29(table, reach, start, end, weather, modifier):
    aude, wolf = table.hero(at=start, tir=7), table.foe(at=end, stance="endure")
    table.arm(aude, 2, reach)
    table.do("scene.edit", weather=weather)
    table.fight()
    table.shoot(aude, wolf, 10)
    assert table.totals == [17 + modifier]


@rule("ruines.friendly-fire")
@pytest.mark.parametrize("die, friend, enemy", [(1, 1, 0), (6, 0, 0), (7, 0, 1 + 2)])
def test_a_miss_hits_the_friend_for_at_least_one_and_a_tie_hits_nobody(table, die, friend, enemy):
    aude, basile = table.hero(tir=8), table.hero("Basile", protection=9)
    wolf = table.foe(esquive=4)
    table.arm(aude, 2, "crossbow")
    table.fight()
    table.act("engage", basile, target=wolf)
    table.shoot(aude, wolf, die, 6)
    table.accept()
    assert (table.lost(basile), table.lost(wolf)) == (friend, enemy)


@rule("ruines.shot")
def test_an_adversary_spends_the_stock_that_its_sheet_gives(table):
    aude = table.hero(stance="endure", protection=20)
    archer = table.foe(at=1, missile="Bow", wielding="missile", ammunition_max=2)
    table.arm(aude, 0, "bow")
    table.fight()
    table.shoot(aude, archer, 1, 12)
    table.accept()
    table.next_round()
    table.next_turn()
    table.shoot(archer, aude)
    assert table.sheet(archer)["ammunition"] == 0
    table.next_round()
    dodging = table.fork()
    dodging.shoot(aude, archer, 1, 12)
    assert dodging.campaign.fight.states[archer]["dodging"]
    table.next_turn()
    with refused("ruines.no-ammunition"):
        table.shoot(archer, aude)
    table.do("ruines.onslaught", attacks={archer: aude})
    assert (table.where(archer), table.sheet(archer)["wielding"]) == (0, "melee")


@rule("ruines.shot")
@pytest.mark.parametrize(("ending", "left"), [("routs", 3), ("is fled", 3), ("is left", 2)])
def test_an_adversary_picks_up_what_it_threw_when_its_side_wins(table, ending, left):
    aude = table.hero(stance="endure")
    raider = table.foe(missile="Axe", missile_reach="thrown", ammunition_max=3)
    table.fight()
    table.next_turn()
    table.shoot(raider, aude, 1)
    if ending == "is fled":
        table.act("flee", aude)
        table.answer("flee")
    else:
        table.edit(aude, vaillance=0 if ending == "routs" else 5)
        table.do("fight.end")
    assert (table.sheet(raider)["ammunition"], table.sheet(raider)["thrown"]) == (left, 0)
    assert "Axe" in table.told() and "Axe" not in table.told(seat=table.join("Inès"))
