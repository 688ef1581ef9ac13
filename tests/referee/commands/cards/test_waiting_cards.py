"""A card dealt face down to a full holder waits for its owner alone."""

import pytest

from app.world.cards.card import STASH, Place
from tests.helpers.memory.card_table import CardTable
from tests.helpers.memory.table import refused

SECRET = "Omen 0"


@pytest.fixture(params=["aqua-somnia", "donjon"])
def table(request):
    """Aude has no room left, and is dealt one card face down."""
    table = CardTable("aqua-somnia") if request.param == "aqua-somnia" else donjon()
    [load] = table.view().game.cards.loads(table.campaign, table.campaign.characters[table.aude])
    table.pebbles = table.give("Pebble", table.aude, quantity=int(load.most))
    table.do("deck.deal", pile=table.deck, characters=[table.aude], face_down=True, dice=[1])
    return table


def donjon():
    table = CardTable("donjon")
    for hero in (table.aude, table.basile):
        table.do("character.edit", character=hero, field="sheet.capacity", value=3)
    return table


def waiting(table, seat):
    [(card, _)] = table.view(seat).campaign.lying_at(STASH)
    return card.id


def test_nobody_else_takes_gives_or_discards_it(table):
    back = waiting(table, table.malo)
    for type, fields in (
        ("card.move", {"character": table.basile}),
        ("card.move", {"character": table.aude}),
        ("card.discard", {}),
        ("card.turn", {"face_down": False}),
    ):
        with refused("card-waits"):
            table.do(type, card=back, by=table.malo, **fields)
    assert SECRET not in table.knows(table.malo)


def test_sharing_out_the_stash_leaves_it_there(table):
    ring = table.give("Ring")
    table.do("stash.split", characters=[table.basile], cards=True, by=table.malo)
    assert table.campaign.cards[ring].holder == table.basile
    assert table.place(table.card(SECRET)) is Place.STASH
    assert SECRET not in table.knows(table.malo)


def test_its_owner_reads_it_and_takes_it_once_there_is_room(table):
    assert SECRET in table.told(seat=table.ines)
    card = waiting(table, table.ines)
    with refused("no-room"):
        table.do("card.move", card=card, character=table.aude, by=table.ines)
    table.do("card.discard", card=table.pebbles, quantity=1, by=table.ines)
    table.do("card.move", card=card, character=table.aude, by=table.ines)
    assert table.campaign.cards[card].holder == table.aude
    assert SECRET not in table.knows(table.malo)


def test_an_undo_puts_it_back_to_wait(table):
    table.do("card.discard", card=waiting(table, table.ines), by=table.ines)
    table.do("journal.undo")
    with refused("card-waits"):
        table.do(
            "card.move", card=waiting(table, table.malo), character=table.basile, by=table.malo
        )


def test_it_still_waits_while_its_owner_is_in_the_bin(table):
    table.do("character.delete", character=table.aude)
    with refused("card-waits"):
        table.do(
            "card.move", card=waiting(table, table.malo), character=table.basile, by=table.malo
        )
    table.do("bin.restore", scrap=next(iter(table.campaign.scraps)))
    assert waiting(table, table.ines) == table.card(SECRET)


def test_it_does_not_give_away_a_hidden_owner(table):
    table.do("character.hide", character=table.aude)
    assert table.view(table.malo).campaign.lying_at(STASH) == []


def test_the_gm_can_hand_it_to_someone_else(table):
    table.do("card.move", card=table.card(SECRET), character=table.basile)
    table.do("card.move", card=table.card(SECRET), place="stash", by=table.malo)
    assert table.campaign.cards[table.card(SECRET)].waits_for is None


def test_a_card_that_the_gm_gives_face_down_waits_too(table):
    table.give("Letter", table.aude, face_down=True)
    letter = table.campaign.cards[table.card("Letter")]
    with refused("card-waits"):
        table.do("card.move", card=letter.face_down, character=table.basile, by=table.malo)
