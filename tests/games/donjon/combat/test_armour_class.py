from fractions import Fraction

import pytest

rule = pytest.mark.rule


@rule("donjon.armour-class")
@rule("donjon.to-hit")
def test_mail_shield_gloves_and_dexterite_16_make_3_which_needs_17(table):
    hero, orc = table.hero(warrior=1, dexterite=16), table.adversary()
    assert table.armour_class(hero) == 12 - 2
    table.give(hero, "Mail", "armour", armour_class=7, bulk="heavy")
    table.give(hero, "Shield", "shield", protection=1)
    table.give(hero, "Gloves", "gear", protection=1)
    assert table.armour_class(hero) == 3
    assert table.chance("attack", orc, target=hero) == Fraction(4, 20)
    table.attack(orc, hero, 16)
    table.attack(orc, hero, 17, 4)
    assert table.hp(hero) == 16
    table.edit(hero, hp=0)
    assert table.chance("attack", orc, target=hero) == Fraction(7, 20)
