"""Two bags alike are one card, and the heroine can part with only one of them."""

import pytest

from app.world.cards.card import Place
from tests.games.xhoromag.reader import Reader

pytestmark = pytest.mark.rule("xhoromag.volume")


def with_two_bags(**volumes):
    reader, design = Reader(), {"name": "Bag", "kind": "bag", "traits": {"capacity": 80}}
    reader.do("card.create", character=reader.her, design=design, quantity=2)
    return reader, [reader.find(name, volume=volume) for name, volume in volumes.items()]


@pytest.mark.parametrize(
    ("command", "fields", "place"),
    [("card.discard", {}, Place.DISCARD), ("card.move", {"place": "stash"}, Place.STASH)],
)
def test_one_bag_of_two_takes_what_the_other_cannot_hold(command, fields, place):
    reader, cards = with_two_bags(Rope=60, Pot=70, Cup=20)
    before = reader.state
    entry = reader.do(command, card=reader.card("Bag").id, quantity=1, **fields)
    assert [reader.campaign.cards[id].place for id in cards] == [Place.BAG, place, Place.BAG]
    assert "Pot" in reader.told(entry)
    reader.do("journal.undo", seq=entry.seq)
    assert reader.state == before


def test_a_spare_bag_leaves_empty():
    reader, cards = with_two_bags(Rope=60, Cup=20)
    reader.do("card.discard", card=reader.card("Bag").id, quantity=1)
    assert {reader.campaign.cards[id].place for id in cards} == {Place.BAG}
