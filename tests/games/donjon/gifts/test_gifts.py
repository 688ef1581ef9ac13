from fractions import Fraction

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("donjon.gifts")
def test_the_thiefs_gifts_come_in_order(table):
    thief, orc = table.hero(thief=1), table.adversary(at=(6, 0))
    knife = table.give(thief, "Knife", "weapon", damage="1d4", range=3)
    with refused("donjon.out-of-range"):
        table.attack(thief, orc, weapon=knife)
    table.edit(thief, thief=2)
    table.attack(thief, orc, 15, 2, 3, weapon=knife)
    assert table.hp(orc) == 15
    table.edit(orc, range=6)
    table.attack(orc, thief, 15, 5)
    table.edit(thief, thief=3)
    table.attack(orc, thief, 15, 5)
    assert (table.hp(thief), table.movement(thief)) == (20 - 5 - 3, 5)
    table.edit(thief, thief=4)
    assert table.movement(thief) == 8
    assert table.chance("attack", thief, target=orc, weapon=knife, modifier=9) == Fraction(19, 20)
    table.edit(thief, thief=5)
    assert table.chance("attack", thief, target=orc, weapon=knife, modifier=9) == 1


@rule("donjon.gifts")
def test_the_other_classes_gifts_are_ours_until_the_gm_rewrites_them(table, duel):
    hero, orc, sword = duel
    table.edit(hero, warrior=2)
    table.attack(hero, orc, 9, 4, weapon=sword)
    assert table.hp(orc) == 20 - 4 - 2
    assert "not the book’s: Gifts" in table.told()
    table.set_cell("gifts", 2, target="protection", amount=3)
    assert table.armour_class(hero) == 9
