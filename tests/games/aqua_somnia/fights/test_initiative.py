import pytest

from tests.games.aqua_somnia.fight_table import FightTable, trait
from tests.helpers.memory.table import refused


@pytest.fixture
def table():
    return FightTable()


pytestmark = pytest.mark.rule("aqua-somnia.initiative")


def test_colours_play_in_order_and_mighty_adversaries_before_any_player(table):
    table.foe("Extra", "white"), table.hero("White"), table.hero("Blue", die="blue")
    table.hero("Black", die="black"), table.foe("Red foe", "red"), table.foe("Black foe", "black")
    table.do("fight.start", dice=[6, 5, 4, 3, 2, 1])
    assert table.order() == ["Black foe", "Red foe", "Black", "Blue", "White", "Extra"]
    assert table.campaign.fight.turn == table.id("Black foe")


def test_within_a_colour_reach_comes_first_and_then_a_d6_rolled_once(table):
    table.hero("Low", die="blue"), table.foe("High")
    table.give(table.hero("Spear", first_trait=trait("melee")), "Spear", "weapon", arm="reach")
    table.give(table.hero("Clumsy"), "Spear", "weapon", arm="reach")
    table.do("fight.start", dice=[3, 5, 1, 2])
    table.next_round()
    assert table.order() == ["Spear", "High", "Low", "Clumsy"]


def test_speed_and_slowness_move_a_fighter(table):
    table.afflict(table.hero("Slow", die="red"), "slowed")
    table.foe("Blue"), table.hero("Swift", first_trait=trait("speed")), table.foe("Red", "red")
    table.do("fight.start")
    assert table.order() == ["Red", "Swift", "Blue", "Slow"]


def test_a_surprise_goes_first_for_one_round(table):
    table.foe("Red", "red"), table.hero()
    table.do("fight.start", ambush="hero")
    assert table.order() == ["Ondine", "Red"]
    table.next_round()
    assert table.order() == ["Red", "Ondine"]


def test_allies_play_in_any_order_but_wait_for_an_enemy(table):
    first, second, foe = table.hero(), table.hero("Second"), table.foe(die="red")
    table.do("fight.start", dice=[6, 1, 1])
    with refused("aqua-somnia.not-yet"):
        table.act("duel", second, target=foe)
    table.play("duel", foe, "red 2, white 2", target=second)
    table.play("duel", second, "white 2, red 2", target=foe)
    assert table.campaign.fight.turn == first


def test_a_hidden_enemy_holds_nobody_up(table):
    hero, foe, lurker = table.hero(), table.foe(), table.foe("Lurker")
    table.do("character.hide", character=lurker, hidden=True)
    table.fight(lurker, hero, foe)
    table.play("duel", hero, "white 2, blue 2", target=foe, by=table.join("Inès", hero))
    assert table.actions(hero) == 0


@pytest.mark.parametrize(("squares", "actions"), [(4, 1), (5, 0), (12, 0)])
def test_a_turn_is_a_short_move_and_an_action_or_a_long_move(table, squares, actions):
    hero, foe = table.hero(), table.foe()
    table.place(Ondine=(1, 1), Ringer=(20, 20))
    table.fight(hero, foe)
    drag = {"token": table.campaign.placed[hero].id, "y": 1.5, "by": table.join("Inès", hero)}
    table.do("token.move", x=1.5 + squares, **drag)
    assert (table.campaign.placed[hero].x, table.actions(hero)) == (1.5 + squares, actions)
    with refused("aqua-somnia.too-long"):
        table.do("token.move", x=14.5, **drag)


def test_a_duel_includes_the_short_move_and_no_more(table):
    hero, near, far = table.hero(), table.foe(), table.foe("Far")
    table.place(Ondine=(1, 1), Ringer=(6, 1), Far=(1, 7))
    table.fight(hero, near, far)
    assert "move" in table.offered(hero)
    with refused("aqua-somnia.too-far"):
        table.act("duel", hero, target=far)
    table.play("duel", hero, "white 2, blue 2", target=near)
    assert table.campaign.placed[hero].point == (5.5, 1.5)
    assert len([*table.view().game.map.links(table.campaign)]) == 1
    table.do("token.move", token=table.campaign.placed[near].id, x=20.5, y=1.5)
    assert [*table.view().game.map.links(table.campaign)] == []


def test_a_hidden_enemys_turn_refuses_nothing_that_a_player_is_offered(table):
    hero, foe, lurker = table.hero(), table.foe(), table.foe("Lurker")
    table.do("character.hide", character=lurker, hidden=True)
    table.fight(lurker, foe, hero)
    player = table.join("Inès", hero)
    assert "duel" in table.offered(hero, player)
    table.play("duel", hero, "white 2, blue 2", target=foe, by=player)
