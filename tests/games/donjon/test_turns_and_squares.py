import pytest

from tests.support import refused

rule = pytest.mark.rule


@rule("donjon.initiative")
def test_initiative_is_a_d6_and_the_vitesse_bonus(table):
    orc, slow, quick = table.foe(), table.hero("Slow"), table.hero("Quick", vitesse=16)
    table.do("fight.start", dice=(4, 4, 3))
    assert (table.campaign.fight.order, table.campaign.fight.turn) == ((quick, slow, orc), quick)
    assert "Initiative (Tablée" in table.told()
    with refused("donjon.not-turn"):
        table.attack(slow, orc)
    table.do("fight.reorder", order=[quick, orc])
    table.act("end-turn", quick, by=table.join("Inès", quick))
    assert table.campaign.fight.turn == orc


@rule("donjon.initiative")
def test_an_ambush_goes_first_and_the_defeated_are_passed_over(table):
    hero, orc, rat = table.hero(), table.foe(), table.foe("Rat")
    table.do("fight.start", ambush="adversary", dice=(6, 2, 1))
    assert table.campaign.fight.order == (orc, rat, hero)
    table.wound(orc, 99)
    table.wound(rat, 99)
    for expected_round in (1, 2, 3):
        table.do("fight.next")
        assert (table.campaign.fight.round, table.campaign.fight.turn) == (expected_round, hero)


@rule("donjon.movement")
@rule("donjon.bonuses")
def test_a_move_is_5_squares_with_vitesse_gear_and_horse(table):
    hero = table.hero(vitesse=13)
    player = table.join("Inès", hero)
    table.give(hero, "Boots", "gear", design={"modifiers": [{"target": "movement", "amount": 2}]})
    table.fight(hero)
    assert table.stride(hero) == 8
    table.drag(hero, 5, 5, by=player)
    with refused("donjon.too-far"):
        table.drag(hero, 9, 5, by=player)
    table.edit(hero, mount=3)
    assert table.stride(hero) == 24 - 5


@rule("donjon.movement")
@rule("donjon.gifts")
@pytest.mark.parametrize(("level", "squares"), [(3, 1), (4, 2)])
def test_an_action_allows_1_square_and_a_swift_thief_2(table, level, squares):
    thief = table.hero(thief=level)
    player = table.join("Inès", thief)
    table.fight(thief)
    table.drag(thief, squares, 0, by=player)
    assert table.chance("check", thief)
    table.drag(thief, squares + 1, 0, by=player)
    with refused("donjon.moved-too-far"):
        table.act("check", thief)
    table.do("fight.next")
    table.act("check", thief)
    assert table.stride(thief) == 1
    with refused("donjon.acted"):
        table.act("check", thief)


def test_closing_in_takes_no_more_squares_than_it_needs(table):
    hero, orc = table.hero(), table.foe(at=(2, 2))
    table.fight(hero, orc)
    with refused("donjon.out-of-range"):
        table.attack(hero, orc)
    table.act("move", hero, target=orc)
    assert table.campaign.placed[hero].point == (1.5, 1.5)
    assert table.chance("attack", hero, target=orc)


def test_a_large_foe_is_reached_at_its_edge_and_never_through_a_wall(table):
    hero, ogre = table.hero(), table.foe(at=(2, 0))
    table.do("token.resize", tokens=[table.campaign.placed[ogre].id], size=3)
    assert table.chance("attack", hero, target=ogre)
    table.do("wall.create", points=[(1, 0), (1, 5)])
    with refused("donjon.out-of-sight"):
        table.attack(hero, ogre)
