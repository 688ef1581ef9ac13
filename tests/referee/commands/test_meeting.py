"""Under fog, adversaries wait where they stand, and fight once they are met."""

import pytest

from tests.helpers.memory.crypt import BESIDE_THE_HERO, VAULT, Crypt
from tests.helpers.memory.table import refused
from tests.helpers.memory.two_rooms import CRYPT

GAMES = ("aqua-somnia", "donjon", "escarmouche", "libre", "ruines")


@pytest.fixture
def fight():
    """Aude rolls 5 and the rat 2, so it is her turn."""
    table = Crypt()
    table.do("fight.start", dice=[5, 2])
    return table


def test_a_fight_takes_the_heroes_and_those_who_stand_in_their_sight():
    table = Crypt()
    table.add("Spy", (5.5, 5.5), hidden=True)
    table.wound(table.add("Corpse", (5.5, 2.5)), 99)
    table.do("fight.start")
    assert sorted(table.order) == ["Aude", "Rat"]


def test_without_fog_a_fight_takes_everyone_and_nobody_joins_by_itself():
    table = Crypt(sight=False, fog=False)
    table.do("fight.start")
    assert sorted(table.order) == ["Aude", "Ghoul", "Lich", "Rat"]
    table.wound(table.add("Bat", (5.5, 5.5)), 1)
    assert "Bat" not in table.order


def test_the_fighters_that_the_gm_names_are_the_fighters():
    table = Crypt()
    table.do("fight.start", fighters=[table.hero, table.lich])
    table.move(table.rat, CRYPT)
    table.move(table.rat, BESIDE_THE_HERO)
    assert sorted(table.order) == ["Aude", "Lich"]


@pytest.mark.parametrize("game", GAMES)
def test_one_who_comes_into_sight_joins_and_one_undo_takes_it_back(game):
    table = Crypt(game)
    table.do("fight.start")
    table.do("fight.next")
    before = table.state
    table.swing()
    fight = table.campaign.fight
    assert sorted(table.order) == ["Aude", "Ghoul", "Rat"] and table.ghoul in fight.states
    assert [id for id in fight.order if id != table.ghoul] == list(before.fight.order)
    assert (fight.round, fight.turn) == (before.fight.round, before.fight.turn)
    assert table.campaign.effects == before.effects
    assert "Ghoul joins" in table.told(seat=table.player)
    table.do("journal.undo")
    assert table.state == before


@pytest.mark.parametrize(
    ("die", "order"),
    [(6, "Ghoul Aude Rat"), (5, "Aude Ghoul Rat"), (3, "Aude Ghoul Rat"), (2, "Aude Rat Ghoul")],
)
def test_a_latecomer_rolls_for_its_place_and_loses_a_tie(fight, die, order):
    fight.swing(by=fight.player, dice=[die])
    assert fight.order == order.split()
    assert fight.campaign.fight.turn == fight.hero


@pytest.mark.parametrize(("game", "dice"), [("libre", [18, 3, 9]), ("escarmouche", [6, 1, 3])])
def test_other_games_rank_a_latecomer_by_their_own_roll(game, dice):
    table = Crypt(game)
    if game == "escarmouche":
        table.do("fight.start")
    table.do("fight.next" if table.campaign.fight else "fight.start", dice=dice[:2])
    table.swing(dice=dice[2:])
    assert table.order == ["Aude", "Ghoul", "Rat"]


def test_aqua_somnia_ranks_a_latecomer_among_its_equals_in_a_later_round():
    table = Crypt("aqua-somnia")
    table.do("fight.start", dice=[3, 2])
    while table.campaign.fight.round == 1:
        table.do("fight.next")
    table.swing(dice=[6])
    assert table.order.index("Ghoul") < table.order.index("Rat")


def test_physical_dice_do_not_hold_up_a_latecomer(fight):
    fight.do("campaign.edit", physical_dice=True)
    fight.swing(dice=[3])
    assert "Ghoul" in fight.order and not fight.questions


@pytest.mark.parametrize("game", GAMES)
def test_one_who_is_hurt_out_of_sight_joins_and_no_player_learns_of_it(game):
    table = Crypt(game)
    table.do("fight.start")
    table.do("fight.next")
    table.wound(table.lich, 1, kind="heal")
    assert "Lich" not in table.order
    known = list(table.known.entities())
    table.wound(table.lich, 1)
    assert "Lich" in table.order
    assert table.told(seat=table.player) == ""
    assert list(table.known.entities()) == known


def test_one_who_waits_strikes_out_of_turn_and_then_has_its_place():
    table = Crypt(sight=False, fog=True)
    table.do("fight.start", fighters=[table.hero], dice=[5])
    table.do("donjon.attack", character=table.rat, target=table.hero, dice=[2, 3])
    assert table.order == ["Aude", "Rat"] and table.campaign.fight.turn == table.hero
    with refused("donjon.not-turn"):
        table.do("donjon.attack", character=table.rat, target=table.hero)


def test_one_that_the_gm_took_out_stays_out_until_it_is_put_back(fight):
    fight.swing()
    fight.do("fight.remove", character=fight.ghoul)
    fight.swing(False)
    fight.swing()
    fight.wound(fight.ghoul, 1)
    assert fight.order == ["Aude", "Rat"]
    assert fight.known.fight.out == () and fight.known.fight.initiative == {}
    fight.do("fight.add", character=fight.ghoul)
    assert fight.order == ["Aude", "Rat", "Ghoul"]


def test_the_fallen_do_not_join(fight):
    fight.wound(fight.ghoul, 99)
    fight.swing()
    assert fight.order == ["Aude", "Rat"]


def test_a_hidden_one_stays_out_until_it_is_revealed(fight):
    fight.do("character.hide", character=fight.ghoul)
    fight.swing()
    fight.wound(fight.ghoul, 1)
    assert "Ghoul" not in fight.order
    fight.do("character.hide", character=fight.ghoul, hidden=False)
    assert "Ghoul" in fight.order


def test_a_fighter_who_goes_out_of_sight_stays_in_the_fight(fight):
    fight.move(fight.rat, VAULT)
    assert fight.order == ["Aude", "Rat"]


def test_one_that_is_added_out_of_sight_during_a_fight_waits(fight):
    fight.do("character.copy", character=fight.rat, name="Far", point=CRYPT)
    fight.do("character.copy", character=fight.rat, name="Near", point=(5.5, 5.5))
    assert fight.order == ["Aude", "Rat", "Near"]


def test_outside_a_fight_the_gm_alone_is_told_whom_the_party_meets():
    table = Crypt()
    table.swing(by=table.player)
    assert table.campaign.fight is None
    assert "The party sees Ghoul." in table.told()
    assert "Ghoul" not in table.told(seat=table.player)


def test_those_who_wait_are_in_nobodys_company():
    table = Crypt()
    company = table.campaign.company_of(table.campaign.characters[table.hero])
    assert [one.name for one in company] == ["Rat"]


@pytest.mark.parametrize(("ambush", "joins"), [(None, False), ("adversary", True)])
def test_an_encounter_leaves_the_unseen_waiting_unless_they_spring_an_ambush(ambush, joins):
    table = Crypt()
    table.do("encounter.create", name="Guards", scene=table.campaign.setup.scene, ambush=ambush)
    [encounter] = table.campaign.encounters
    for name, point in (("Near", (5.5, 5.5)), ("Far", (17.5, 2.5))):
        table.do("character.copy", character=table.rat, shelf=encounter, name=name, point=point)
    table.do("encounter.open", encounter=encounter)
    assert set(table.order) == {"Aude", "Rat", "Near", *(["Far"] if joins else [])}


def leave(table):
    dungeon = table.campaign.setup.scene
    table.do("scene.create", name="Inn", show=True)
    return dungeon


def test_adversaries_stay_on_their_scene_while_the_party_is_away():
    table = Crypt()
    wound = table.wound(table.rat, 2)
    before, told = table.campaign, table.told(wound, table.player)
    dungeon = leave(table)
    assert [one.name for one in table.campaign.cast] == ["Aude"] and "Rat" in told
    assert list(table.known.characters) == [table.hero]
    assert table.told(wound, table.player) == told
    table.do("scene.open", scene=dungeon)
    assert table.campaign.characters == before.characters
    assert table.campaign.placed == before.placed


def test_an_adversary_that_a_player_plays_leaves_with_the_party():
    table = Crypt()
    table.do("character.assign", character=table.rat, seat=table.player)
    leave(table)
    assert [one.name for one in table.campaign.cast] == ["Aude", "Rat"]


def test_a_scene_goes_to_the_bin_with_the_effects_of_those_left_on_it():
    table = Crypt("ruines")
    impact = {"kind": "afflict", "condition": "prone"}
    table.do("character.affect", characters=[table.lich], impact=impact)
    effects = table.campaign.effects
    table.do("scene.delete", scene=leave(table))
    assert effects and not table.campaign.effects
    table.do("bin.restore", scrap=max(table.campaign.scraps))
    assert table.campaign.effects == effects


@pytest.mark.parametrize("type", ["aqua-somnia.duel", "escarmouche.attack", "ruines.assault"])
def test_in_other_games_too_one_who_waits_can_attack_and_so_joins(type):
    table = Crypt(type.partition(".")[0], sight=False, fog=True)
    table.do("fight.start", fighters=[table.hero])
    turn = table.campaign.fight.turn
    table.do(type, character=table.rat, target=table.hero)
    assert table.rat in table.campaign.fight.states and table.campaign.fight.turn == turn


def test_a_players_walk_stops_on_sight_of_one_who_then_joins(fight):
    fight.move(fight.ghoul, (11.5, 1.5))
    fight.swing(by=fight.player)
    assert "Ghoul" not in fight.order
    fight.do("fight.next")
    fight.do("fight.next")
    before = fight.state
    fight.move(fight.hero, (13.5, 4.5), by=fight.player)
    assert "Ghoul" in fight.order and fight.campaign.placed[fight.hero].x < 13
    with refused("undo-rolled"):
        fight.do("journal.undo", by=fight.player)
    fight.do("journal.undo")
    assert fight.state == before
