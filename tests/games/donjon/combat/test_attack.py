from fractions import Fraction

import pytest

rule = pytest.mark.rule


def test_a_veil_covers_the_armour_class_and_the_hit_points(table, duel):
    hero, orc, sword = duel
    player = table.join("Inès", hero)
    table.do("character.veil", character=orc)
    assert table.odds("donjon.attack", character=hero, target=orc, by=player) is None
    entry = table.attack(hero, orc, 15, 7, weapon=sword, by=player)
    assert not any(line.margin for line in entry.lines)
    assert "AC 10" in table.told() and "13 HP" in table.told()
    assert "10" not in table.told(seat=player) and "13" not in table.told(seat=player)


def test_a_correction_keeps_the_d20(table, duel):
    hero, orc, sword = duel
    missed = table.attack(hero, orc, 9, weapon=sword)
    table.do("journal.correct", seq=missed.seq, modifier=1, dice=[6])
    assert table.hp(orc) == 14


@rule("donjon.damage")
def test_an_armed_hero_can_punch_whoever_is_next_to_it(table, duel):
    hero, orc, _ = duel
    table.fight(hero, orc, table.adversary("Far", at=(4, 0)))
    blows = (o for o in table.offers(character=hero) if o.proposal.rule == "donjon.to-hit")
    (punch,) = (blow for blow in blows if not blow.proposal.command.weapon)
    assert (punch.proposal.target, punch.odds.of("win")) == (orc, Fraction(11, 20))
    table.attack(hero, orc, 10, 4, weapon=punch.proposal.command.weapon)
    assert table.hp(orc) == 20 - (4 - 2)


def test_a_weapon_with_no_name_is_left_out_of_the_title(table, duel):
    hero, orc, _ = duel
    table.attack(orc, hero, 2)
    assert "Orc attacks Aude" in table.told() and "(Attack)" not in table.told()
