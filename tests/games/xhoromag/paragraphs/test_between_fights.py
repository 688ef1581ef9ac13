"""What the reader keeps, and what she leaves, between two fights and across a bookmark."""

import pytest

from app.games.xhoromag.content.library import library
from app.games.xhoromag.reading import bookmarks_of
from tests.games.xhoromag.table import GamebookTable
from tests.helpers.memory.table import ENGLISH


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


@pytest.mark.rule("xhoromag.paragraphs")
@pytest.mark.parametrize("take", [tap_a_bonus, chew_a_root])
@pytest.mark.parametrize("had_one", [False, True])
@pytest.mark.parametrize("turns_the_page", [False, True])
def test_a_bonus_taken_after_a_victory_is_for_the_next_fight_alone(take, had_one, turns_the_page):
    reader = GamebookTable()
    if had_one:
        take(reader)
    victorious(reader)
    take(reader)
    if turns_the_page:
        reader.play("turn-to", paragraph=12)
    wolf = reader.meet("Wolf")
    assert reader.advantage == 2
    reader.affect("wound", 50, wolf)
    reader.meet("Bear")
    assert reader.advantage == 0


@pytest.mark.rule("xhoromag.paragraphs")
def test_a_bonus_taken_during_a_fight_leaves_it_under_way():
    reader = GamebookTable()
    reader.meet()
    tap_a_bonus(reader)
    assert (reader.advantage, reader.melee.outcome) == (2, "")


@pytest.mark.rule("xhoromag.paragraphs")
def test_a_bookmark_placed_after_a_victory_does_not_bring_its_bonus_back():
    reader = GamebookTable()
    tap_a_bonus(reader)
    victorious(reader)
    reader.play("mark")
    reader.play("go-back", bookmark=max(bookmarks_of(reader.campaign)))
    reader.meet("Wolf")
    assert reader.advantage == 0


@pytest.mark.rule("xhoromag.paragraphs")
def test_going_back_restores_the_numbers_and_keeps_the_readers_notes():
    reader = GamebookTable(notes="The key is red.")
    reader.play("mark")
    [(id, bookmark)] = bookmarks_of(reader.campaign).items()
    reader.do("character.edit", character=reader.her, field="sheet.notes", value="Avoid 212.")
    reader.affect("wound", 50)
    reader.play("go-back", bookmark=id)
    assert (reader.endurance(), reader.sheet(reader.her)["notes"]) == (50, "Avoid 212.")
    assert "The key" not in repr(bookmark)


def test_a_spectator_reads_no_notes_in_a_bookmark_of_the_first_release():
    reader = GamebookTable(notes="The key is red.")
    reader.play("mark", note="The fork")
    [(id, bookmark)] = bookmarks_of(reader.campaign).items()
    setup, whole = reader.campaign.setup, bookmark.but(sheet=reader.sheet(reader.her))
    setup = setup.but(state={**setup.state, "bookmarks": {id: whole.to_json()}})
    reader.campaign = reader.campaign.with_entity(setup.collection, setup.id, setup)
    seen = reader.view(reader.join("Zoé")).campaign
    assert "The key" not in repr(seen.setup)
    assert bookmarks_of(seen) == {id: bookmark}


@pytest.mark.rule("xhoromag.paragraphs")
def test_an_item_is_used_in_the_middle_of_a_fight():
    reader = GamebookTable()
    reader.meet()
    chew_a_root(reader)
    assert reader.advantage == 2
