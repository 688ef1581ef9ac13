"""Each way in which something unseen has once reached a player."""

import pytest

from app.web.board.light.layers import shade
from app.web.table.reads import POSITION_KEYS
from tests.helpers.memory.table import Table, refused
from tests.helpers.memory.two_rooms import CRYPT, HALL, TwoRooms
from tests.web.leaks.crawl import Crawl


@pytest.fixture
def crawl(client, dice):
    """A hero on the table's map, who sees two squares far, and a ghoul beyond that."""
    crawl = Crawl(client, dice, "libre")
    crawl.do("fight.end")
    crawl.do("scene.create", name="Moor", sight=True, show=True)
    crawl.do("scene.edit", sight_range=2)
    crawl.do("token.place", character=crawl.campaign.party[0].id, x=1.5, y=1.5)
    crawl.do("character.create", name="Ghoul", side="adversary", place=True, point=(9.5, 9.5))
    crawl.do("dice.roll", expr="1d6")
    crawl.ghoul = max(crawl.campaign.characters)
    crawl.sent({})
    return crawl


@pytest.mark.parametrize(
    ("command", "times"),
    [("character.hide", 1), ("character.delete", 1), ("character.veil", 32)],
)
def test_what_befalls_someone_unseen_pushes_nothing(crawl, command, times):
    for _ in range(times):
        crawl.do(command, character=crawl.ghoul)
    assert crawl.sent({})["player's push"] == ""


def test_an_unseen_move_has_nothing_drawn_again(crawl):
    crawl.do("token.move", token=crawl.campaign.placed[crawl.ghoul].id, x=12.5, y=9.5)
    page = crawl.page("player")
    assert not page._reads.has_changed(page.page(), POSITION_KEYS)


def test_hiding_out_of_sight_does_not_take_a_name_out_of_the_journal():
    table = TwoRooms()
    table.move(table.ghoul, (5.5, 4.5))
    wounded = table.do("character.affect", characters=[table.ghoul], impact={"kind": "wound"})
    table.move(table.ghoul, CRYPT)
    table.do("character.hide", character=table.ghoul)
    assert "Ghoul" in table.told(wounded, table.player)


@pytest.mark.parametrize("fighting", [False, True])
def test_taking_an_unseen_token_off_the_map_does_not_show_its_character(fighting):
    table = TwoRooms()
    if fighting:
        table.do("fight.start", fighters=[table.hero, table.ghoul])
    table.do("token.remove", token=table.campaign.placed[table.ghoul].id)
    assert table.ghoul not in table.known.characters
    assert table.told(seat=table.player) == ""


def test_an_adversary_that_is_yet_to_be_placed_is_unseen_until_it_fights():
    table = TwoRooms()
    table.do("character.create", name="Lich", side="adversary")
    assert table.id("Lich") not in table.known.characters
    table.do("fight.start", fighters=[table.hero, table.id("Lich")])
    assert table.id("Lich") in table.known.characters


def test_stairs_that_are_gone_are_refused_as_those_that_the_party_remembers():
    table = TwoRooms()
    table.do("feature.create", kind="stairs", x=CRYPT[0], y=CRYPT[1] + 1)
    [stairs] = table.campaign.features
    table.move(table.hero, (14.5, 4.5))
    table.move(table.hero, HALL)
    table.do("feature.delete", feature=stairs)
    with refused("stairs-too-far"):
        table.do("stairs.take", stairs=stairs, by=table.player)


def test_a_chest_that_is_opened_under_fog_leaves_its_cards_in_the_count_of_their_deck():
    table = TwoRooms()
    table.do("pile.create", name="Loot", stacks=[{"design": {"name": "Gem"}, "quantity": 3}])
    table.do("feature.create", kind="chest", x=CRYPT[0], y=CRYPT[1] + 1)
    [deck], [chest] = table.campaign.piles, table.campaign.features
    table.do("chest.draw", chest=chest, pile=deck)
    table.do("chest.edit", chest=chest, opened=True)
    assert table.view(table.player).sizes[deck] == 3
    table.move(table.hero, (14.5, 4.5))
    assert table.view(table.player).sizes[deck] == 2


def test_the_order_of_signals_does_not_tell_who_began_first(crawl):
    held = {"scene": crawl.campaign.scene.id, "points": [(2, 2)]}
    keys = []
    for order in (("gm", "player"), ("player", "gm")):
        for by in order:
            crawl.hold(by, held | {"scene": "none"})
        for by in order:
            crawl.hold(by, held)
        keys.append([key for key, _, _ in crawl.page("screen").channel.heard])
    assert keys[0] == keys[1] and len(keys[0]) == 2


def test_a_lamp_that_is_walled_in_leaves_no_trace_on_the_shade():
    """From so far, the closet's shadow is too thin to be drawn."""
    table = Table("donjon")
    table.do("scene.edit", width=60, height=10, dark=True)
    table.do("wall.create", points=[(40, 4), (41, 4), (41, 5), (40, 5), (40, 4)])
    table.do("character.create", name="Aude", place=True, point=(1.5, 4.5))
    unlit = shade(table.view())
    table.do("light.create", x=40.5, y=4.5)
    assert shade(table.view()) == unlit
    table.do("light.create", x=42.5, y=4.5)
    assert shade(table.view()) != unlit
