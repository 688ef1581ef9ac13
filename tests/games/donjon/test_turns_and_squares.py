import pytest

from app.games.donjon.movement import Move
from app.referee.offers import vet
from app.rules.proposal import Proposal
from app.world.text import Text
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


@rule("donjon.movement")
@rule("donjon.gifts")
@pytest.mark.parametrize("before", [0, 1, 2])
def test_a_swift_thief_moves_acts_and_moves_one_square_again(table, before):
    thief = table.hero(thief=4)
    player = table.join("Inès", thief)
    table.fight(thief)
    table.drag(thief, before, 0, by=player)
    table.act("check", thief)
    assert table.stride(thief) == 1
    table.drag(thief, before, 1, by=player)
    with refused("donjon.too-far"):
        table.drag(thief, before, 2, by=player)


@rule("donjon.movement")
@pytest.mark.parametrize("sheet", [{"thief": 3}, {"warrior": 5}])
def test_anyone_else_steps_before_or_after_the_action(table, sheet):
    hero = table.hero(**sheet)
    player = table.join("Inès", hero)
    table.fight(hero)
    table.drag(hero, 1, 0, by=player)
    table.act("check", hero)
    with refused("donjon.too-far"):
        table.drag(hero, 2, 0, by=player)


@rule("donjon.movement")
@pytest.mark.parametrize("fights", [True, False])
def test_nobody_stops_on_the_square_of_another_during_a_fight(table, fights):
    hero, orc, friend = table.hero(), table.foe(), table.hero("Basile", at=(0, 1))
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
    hero, ogre = table.hero(), table.foe(at=(3, 3))
    table.do("token.resize", tokens=[table.campaign.placed[ogre].id], size=size)
    table.fight(hero, ogre)
    goals = [(column + 0.5, row + 0.5) for column in range(6) for row in range(6)]
    moves = (Proposal(Move(character=hero, point=goal), Text("plain")) for goal in goals)
    refusals = [vet(table.view(), move).refusal for move in moves]
    assert [each.code for each in refusals if each] == ["spot-taken"] * squares


def test_closing_in_goes_round_a_large_token(table):
    hero, ogre, orc = table.hero(), table.foe("Ogre", at=(4, 1)), table.foe(at=(6, 0))
    table.do("token.resize", tokens=[table.campaign.placed[ogre].id], size=3)
    table.fight(hero, ogre, orc)
    table.act("move", hero, target=orc)
    x, y = table.campaign.placed[hero].point
    assert x > 1
    assert not (3 < x < 6 and y < 3)


def test_neither_a_body_nor_someone_unseen_bars_a_square(table):
    hero, orc, lurker = table.hero(), table.foe(), table.foe("Lurker", at=(2, 0))
    player = table.join("Inès", hero)
    table.fight(hero, orc, lurker)
    table.do("character.hide", character=lurker)
    table.wound(orc, 99)
    for column in (1, 2):
        table.drag(hero, column, 0, by=player)
    assert table.campaign.placed[hero].point == table.campaign.placed[lurker].point


@pytest.mark.parametrize("drinks", [True, False])
def test_an_effect_of_one_turn_serves_for_one_action_whoever_gives_it(table, drinks):
    hero, friend = table.hero(), table.hero("Basile", at=(0, 1))
    giver = hero if drinks else friend
    might = {"kind": "modify", "target": "force", "amount": 4, "until": "turn"}
    potion = table.give(giver, "Might", "potion", design={"impacts": [might]})
    table.fight(giver, friend if drinks else hero)
    table.act("use", giver, card=potion, target=hero)
    scores = []
    for _ in range(4):
        table.do("fight.next")
        if table.campaign.fight.turn == hero:
            scores.append(table.profile(hero).score("force"))
    assert scores == [14, 10]


def test_a_move_cannot_end_off_the_map(table):
    hero = table.hero()
    table.fight(hero)
    with refused("off-the-map"):
        table.act("move", hero, point=(-0.5, 0.5))
