"""An avatar's gains are its own: nothing passes to it or from it, even through the stash."""

import pytest

from tests.games.aqua_somnia.card_table import CardTable
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("aqua-somnia.avatar")
APART = "aqua-somnia.own-avatar"


@pytest.fixture
def table():
    table = CardTable()
    table.avatar, table.other = table.hero(passive="Feels the currents"), table.hero("Anselme")
    table.ines, table.malo = table.join("Inès", table.avatar), table.join("Malo", table.other)
    table.act("become-avatar", table.avatar)
    for each in (table.avatar, table.other):
        table.grant(each, gold=10)
    return table


def gold(table):
    return tuple(table.coins(each, "gold") for each in (table.avatar, table.other, ""))


def won(table, coins):
    table.do("money.grant", coins={"gold": coins})


def test_nothing_passes_between_it_and_another_players_hero(table):
    for giver, receiver in ((table.avatar, table.other), (table.other, table.avatar)):
        with refused(APART):
            table.do("card.move", card=table.deal(giver, "rope"), character=receiver)
        with refused(APART):
            table.do("money.give", character=giver, target=receiver, coins={"gold": 1})
        with refused(APART):
            table.act("play-card", giver, card=table.deal(giver, "extra-pocket"), target=receiver)


def test_it_puts_nothing_in_the_stash(table):
    with refused(APART):
        table.do("card.move", card=table.deal(table.avatar, "rope"), place="stash", by=table.ines)
    with refused(APART):
        table.do("money.give", character=table.avatar, coins={"gold": 1}, by=table.ines)


def test_from_the_stash_it_takes_what_the_party_won_and_not_what_another_left(table):
    gift = table.deal(table.other, "rope")
    table.do("card.move", card=gift, place="stash", by=table.malo)
    table.do("money.give", character=table.other, coins={"gold": 10}, by=table.malo)
    won(table, 4)
    with refused(APART):
        table.do("card.move", card=gift, character=table.avatar, by=table.ines)
    with refused(APART):
        table.do("money.give", target=table.avatar, coins={"gold": 5}, by=table.ines)
    table.do("money.give", target=table.avatar, coins={"gold": 4}, by=table.ines)
    table.do("card.give", design={"name": "Loot", "kind": "object"})
    table.do("card.move", card=max(table.campaign.cards), character=table.avatar, by=table.ines)
    assert (gold(table), len(table.has(table.avatar, "hand"))) == ((14, 0, 10), 1)


def test_a_split_gives_it_its_share_of_the_winnings_alone(table):
    table.do("card.move", card=table.deal(table.other, "rope", 4), place="stash")
    table.do("money.give", character=table.other, coins={"gold": 10})
    won(table, 6)
    table.do("stash.split", cards=True, by=table.ines)
    assert gold(table) == (10 + 3, 3 + 10, 0)
    assert [len(table.has(each, "hand")) for each in (table.avatar, table.other)] == [0, 4]
    won(table, 2)
    table.do("stash.split")
    assert gold(table) == (14, 14, 0)


def test_what_the_gm_took_from_the_stash_is_not_counted_against_later_winnings(table):
    table.do("money.give", character=table.other, coins={"gold": 10})
    won(table, -10)
    won(table, 4)
    table.do("money.give", target=table.avatar, coins={"gold": 4})
    assert gold(table) == (14, 0, 0)


def test_a_card_that_it_had_no_room_for_waits_for_it_alone(table):
    table.deal(table.avatar, "contact", 5)
    sixth = table.deal(table.avatar, "rope")
    with refused(APART):
        table.do("card.move", card=sixth, character=table.other, by=table.malo)
    table.do("card.move", card=sixth, character=table.avatar, overflow=True, by=table.ines)
    assert table.place(sixth) == "bag"


def test_its_animal_is_no_way_into_the_stash(table):
    whistle = table.deal(table.avatar, "otter-whistle")
    table.act("whistle", table.avatar, card=whistle)
    otter, rope = table.campaign.cast[-1].id, table.deal(table.avatar, "rope")
    table.do("card.move", card=rope, character=otter)
    table.do("money.give", character=table.avatar, target=otter, coins={"gold": 3})
    table.act("whistle", table.avatar, card=whistle)
    assert (gold(table), table.campaign.cards[rope].holder) == ((10, 10, 0), table.avatar)


def test_only_the_gm_changes_its_passive_or_its_weakness(table):
    edit = {"character": table.avatar, "field": "sheet.passive", "value": "Flies"}
    with refused("aqua-somnia.avatar-nature"):
        table.do("character.edit", **edit, by=table.ines)
    with refused("aqua-somnia.avatar-nature"):
        table.act("archetype", table.avatar, archetype="tank", by=table.ines)
    table.do("character.edit", **edit)
    assert table.sheet(table.avatar)["passive"] == "Flies"
