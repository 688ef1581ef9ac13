import pytest

from app.games.donjon.turns.movement import Move
from app.referee.offers import try_proposal
from app.rules.proposal import Proposal
from app.world.text import Text
from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("donjon.movement")
@rule("donjon.bonuses")
def test_a_move_is_5_squares_with_vitesse_gear_and_horse(table):
    hero = table.hero(vitesse=13)
    player = table.join("Inès", hero)
    table.give(hero, "Boots", "gear", design={"modifiers": [{"target": "movement", "amount": 2}]})
    table.fight(hero)
    assert table.movement_left(hero) == 8
    table.drag(hero, 5, 5, by=player)
    with refused("donjon.too-far"):
        table.drag(hero, 9, 5, by=player)
    table.edit(hero, mount=3)
    assert table.movement_left(hero) == 24 - 5


def test_closing_in_takes_no_more_squares_than_it_needs(table):
    hero, orc = table.hero(), table.adversary(at=(2, 2))
    table.fight(hero, orc)
    with refused("donjon.out-of-range"):
        table.attack(hero, orc)
    table.act("move", hero, target=orc)
    assert table.campaign.placed[hero].point == (1.5, 1.5)
    assert table.chance("attack", hero, target=orc)


def test_a_large_foe_is_reached_at_its_edge_and_never_through_a_wall(table):
    hero, ogre = table.hero(), table.adversary(at=(2, 0))
    table.do("token.resize", tokens=[table.campaign.placed[ogre].id], size=3)
    assert table.chance("attack", hero, target=ogre)
    table.do("wall.create", points=[(1, 0), (1, 5)])
    with refused("donjon.out-of-sight"):
        table.attack(hero, ogre)


@rule("donjon.movement")
@pytest.mark.parametrize("fights", [True, False])
def test_nobody_stops_on_the_square_of_another_during_a_fight(table, fights):
    hero, orc, friend = table.hero(), table.adversary(), table.hero("Basile", at=(0, 1))
    player = table.join("Inès", hero)
    table.fight(*[hero] * fights, orc, friend)
    for square in ((1, 0), (0, 1)):
        with refused("spot-taken"):
            table.drag(hero, *square, by=player)
    with refused("spot-taken"):
        table.act("move", hero, point=(1.95, 0.05), by=player)
    table.drag(hero, 2, 0, by=player)
    assert table.campaign.placed[hero].point == (2.5, 0.5)


@pytest.mark.parametrize(("size", "squares"), [(2, 4), (3, 9)])
def test_a_large_token_takes_all_its_squares(table, size, squares):
    hero, ogre = table.hero(), table.adversary(at=(3, 3))
    table.do("token.resize", tokens=[table.campaign.placed[ogre].id], size=size)
    table.fight(hero, ogre)
    goals = [(column + 0.5, row + 0.5) for column in range(6) for row in range(6)]
    moves = (Proposal(Move(character=hero, point=goal), Text("plain")) for goal in goals)
    refusals = [try_proposal(table.view(), move).refusal for move in moves]
    assert [each.code for each in refusals if each].count("spot-taken") == squares


def test_closing_in_goes_round_a_large_token(table):
    hero, ogre, orc = table.hero(), table.adversary("Ogre", at=(4, 1)), table.adversary(at=(6, 0))
    table.do("token.resize", tokens=[table.campaign.placed[ogre].id], size=3)
    table.fight(hero, ogre, orc)
    table.act("move", hero, target=orc)
    x, y = table.campaign.placed[hero].point
    assert x > 1
    assert not (3 < x < 6 and y < 3)


def test_neither_a_body_nor_someone_unseen_bars_a_square(table):
    hero, orc, lurker = table.hero(), table.adversary(), table.adversary("Lurker", at=(2, 0))
    player = table.join("Inès", hero)
    table.fight(hero, orc, lurker)
    table.do("character.hide", character=lurker)
    table.wound(orc, 99)
    for column in (1, 2):
        table.drag(hero, column, 0, by=player)
    assert table.campaign.placed[hero].point == table.campaign.placed[lurker].point


def test_a_move_cannot_end_off_the_map(table):
    hero = table.hero()
    table.fight(hero)
    with refused("off-the-map"):
        table.act("move", hero, point=(-0.5, 0.5))
