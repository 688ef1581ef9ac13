"""Carried lights: lit from a token or by a card, and burnt by rounds, steps and days."""

import pytest

from app.games import GAMES
from app.rules.torches import torch_of
from tests.helpers.memory.table import Table, refused
from tests.helpers.memory.two_rooms import HALL, TwoRooms


@pytest.fixture
def rooms():
    return TwoRooms(dark=True)


def use_a_light(table, holder, quantity=1, consumed=False, **light):
    design = {"name": "Candle", "light": {"bright": 2, **light}, "consumed": consumed}
    table.do("card.give", design=design, character=holder, quantity=quantity)
    card = max(table.campaign.cards)
    table.do("card.use", card=card)
    return card


def left(rooms, bearer=None):
    torch = torch_of(rooms.campaign, bearer or rooms.hero)
    return torch and torch.left


def test_a_player_lights_their_own_torch_and_puts_it_out(rooms):
    rooms.move(rooms.ghoul, (8.5, 7.5))
    mine = {"character": rooms.hero, "by": rooms.player}
    with refused("no-torch"):
        rooms.do("torch.put-out", **mine)
    rooms.do("torch.light", **mine)
    assert rooms.ghoul in rooms.known.placed and left(rooms) == 60
    with refused("torch-alight"):
        rooms.do("torch.light", **mine)
    with refused("not-yours"):
        rooms.do("torch.light", character=rooms.ghoul, by=rooms.player)
    rooms.do("torch.put-out", **mine)
    assert rooms.ghoul not in rooms.known.placed


def test_five_squares_walked_burn_a_round(rooms):
    use_a_light(rooms, rooms.hero, dim=8, rounds=11)
    rooms.move(rooms.hero, (8.5, 4.5), by=rooms.player)
    assert left(rooms) == 10
    assert "burns low: 10 rounds left" in rooms.told(seat=rooms.player)
    rooms.move(rooms.hero, (7.5, 4.5), by=rooms.player)
    assert left(rooms) == 9.8 and "burns low" not in rooms.told()
    rooms.move(rooms.hero, HALL)
    assert left(rooms) == 9.8


def test_a_torch_goes_out_with_its_last_round_and_an_undo_lights_it_again(rooms):
    use_a_light(rooms, rooms.hero, rounds=2)
    rooms.do("fight.start", fighters=[rooms.hero, rooms.ghoul])
    while rooms.campaign.fight.round < 3:
        assert left(rooms) == 3 - rooms.campaign.fight.round
        rooms.do("fight.next")
    assert not rooms.campaign.torches and "goes out" in rooms.told(seat=rooms.player)
    rooms.do("journal.undo")
    assert left(rooms) == 1


def test_a_day_ends_all_that_has_an_end_and_players_hear_nothing_of_the_unseen(rooms):
    use_a_light(rooms, rooms.hero)
    rooms.do("torch.light", character=rooms.ghoul)
    assert not rooms.told(seat=rooms.player) and len(rooms.known.torches) == 1
    rooms.do("time.next-day")
    assert [torch.character for torch in rooms.campaign.torches.values()] == [rooms.hero]
    assert "goes out" in rooms.told() and "goes out" not in rooms.told(seat=rooms.player)


def test_a_light_goes_with_its_card_and_out_in_the_stash(rooms):
    rooms.do("character.create", name="Brice")
    card = use_a_light(rooms, rooms.hero, rounds=20)
    rooms.do("card.move", card=card, character=rooms.id("Brice"))
    assert (left(rooms), left(rooms, rooms.id("Brice"))) == (None, 20)
    rooms.do("card.move", card=card, place="stash")
    assert not rooms.campaign.torches


@pytest.mark.parametrize("quantity", [1, 3])
def test_a_card_that_is_used_up_burns_on_without_the_rest_of_its_stack(rooms, quantity):
    card = use_a_light(rooms, rooms.hero, quantity, consumed=True, rounds=20)
    assert sum(each.quantity for each, _ in rooms.campaign.held_by(rooms.hero)) == quantity - 1
    if quantity > 1:
        rooms.do("card.move", card=card, place="stash")
    assert left(rooms) == 20


@pytest.mark.parametrize("game", [id for id, game in GAMES.items() if not game.solo])
def test_a_card_gives_light_in_every_game(game):
    table = Table(game)
    table.do("character.create", name="Aude")
    use_a_light(table, table.id("Aude"), dim=5)
    [torch] = table.campaign.torches.values()
    assert (torch.bright, torch.dim, torch.left) == (2, 5, None)
