"""Each kind of value: when it is typed, given to a new character, rested, or in a spreadsheet."""

import pytest

from app.world.refusal import Refusal
from tests.formats.spreadsheets.test_spreadsheets import exported, take
from tests.games.libre.fields.sheet_table import SheetTable
from tests.helpers.memory.table import ENGLISH, FRENCH, refused


@pytest.fixture
def table():
    return SheetTable()


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        ("climb", 100, "invalid.too-big"),
        ("climb", -1, "invalid.too-small"),
        ("brave", 2, "invalid.too-big"),
        ("trade", 3, "invalid.choice"),
        ("size", -4, "invalid.too-small"),
    ],
)
def test_a_value_that_its_field_cannot_hold_is_refused(table, name, value, code):
    with refused(code):
        table.edit(f"numbers.{name}", value)
    sheet = {"numbers": {name: value}}
    with refused(code) as caught:
        table.do("character.create", name="Bran", sheet=sheet)
    assert caught.value.field == f"sheet.numbers.{name}"
    with refused(code):
        table.do("character.copy", figure={"name": "Bran", "sheet": sheet})


def test_a_cell_is_checked_as_its_column_says(table):
    with refused("invalid.too-small"):
        table.edit(f"lists.gear.{table.add_row()}.numbers.weight", -1)


def test_the_journal_gives_the_words_of_a_choice(table):
    edits = (("trade", 2), ("brave", 0), ("size", 8))
    assert [table.told(table.edit(f"numbers.{name}", value)) for name, value in edits] == [
        "Aude: Trade from Smith to Scribe.",
        "Aude: Brave from yes to no.",
        "Aude: Size from d6 to d8.",
    ]


def test_a_copy_for_the_bestiary_has_each_gauge_where_it_began(table):
    table.set(table.ogre, health=3, stress=4)
    table.do("character.copy", character=table.ogre, shelf="bestiary", name="Rested")
    assert [table.number(table.id("Rested"), name) for name in ("health", "stress")] == [20, 0]


def test_a_spreadsheet_fills_every_kind_in_plain_words(table):
    take(table, "Name,Stress,Brave,Trade,Size\nRat,2,no,scribe,d10\nBat,,x,,7", "bestiary")
    names = ("stress", "stress_max", "brave", "trade", "size")
    assert [table.number(table.id("Rat"), name) for name in names] == [2, 6, 0, 2, 10]
    assert [table.number(table.id("Bat"), name) for name in names] == [0, 6, 1, 1, 7]


@pytest.mark.parametrize("say", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_every_kind_goes_out_and_back_whole(table, say):
    table.set(table.ogre, brave=0, trade=0, size=0, stress_max=9, climb=80)
    table.add_row('=A1, "rusty"', table.ogre)
    table.do("character.copy", character=table.ogre, shelf="bestiary", name="Kept")
    file, other = exported(table, say, "bestiary"), SheetTable()
    take(other, file, "bestiary")
    assert other.sheet(other.id("Kept")) == table.sheet(table.id("Kept"))
    assert "Menace" in str(file) and "Fame" not in str(file)


def test_a_spreadsheet_keeps_an_old_value_out_of_bounds_and_takes_no_new_one(table):
    take(table, "Name,Might\nRat,9", "bestiary")
    table.field("Might", replaces="might", most=5)
    take(table, exported(table, ENGLISH, "bestiary"), "bestiary")
    assert table.number(table.id("Rat"), "might") == 9
    with pytest.raises(Refusal) as caught:
        take(table, "Name,Might\nRat,8", "bestiary")
    assert "5" in ENGLISH(caught.value.text)
