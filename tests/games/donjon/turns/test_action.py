import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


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
    assert table.movement_left(thief) == 1
    with refused("donjon.acted"):
        table.act("check", thief)


@rule("donjon.movement")
@rule("donjon.gifts")
@pytest.mark.parametrize("before", [0, 1, 2])
def test_a_swift_thief_moves_acts_and_moves_one_square_again(table, before):
    thief = table.hero(thief=4)
    player = table.join("Inès", thief)
    table.fight(thief)
    table.drag(thief, before, 0, by=player)
    table.act("check", thief)
    assert table.movement_left(thief) == 1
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
