"""The odds that come from running the rules, against icepool's from the book's formulas."""

from fractions import Fraction

import pytest
from icepool import d12

rule = pytest.mark.rule


def exact(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items()}


def spread(odds, of):
    found = {}
    for verdict, chance in odds.chances.items():
        value = getattr(verdict, of)
        found[value] = found.get(value, 0) + chance
    return found


def agrees(odds, margin, zero, damage=None):
    """`zero` is the outcome of a margin of 0, and `damage` what a hit adds to its margin."""
    outcome = margin.map(lambda m: zero if m == 0 else "win" if m > 0 else "lose")
    assert spread(odds, "margin") == exact(margin)
    assert spread(odds, "outcome") == exact(outcome)
    if damage is not None:
        least = 0 if zero == "win" else 1
        dealt = margin.map(lambda m: max(1, m + damage) if m >= least else 0)
        assert spread(odds, "damage") == exact(dealt)


@rule("ruines.check")
@pytest.mark.parametrize("difficulty", [7, 13, 25])
def test_a_check(table, difficulty):
    aude = table.hero(survie=8, fatigue=1, destiny=4, first_flaw="Vain")
    odds = table.odds("ruines.check", character=aude, skill="survie", difficulty=difficulty, flaw=1)
    agrees(odds, d12 + 8 - 1 - 2 - difficulty, "win")


@rule("ruines.opposed")
def test_an_opposed_roll(table):
    aude, guard = table.hero(discretion=9), table.foe(perception=4)
    odds = table.odds("ruines.opposed", character=aude, skill="discretion", target=guard)
    agrees(odds, (d12 + 9) - (d12 + 4), "tie")


@pytest.fixture
def duel(table):
    aude, wolf = table.hero(combat=8, esquive=5, tir=7), table.foe(combat=6, protection=5)
    table.arm(aude, 3)
    table.fight()
    return {"character": aude, "target": wolf}


@rule("ruines.assault")
def test_an_assault(table, duel):
    odds = table.odds("ruines.assault", **duel, prediction=[1, 2])
    agrees(odds, (d12 + 8) - (d12 + 6), "tie", 3 - 5)
    assert odds.of("win") == Fraction(89, 144)


@rule("ruines.double-or-nothing")
def test_an_assault_with_a_stake(table, duel):
    table.do("ruines.assault", **duel, dice=[4, 6])
    table.next_round()
    odds = table.odds("ruines.assault", **duel, weak_spot=True)
    agrees(odds, ((d12 + 8 - 2) - (d12 + 6)) * 2, "tie", 3 + 4 - 5)


@rule("ruines.free-attack")
def test_a_free_attack(table, duel):
    table.edit(duel["target"], stance="endure", esquive=14)
    agrees(table.odds("ruines.assault", **duel), d12 + 8 - 14, "win", 3 - 5)


@rule("ruines.defence-score")
def test_an_attack_on_a_defence_score(table, duel):
    other = table.foe("Other", combat=7, damage=2)
    table.do("fight.add", character=other)
    table.do("ruines.assault", **duel, dice=[5, 1])
    table.accept()
    table.next_turn()
    odds = table.odds("ruines.assault", character=other, target=duel["character"])
    agrees(odds, d12 + 7 - 13, "lose", 2)


@rule("ruines.shot")
def test_a_shot(table, duel):
    table.arm(duel["character"], 2, "bow")
    table.do("token.place", character=duel["target"], zone=table.zones[2])
    table.do("scene.edit", weather="rain")
    agrees(table.odds("ruines.shot", **duel), (d12 + 7 - 2 - 2) - (d12 + 4), "tie", 2 - 5)


@rule("ruines.dodge")
def test_a_dodge(table, duel):
    table.act("engage", duel["target"], target=duel["character"])
    odds = table.odds("ruines.dodge", character=duel["character"])
    agrees(odds, (d12 + 5) - (d12 + 6), "tie")


@rule("ruines.zones")
def test_a_run_over_a_ditch(table):
    aude, zones = table.hero(athletisme=7), table.zones
    table.fight()
    run = {"character": aude, "zone": zones[2]}
    fast = d12 + 7 >= 13
    assert table.odds("ruines.move", **run).of("win") == fast.probability(True)
    table.do("zone.border", zone=zones[0], other=zones[1], open=True, skill="athletisme")
    assert table.odds("ruines.move", **run).of("win") == (fast & (d12 + 7 >= 10)).probability(True)


@rule("ruines.assault")
def test_each_reaction_shows_its_own_chances(table, duel):
    table.next_turn()
    table.assault(duel["target"], duel["character"])
    shown = {o.id: o.detail.params["hit"].ratio for o in table.questions[0].prompt.options}
    hits = {"endure": d12 + 6 >= 8, "dodge": d12 + 6 > d12 + 5, "fight": d12 + 6 > d12 + 8}
    assert shown == {id: float(die.probability(True)) for id, die in hits.items()}
