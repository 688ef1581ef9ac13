from fractions import Fraction
from itertools import product

import pytest

from tests.helpers.memory.table import refused


@pytest.mark.rule("escarmouche.attack")
@pytest.mark.parametrize(("dice", "lost"), [((7, 4), 5), ((4, 6), 0), ((1, 10), 0), ((5, 6), 1)])
def test_the_defender_loses_the_difference_and_the_attacker_nothing(table, duel, dice, lost):
    aude, brute = duel
    table.attack(aude, brute, *dice)
    assert table.totals == [dice[0] + 5, dice[1] + 3]
    assert (table.life(aude), table.life(brute)) == (20, 20 - lost)


@pytest.mark.rule("escarmouche.attack")
def test_only_the_best_armour_that_is_worn_counts(table, duel):
    aude, brute = duel
    table.give(brute, "Cap", "armour", bonus=1, skill="mail")
    plate = table.give(brute, "Plate", "armour", bonus=9, skill="mail")
    table.do("card.move", card=plate, place="bag")
    table.attack(aude, brute, 5, 5)
    assert table.totals == [10, 8]


@pytest.mark.rule("escarmouche.die")
@pytest.mark.parametrize("sides", [6, 8, 10, 12, 20])
def test_the_die_is_the_campaigns(table, duel, sides):
    if sides != 10:
        table.do("campaign.house-rule", setting="die", value=sides)
    hits = sum(a + 5 > d + 3 for a, d in product(range(1, sides + 1), repeat=2))
    odds = table.odds("escarmouche.attack", character=duel[0], target=duel[1])
    assert odds.of("win") == Fraction(hits, sides**2)
    with refused("invalid.choice"):
        table.do("campaign.house-rule", setting="die", value=7)


@pytest.mark.rule("escarmouche.unarmed")
def test_gear_without_its_skill_is_bare_hands_and_no_armour(table):
    aude, brute = table.hero(force=7, agility=6), table.foe()
    table.attack(aude, brute, 5, 5)
    assert table.totals == [5 + 6 + 7 - 10, 5]
    sword = table.give(aude, "Épée", "weapon", bonus=9)
    table.give(brute, "Mail", "armour", bonus=4)
    table.attack(aude, brute, 5, 5, weapon=sword)
    assert table.totals == [8, 5]
    table.act("skill", aude, name="epee", score=0)
    table.attack(aude, brute, 5, 5, weapon=sword)
    assert table.totals == [14, 5]


def test_a_correction_keeps_every_die(table):
    ours, theirs = table.hero(category=2), table.foe(category=3)
    entry = table.attack(ours, theirs, 9, 8, 1, 2, 3)
    table.do("journal.correct", seq=entry.seq, modifier=-4)
    assert (table.totals, table.life(theirs)) == ([13, 6], 13)


def test_a_veiled_adversary_shows_neither_odds_nor_numbers(table):
    aude, ship = table.hero(), table.foe(category=3, defence=-17, hit_points_max=77)
    player = table.join("Inès", aude)
    table.do("character.veil", character=ship)
    table.line_up(aude)
    blow = next(o for o in table.offers(player) if o.proposal.target == ship)
    assert (blow.odds, blow.proposal.hint.params["what"].params["defence"]) == (None, "?")
    table.attack(aude, ship, 5, 4, 4, 4, by=player)
    assert [n for n in ("17", "67", "77") if n in table.told(seat=player)] == []
    assert "67" in table.told()


@pytest.mark.rule("escarmouche.unarmed")
@pytest.mark.parametrize("kind", ["weapon", "armour"])
@pytest.mark.parametrize(("skills", "gain"), [({}, 0), ({"Relic": 0}, 4)])
def test_the_modifiers_of_gear_take_its_skill(table, kind, skills, gain):
    aude, brute = table.hero(skills=skills), table.foe()
    modifiers = [{"target": target, "amount": 4} for target in ("attack", "defence", "test")]
    table.give(aude, "Relic", kind, {"modifiers": modifiers})
    table.attack(aude, brute, 1, 10)
    attack = table.totals[0]
    table.attack(brute, aude, 1, 10)
    defence = table.totals[1]
    table.act("skill-test", aude, 5)
    assert (attack, defence, *table.totals) == (1 + gain, 10 + gain, 5 + gain)
