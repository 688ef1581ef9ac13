from fractions import Fraction

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("donjon.critical")
def test_a_20_always_hits_and_a_1_never_does(table, duel):
    hero, orc, _ = duel
    assert table.chance("attack", hero, target=orc, modifier=-30) == Fraction(1, 20)
    assert table.chance("attack", hero, target=orc, modifier=30) == Fraction(19, 20)


@rule("donjon.critical")
@pytest.mark.parametrize(
    ("face", "lost", "armour", "needs", "stunned"),
    [(1, 6, 10, 20, False), (2, 8, 10, 20, False), (3, 5, 12, 20, False), (4, 5, 10, 22, False),
     (5, 5, 10, 20, True), (6, 10, 10, 20, False)],
)  # fmt: skip
def test_perfect_blows(table, duel, face, lost, armour, needs, stunned):
    hero, orc, sword = duel
    table.fight(hero, orc)
    table.attack(hero, orc, 20, 5, face, weapon=sword)
    assert "not the book’s" in table.told()
    hit = table.profile(orc)
    assert (20 - hit.sheet.hp, table.armour_class(orc), table.taco(orc, 0)) == (lost, armour, needs)
    assert hit.has("stunned") is stunned


@rule("donjon.critical")
def test_a_fumble_costs_the_next_turn_and_no_more(table, duel):
    hero, orc, _ = duel
    table.fight(hero, orc)
    table.attack(hero, orc, 1, 1)
    for _ in range(2):
        table.do("fight.next")
    with refused("donjon.stunned"):
        table.attack(hero, orc)
    for _ in range(2):
        table.do("fight.next")
    table.attack(hero, orc, 1, 2)
    assert table.hp(hero) == 18


@rule("donjon.critical")
def test_the_gms_own_table_is_rolled_with_its_own_die(table, duel):
    hero, orc, sword = duel
    table.add_row("perfect-blows", roll="9-12", name="Cleft", effect="multiply", amount=3)
    table.attack(hero, orc, 20, 5, 8, weapon=sword)
    assert table.hp(orc) == 5
    assert "Cleft" in table.told() and "not the book" not in table.told()
