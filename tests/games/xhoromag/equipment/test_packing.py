import pytest

from app.games.xhoromag.reading import bookmarks_of
from app.world.cards.card import Place
from tests.games.xhoromag.table import GamebookTable


def carried(reader):
    return sorted(design.name for _, design in reader.campaign.held_by(reader.her))


def with_two_bags(**volumes):
    reader, design = GamebookTable(), {"name": "Bag", "kind": "bag", "traits": {"capacity": 80}}
    reader.do("card.create", character=reader.her, design=design, quantity=2)
    return reader, [reader.find(name, volume=volume) for name, volume in volumes.items()]


@pytest.mark.rule("xhoromag.volume")
@pytest.mark.parametrize(
    ("command", "fields", "place"),
    [("card.discard", {}, Place.DISCARD), ("card.move", {"place": "stash"}, Place.STASH)],
)
@pytest.mark.parametrize("others", [[], ["Trunk"]])
def test_a_bag_leaves_with_what_is_in_it(command, fields, place, others):
    reader = GamebookTable()
    bag = reader.find("Bag", capacity=80)
    rope = reader.find("Rope", volume=60)
    reader.find("Pot", volume=30)
    for name in others:
        reader.find(name, capacity=500)
    entry = reader.do(command, card=bag, **fields)
    assert (carried(reader), reader.campaign.cards[rope].place) == (["Pot", *others], place)
    assert "Rope" in reader.told(entry)
    reader.do("journal.undo", seq=entry.seq)
    assert (carried(reader), reader.card("Rope").slot) == (["Bag", "Pot", "Rope", *others], bag)


@pytest.mark.rule("xhoromag.volume")
def test_a_bag_that_is_packed_away_is_emptied_into_another():
    reader = GamebookTable()
    small = reader.find("Bag", capacity=80)
    reader.find("Rope", volume=60)
    large = reader.find("Trunk", capacity=500)
    reader.do("card.move", card=small, place="hand")
    assert reader.card("Rope").slot == large


@pytest.mark.rule("xhoromag.volume")
def test_a_bookmark_brings_back_a_dropped_bag_with_its_contents():
    reader = GamebookTable()
    bag = reader.find("Bag", capacity=80)
    reader.find("Rope", volume=60)
    reader.play("mark")
    reader.do("card.discard", card=bag)
    reader.play("go-back", bookmark=max(bookmarks_of(reader.campaign)))
    assert (carried(reader), reader.card("Rope").slot) == (["Bag", "Rope"], bag)


@pytest.mark.rule("xhoromag.volume")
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


@pytest.mark.rule("xhoromag.volume")
def test_a_spare_bag_leaves_empty():
    reader, cards = with_two_bags(Rope=60, Cup=20)
    reader.do("card.discard", card=reader.card("Bag").id, quantity=1)
    assert {reader.campaign.cards[id].place for id in cards} == {Place.BAG}


@pytest.mark.rule("xhoromag.volume")
@pytest.mark.parametrize(
    ("command", "fields", "place"),
    [("card.discard", {}, Place.DISCARD), ("card.move", {"place": "stash"}, Place.STASH)],
)
@pytest.mark.parametrize("absent_when_packing", [False, True])
def test_an_absent_heroines_bag_leaves_with_what_is_in_it(
    command, fields, place, absent_when_packing
):
    reader = GamebookTable()
    if absent_when_packing:
        reader.do("character.absent", character=reader.her, absent=True)
    bag = reader.find("Bag", capacity=80)
    rope = reader.find("Rope", volume=60)
    if not absent_when_packing:
        reader.do("character.absent", character=reader.her, absent=True)
    reader.do(command, card=bag, **fields)
    assert (carried(reader), reader.campaign.cards[rope].place) == ([], place)


@pytest.mark.rule("xhoromag.volume")
def test_one_of_an_absent_heroines_two_bags_takes_what_the_other_cannot_hold():
    reader, cards = with_two_bags(Rope=60, Pot=70)
    reader.do("character.absent", character=reader.her, absent=True)
    reader.do("card.discard", card=reader.card("Bag").id, quantity=1)
    assert [reader.campaign.cards[id].place for id in cards] == [Place.BAG, Place.DISCARD]
