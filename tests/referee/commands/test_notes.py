import pytest

from app.referee.view.seat_view import view
from app.world import limits
from app.world.seats.seat import Role
from tests.helpers.memory.table import Table, refused


@pytest.fixture
def table():
    return Table()


def write(table, title="The letter", by=None, **fields):
    table.do("note.create", title=title, by=by, **fields)
    return max(table.campaign.notes)


def titles(table, seat):
    return [note.title for note in table.view(seat).campaign.notes.values()]


def test_a_handout_reaches_the_chosen_who_do_not_learn_of_each_other(table):
    ines, noe, malo = map(table.join, ("Inès", "Noé", "Malo"))
    note = write(table)
    assert titles(table, ines) == []
    table.do("note.show", note=note, to=[ines, noe])
    assert [titles(table, seat) for seat in (ines, noe, malo)] == [["The letter"]] * 2 + [[]]
    assert table.told(seat=ines) == "GM shows you “The letter”."
    assert table.told(seat=malo) == ""
    seen = table.view(ines).campaign.notes[note]
    assert (seen.readers, seen.unread) == ((ines,), (ines,))

    table.do("note.read", note=note, by=ines)
    table.do("note.show", note=note, to=[ines, malo])
    assert table.view().campaign.notes[note].unread == (malo,)
    assert (titles(table, noe), table.told(seat=ines)) == ([], "")
    table.do("note.hide", note=note)
    assert titles(table, ines) == titles(table, malo) == []


def test_what_everyone_was_shown_waits_for_a_latecomer(table):
    table.do("note.show", note=write(table), everyone=True)
    assert titles(table, table.join("Zoé", role=Role.SPECTATOR)) == ["The letter"]


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("note.edit", {"field": "text", "value": "x", "expected": "a guess"}),
        ("note.show", {"everyone": True}),
        *((type, {}) for type in ("note.hide", "note.read", "note.delete", "screen.show")),
    ],
)
def test_for_the_gm_a_private_note_does_not_exist(table, type, fields):
    note = write(table, by=table.join("Inès"))
    with refused("not-found"):
        table.do(type, note=note, override=True, **fields)


def test_a_reader_cannot_change_a_note_and_only_the_gm_can_take_it_back(table):
    ines, noe = table.join("Inès"), table.join("Noé")
    note = write(table, by=ines)
    table.do("note.show", note=note, everyone=True, by=ines)
    for seat, type in ((noe, "note.hide"), (noe, "note.delete"), (table.gm, "note.delete")):
        with refused("not-your-note"):
            table.do(type, note=note, by=seat)
    table.do("note.hide", note=note)
    assert (titles(table, ines), titles(table, table.gm)) == (["The letter"], [])


def test_through_a_players_eyes_the_gm_reads_what_both_may(table):
    ines, noe = table.join("Inès"), table.join("Noé")
    write(table, "Hers", by=ines)
    write(table, "The GM's")
    table.do("note.show", note=write(table, "Passed along", by=noe), to=[ines], by=noe)
    table.do("note.show", note=write(table, "Handed to her"), to=[ines])
    seen = view(table.campaign, table.campaign.seats[ines], whispers=False)
    assert [note.title for note in seen.campaign.notes.values()] == ["Handed to her"]


def test_undo_passes_over_notes(table):
    table.do("character.create", name="Milava")
    write(table, by=table.join("Inès"))
    with refused("undo-final"):
        table.do("journal.undo", seq=table.campaign.seq)
    table.do("journal.undo")
    assert (len(table.campaign.characters), len(table.campaign.notes)) == (0, 1)


def test_last_save_wins_not_over_a_note(table):
    edit = {"note": write(table, text="one\ntwo"), "field": "text"}
    table.do("note.edit", value="three", expected="one\r\ntwo", **edit)
    with refused("stale-edit"):
        table.do("note.edit", value="four", expected="one\ntwo", **edit)
    assert table.campaign.notes[edit["note"]].text == "three"


def test_what_is_refused(table, monkeypatch):
    note = write(table)
    for code, type, fields in (
        ("invalid.empty", "note.edit", {"field": "title", "value": " "}),
        ("invalid.too-long", "note.edit", {"field": "text", "value": "a" * 20_001}),
        ("invalid.value", "note.edit", {"field": "picture", "value": "https://example.org/a"}),
        ("no-reader", "note.show", {"to": [table.gm]}),
        ("not-found", "note.show", {"to": ["nobody"]}),
    ):
        with refused(code):
            table.do(type, note=note, **fields)
    monkeypatch.setattr(limits, "NOTES", 1)
    with refused("too-many-notes"):
        write(table)


def test_the_screen_holds_one_handout_and_only_one_for_everyone(table):
    def on_screen():
        return [note.title for note in table.campaign.notes.values() if note.on_screen]

    ines = table.join("Inès")
    table.do("screen.open")
    first, second = write(table, "First"), write(table, "Second")
    with refused("not-for-everyone"):
        table.do("screen.show", note=first)
    for note in (first, second):
        table.do("note.show", note=note, everyone=True)
    table.do("note.show", note=write(table, "Hers", by=ines), everyone=True, by=ines)
    assert on_screen() == ["Second"]
    table.do("screen.show", note=first)
    assert on_screen() == ["First"]
    table.do("note.show", note=first, to=[ines])
    assert on_screen() == []


def test_the_screen_is_nobody(table):
    table.do("character.create", name="Milava")
    table.do("screen.open")
    screen = table.campaign.screen.id
    with refused("screen"):
        table.do("chat.say", text="Hello", by=screen)
    with refused("screen"):
        table.do("character.assign", character=table.id("Milava"), seat=screen)
    with refused("not-found"):
        table.do("chat.say", text="Psst", to=screen)
    with refused("not-found"):
        table.do("note.show", note=write(table), to=[screen])
