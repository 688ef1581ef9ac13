import pytest

from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.sheet import Characteristic
from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("donjon.bonuses")
def test_the_table_of_bonuses(table):
    hero, found = table.hero(), []
    for score in range(2, 20):
        table.edit(hero, force=score)
        found.append(bonus(table.profile(hero), Characteristic.FORCE).amount)
    assert found == [-3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3]
    table.set_cell("bonuses", 7, amount=5)
    assert bonus(table.profile(hero), Characteristic.FORCE).amount == 5


@rule("donjon.bonuses")
def test_charisme_limits_followers_who_then_change_sides(table):
    hero, dog, cat = table.hero(charisme=13), table.adversary("Dog"), table.adversary("Cat")
    player = table.join("Inès", hero)
    table.act("follow", dog, leader=hero)
    with refused("donjon.too-many-followers"):
        table.act("follow", cat, leader=hero)
    table.fight(dog, hero, cat)
    assert {offer.proposal.target for offer in table.offers(player, dog)} - {""} == {cat}


@rule("donjon.bonuses")
def test_a_weapon_can_ask_for_force(table):
    hero, orc = table.hero(warrior=1, force=12), table.adversary()
    axe = table.give(hero, "Axe", "weapon", damage="1d10", min_force=13)
    with refused("donjon.barred"):
        table.attack(hero, orc, weapon=axe)
    table.edit(hero, force=13)
    assert table.chance("attack", hero, target=orc, weapon=axe)
