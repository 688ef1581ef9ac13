import pytest

from app.games.donjon.health.hit_points import state_of
from tests.helpers.memory.table import refused

rule = pytest.mark.rule
HARMLESS = 10


def next_round(table):
    current = table.campaign.fight.round
    while table.campaign.fight.round == current:
        table.do("fight.next")


@rule("donjon.hit-points")
def test_at_0_a_hero_can_only_drink(table):
    hero, orc = table.hero(), table.adversary()
    player, potion = table.join("Inès", hero), table.give(hero, "Potion", "potion", healing="1d6")
    table.wound(hero, 20)
    with refused("donjon.grounded"):
        table.attack(hero, orc)
    with refused("donjon.grounded"):
        table.drag(hero, 0, 1, by=player)
    table.do("card.use", card=potion, dice=[4], by=player)
    assert table.hp(hero) == 4


@rule("donjon.hit-points")
def test_a_coma_costs_1_a_round_until_it_is_bandaged(table):
    friend, hero = table.hero("Basile", at=(0, 1)), table.hero()
    table.fight(friend, hero)
    table.wound(hero, 21, HARMLESS)
    table.do("fight.next")
    assert (table.campaign.fight.round, table.hp(hero)) == (2, -2)
    table.act("bandage", friend, target=hero)
    next_round(table)
    assert table.hp(hero) == -2
    table.wound(hero, 1)
    next_round(table)
    assert table.hp(hero) == -4


@rule("donjon.hit-points")
@pytest.mark.parametrize(("constitution", "death"), [(10, -10), (16, -12), (5, -8)])
def test_death_comes_at_minus_10_less_the_constitution_bonus(table, constitution, death):
    hero = table.hero(constitution=constitution)
    table.wound(hero, 20 - death - 1, HARMLESS)
    assert state_of(table.profile(hero)) == "coma"
    table.act("bleed", hero)
    table.do("character.affect", characters=[hero], impact={"kind": "heal", "amount": 30})
    assert (state_of(table.profile(hero)), table.hp(hero)) == ("dead", death)


@rule("donjon.hit-points")
def test_a_night_heals_1_a_level(table):
    hero, untended = table.hero(priest=3, hp=5), table.hero("Basile", hp=-2)
    table.do("time.next-day")
    assert (table.hp(hero), table.hp(untended)) == (8, -2)
    assert "Natural healing (Tablée" in table.told()
