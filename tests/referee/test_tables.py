"""Campaign tables, on the terrains of Ruines."""

import pytest

from app.games.ruines.journey.terrains import TERRAINS
from app.rules.tables import MAX_ROWS
from tests.referee import audit
from tests.support import ENGLISH, FRENCH, Table, refused


@pytest.fixture
def table():
    return Table()


def names(table, tongue=ENGLISH):
    return [tongue(TERRAINS.name_of(row)) for row in TERRAINS.rows(table.campaign).values()]


def add(table, **cells):
    table.do("table.add-row", table="terrains", cells=cells)
    return list(TERRAINS.rows(table.campaign).values())[-1]


def edit(table, column, value, row="plain", **fields):
    table.do("table.edit-cell", table="terrains", row=row, column=column, value=value, **fields)
    return TERRAINS.rows(table.campaign)[row].cells[column]


def test_a_new_row_comes_last_with_the_defaults_of_its_columns(table):
    row = add(table, name=" Marsh ", orientation="13")
    assert (row.number("orientation"), row.number("hunt_cost")) == (13, 3)
    assert names(table) == ["Plain", "Forest", "Marsh"]
    audit.check_wording(table.journal[-1].lines)
    assert audit.reloaded(table.campaign) == table.campaign


def test_a_cell_that_nobody_wrote_stays_in_each_readers_language(table):
    assert edit(table, "orientation", "9") == 9
    assert names(table, FRENCH) == ["Plaine", "Forêt"]
    edit(table, "name", "Steppe", expected="Plaine")
    assert names(table) == ["Steppe", "Forest"]


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        ("orientation", 100, "too-big"),
        ("orientation", "-1", "too-small"),
        ("orientation", "seven", "integer"),
        ("name", " ", "empty"),
        ("name", "x" * 81, "too-long"),
        ("name", ["x"], "value"),
        ("icon", "dragon", "choice"),
    ],
)
def test_a_bad_cell_is_refused_with_its_field_and_its_cause(table, column, value, cause):
    with refused(f"invalid.{cause}") as caught:
        edit(table, column, value)
    assert caught.value.field == "value"
    with refused(f"invalid.{cause}") as caught:
        add(table, **{"name": "Marsh", column: value})
    assert caught.value.field == f"cells.{column}"
    assert table.campaign.setup.tables == {}


def test_what_does_not_exist_is_refused(table):
    with refused("not-found"):
        edit(table, "name", "Marsh", row="marsh")
    with refused("invalid.choice"):
        edit(table, "depth", 3)
    with refused("invalid.unknown-field"):
        add(table, name="Marsh", depth=3)
    with refused("invalid.choice"):
        table.do("table.reset", table="weather")


def test_a_stale_edit_is_refused_unless_it_agrees(table):
    edit(table, "orientation", 9, expected="7")
    with refused("stale-edit"):
        edit(table, "orientation", 11, expected="7")
    assert edit(table, "orientation", 9, expected="7") == 9


def test_rows_are_removed_down_to_one_and_a_reset_can_be_undone(table):
    marsh = add(table, name="Marsh")
    for row in ("plain", "forest"):
        table.do("table.remove-row", table="terrains", row=row)
    with refused("table-last-row"):
        table.do("table.remove-row", table="terrains", row=marsh.id)
    table.do("table.reset", table="terrains")
    assert (names(table), table.campaign.setup.tables) == (["Plain", "Forest"], {})
    table.do("journal.undo")
    assert names(table) == ["Marsh"]


def test_a_table_has_a_last_row(table):
    for number in range(MAX_ROWS - len(TERRAINS.defaults)):
        add(table, name=f"Land {number}")
    with refused("table-full"):
        add(table, name="One more")
