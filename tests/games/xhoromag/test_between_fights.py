"""What the reader keeps, and what she leaves, between two fights and across a bookmark."""

import pytest

from app.games.xhoromag.library import library
from app.games.xhoromag.reading import bookmarks_of
from app.world.cards.card import Place
from tests.games.xhoromag.reader import Reader
from tests.support import ENGLISH


def victorious(reader):
    reader.meet(endurance=1)
    reader.play("assault", 0)
    assert reader.melee.outcome == "win"


def tap_a_bonus(reader):
    impact = {"kind": "modify", "target": "skill", "amount": 2, "until": "fight", "stacking": True}
    reader.do("character.affect", characters=[reader.her], impact=impact, source="this fight")


def chew_a_root(reader):
    root = library(ENGLISH).designs["ember-root"]
    reader.do("card.create", design=root.to_json(), character=reader.her)
    reader.do("card.use", card=reader.card(root.name).id)


def carried(reader):
    return sorted(design.name for _, design in reader.campaign.held_by(reader.her))


@pytest.mark.rule("xhoromag.paragraphs")
@pytest.mark.parametrize("take", [tap_a_bonus, chew_a_root])
@pytest.mark.parametrize("had_one", [False, True])
@pytest.mark.parametrize("turns_the_page", [False, True])
def test_a_bonus_taken_after_a_victory_is_for_the_next_fight_alone(take, had_one, turns_the_page):
    reader = Reader()
    if had_one:
        take(reader)
    victorious(reader)
    take(reader)
    if turns_the_page:
        reader.play("turn-to", paragraph=12)
    wolf = reader.meet("Wolf")
    assert reader.melee.advantage == 2
    reader.affect("wound", 50, wolf)
    reader.meet("Bear")
    assert reader.melee.advantage == 0


@pytest.mark.rule("xhoromag.paragraphs")
def test_a_bonus_taken_during_a_fight_leaves_it_under_way():
    reader = Reader()
    reader.meet()
    tap_a_bonus(reader)
    assert (reader.melee.advantage, reader.melee.outcome) == (2, "")


@pytest.mark.rule("xhoromag.paragraphs")
def test_a_bookmark_placed_after_a_victory_does_not_bring_its_bonus_back():
    reader = Reader()
    tap_a_bonus(reader)
    victorious(reader)
    reader.play("mark")
    reader.play("go-back", bookmark=max(bookmarks_of(reader.campaign)))
    reader.meet("Wolf")
    assert reader.melee.advantage == 0


@pytest.mark.rule("xhoromag.paragraphs")
def test_going_back_restores_the_numbers_and_keeps_the_readers_notes():
    reader = Reader(notes="The key is red.")
    reader.play("mark")
    [(id, bookmark)] = bookmarks_of(reader.campaign).items()
    reader.do("character.edit", character=reader.her, field="sheet.notes", value="Avoid 212.")
    reader.affect("wound", 50)
    reader.play("go-back", bookmark=id)
    assert (reader.endurance(), reader.sheet(reader.her)["notes"]) == (50, "Avoid 212.")
    assert "The key" not in repr(bookmark)


def test_a_spectator_reads_no_notes_in_a_bookmark_of_the_first_release():
    reader = Reader(notes="The key is red.")
    reader.play("mark", note="The fork")
    [(id, bookmark)] = bookmarks_of(reader.campaign).items()
    setup, whole = reader.campaign.setup, bookmark.but(sheet=reader.sheet(reader.her))
    setup = setup.but(state={**setup.state, "bookmarks": {id: whole.to_json()}})
    reader.campaign = reader.campaign.with_entity(setup.collection, setup.id, setup)
    seen = reader.view(reader.join("Zoé")).campaign
    assert "The key" not in repr(seen.setup)
    assert bookmarks_of(seen) == {id: bookmark}


@pytest.mark.rule("xhoromag.volume")
@pytest.mark.parametrize(
    ("command", "fields", "place"),
    [("card.discard", {}, Place.DISCARD), ("card.move", {"place": "stash"}, Place.STASH)],
)
@pytest.mark.parametrize("others", [[], ["Trunk"]])
def test_a_bag_leaves_with_what_is_in_it(command, fields, place, others):
    reader = Reader()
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
    reader = Reader()
    small = reader.find("Bag", capacity=80)
    reader.find("Rope", volume=60)
    large = reader.find("Trunk", capacity=500)
    reader.do("card.move", card=small, place="hand")
    assert reader.card("Rope").slot == large


@pytest.mark.rule("xhoromag.volume")
def test_a_bookmark_brings_back_a_dropped_bag_with_its_contents():
    reader = Reader()
    bag = reader.find("Bag", capacity=80)
    reader.find("Rope", volume=60)
    reader.play("mark")
    reader.do("card.discard", card=bag)
    reader.play("go-back", bookmark=max(bookmarks_of(reader.campaign)))
    assert (carried(reader), reader.card("Rope").slot) == (["Bag", "Rope"], bag)


@pytest.mark.rule("xhoromag.paragraphs")
def test_an_item_is_used_in_the_middle_of_a_fight():
    reader = Reader()
    reader.meet()
    chew_a_root(reader)
    assert reader.melee.advantage == 2
