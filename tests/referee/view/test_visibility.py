"""Each kind of declaration hides what it says, in a seat's view and in the GM's export."""

import pytest

from app.referee.transfer.campaign import as_exported_by
from app.referee.view.seat_view import view
from app.world.campaign import ENTITIES
from app.world.scene import Drawing
from app.world.seats.saved_roll import SavedRoll
from app.world.visibility import GmOnly, SeatAlone, WithScene


@pytest.fixture
def ines(table):
    return table.join("Inès", table.hero())


@pytest.fixture
def malo(table):
    return table.join("Malo")


def who_sees(table, collection):
    """The names of the seats whose view has the collection's newest entity."""
    newest = max(table.campaign.collection(collection))
    views = ((seat.name, table.view(seat.id).campaign) for seat in table.campaign.people)
    return {name for name, known in views if newest in known.collection(collection)}


def exported(table, entry):
    return {change.collection for change in as_exported_by(table.view(), entry).changes}


def test_everyone(table, ines):
    table.do("journal.pin", action=1)
    assert who_sees(table, "pins") == {"GM", "Inès"}


def test_the_gm_only(table, ines):
    table.do("encounter.create", name="Ambush")
    table.do("table.create", name="Omens")
    assert who_sees(table, "encounters") == who_sees(table, "roll_tables") == {"GM"}


def test_everyone_unless_a_field_is_set(table, ines):
    table.do("pile.create", name="Omens", hidden=True)
    assert who_sees(table, "piles") == {"GM"}
    table.do("pile.edit", pile=max(table.campaign.piles), hidden=False)
    assert who_sees(table, "piles") == {"GM", "Inès"}


def test_a_seat_and_the_gm(table, ines, malo):
    table.do("dice.save", name="Luck", expr="d6", by=ines)
    assert who_sees(table, "saved_rolls") == {"GM", "Inès"}


def test_a_seat_alone(table, ines, malo):
    table.do("note.create", title="Diary", by=ines)
    table.do("note.delete", note=max(table.campaign.notes), by=ines)
    assert who_sees(table, "scraps") == {"Inès"}


def test_viewing_as_a_player_shows_nothing_that_is_the_seats_own(table, ines):
    table.do("dice.save", name="Luck", expr="d6", by=ines)
    table.do("note.create", title="Diary", by=ines)
    table.do("note.delete", note=max(table.campaign.notes), by=ines)
    known = view(table.campaign, table.campaign.seats[ines], whispers=False).campaign
    assert (known.saved_rolls, known.scraps) == ({}, {})


@pytest.mark.parametrize("field", ["character", "other"])
def test_whoever_sees_each_of_its_characters(table, ines, field):
    wolf, spy = table.foe(), table.foe("Spy")
    table.afflict(wolf, "bleeding")
    [effect] = table.campaign.effects.values()
    table.campaign = table.campaign.with_entity("effects", effect.id, effect.but(**{field: spy}))
    assert who_sees(table, "effects") == {"GM", "Inès"}
    hidden = table.campaign.characters[spy].but(hidden=True)
    table.campaign = table.campaign.with_entity("characters", spy, hidden)
    assert who_sees(table, "effects") == {"GM"}


def test_whoever_sees_its_scene(table, ines, monkeypatch):
    monkeypatch.setattr(Drawing, "visibility", WithScene("scene"))
    table.do("scene.create", name="Crypt")
    crypt = max(table.campaign.scenes)
    table.do("drawing.create", scene=crypt, points=[(1, 1)], secret=True)
    assert who_sees(table, "drawings") == {"GM"}
    table.do("scene.open", scene=crypt)
    assert who_sees(table, "drawings") == {"GM", "Inès"}


def test_a_filter_can_bind_the_gm_too(table, ines, malo):
    table.do("note.create", title="Diary", by=ines)
    assert who_sees(table, "notes") == {"Inès"}


def test_the_declaration_alone_decides(table, ines, monkeypatch):
    monkeypatch.setattr(ENTITIES["pins"], "visibility", GmOnly())
    table.do("journal.pin", action=1)
    assert who_sees(table, "pins") == {"GM"}


def test_a_move_leaves_every_other_collection_the_same_object(table, ines):
    table.afflict(table.foe("Spy", hidden=True), "bleeding")
    table.do("pile.create", name="Omens", hidden=True, stacks=[{"design": {"name": "Comet"}}])
    table.do("scene.create", name="Crypt")
    table.fight()
    before = table.view(ines).campaign
    table.do("token.move", token=table.campaign.placed[table.id("Aude")].id, x=2, y=2)
    after = table.view(ines).campaign
    assert [n for n in ENTITIES if before.collection(n) is not after.collection(n)] == ["tokens"]


def test_the_gms_export_has_no_change_to_what_is_a_seats_alone(table, ines, monkeypatch):
    saved = table.do("dice.save", name="Luck", expr="d6", by=ines)
    assert exported(table, saved) == {"saved_rolls"}
    monkeypatch.setattr(SavedRoll, "visibility", SeatAlone("seat"))
    assert exported(table, saved) == set()
    assert exported(table, table.do("note.create", title="Diary", by=ines)) == set()


def test_the_gms_export_keeps_what_their_own_undo_needs(table, ines, monkeypatch):
    assert "scraps" in exported(table, table.do("character.delete", character=table.foe()))
    monkeypatch.setattr(Drawing, "visibility", SeatAlone("author"))
    assert exported(table, table.do("drawing.create", points=[(1, 1)], by=ines)) == set()
    erased = table.do("drawing.delete", drawings=list(table.campaign.drawings))
    assert exported(table, erased) == set()
