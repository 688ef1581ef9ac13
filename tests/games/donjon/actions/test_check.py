from fractions import Fraction
from math import comb

import pytest

rule = pytest.mark.rule


def at_most(dice, most):
    """By inclusion and exclusion, which is not how the table counts."""
    ways = (
        (-1) ** k * comb(dice, k) * comb(most - 6 * k, dice) for k in range((most - dice) // 6 + 1)
    )
    return Fraction(sum(ways), 6**dice)


@rule("donjon.check")
def test_21_on_seven_dice_fails_against_18(table):
    entry = table.act("check", table.hero(dexterite=18), *[3] * 7, characteristic="dexterite", d6=7)
    assert "Aude fails." in table.told()
    assert [line.margin for line in entry.lines if line.margin] == [-3]


@rule("donjon.check")
@pytest.mark.parametrize("dice", range(1, 10))
def test_the_odds_of_a_check_are_exact(table, dice):
    hero = table.hero(force=18)
    assert table.chance("check", hero, d6=dice) == at_most(dice, 18)
    table.do("campaign.house-rule", setting="under_by", value=1)
    assert table.chance("check", hero, d6=dice) == at_most(dice, 17)


def test_a_called_check_is_free_and_physical_dice_are_typed_as_one_sum(table):
    hero, orc = table.hero(), table.adversary()
    player = table.join("Inès", hero)
    table.fight(orc, hero)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True, by=player)
    table.do("roll.call", roll={"type": "donjon.check", "d6": 4, "free": True})
    table.do("roll.make", character=hero, call=max(table.campaign.calls), by=player)
    assert table.options == [*map(str, range(4, 25)), "roll"]
    table.answer("10", by=player)
    assert "Aude succeeds." in table.told()


def test_an_effect_that_lasts_for_rolls_counts_checks_attacks_and_spells(table):
    hero, orc = table.hero(), table.adversary()
    bolt = table.give(hero, "Bolt", "spell", damage="1d4")
    impact = {"kind": "modify", "target": "force", "amount": 2, "until": "roll", "lasts": 3}
    table.do("character.affect", characters=[hero], impact=impact)
    table.act("check", hero)
    table.attack(hero, orc, 2)
    assert table.profile(hero).score("force") == 12
    table.act("cast", hero, card=bolt, target=orc)
    assert table.profile(hero).score("force") == 10
