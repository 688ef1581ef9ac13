"""Campaign tables, on the terrains of Ruines."""

import pytest

from app.games.ruines.journey.terrains import TERRAINS
from app.rules.rolls.spans import Span
from app.rules.shared.roll_tables import RESULT, ROLL
from app.rules.tables import MAX_ROWS, Row, TableKind
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, FRENCH, Table, refused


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
    invariants.check_wording(table.journal[-1].lines)
    assert invariants.reloaded(table.campaign) == table.campaign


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


def own_table(table, *rows):
    cells = [{"roll": roll, "result": result} for roll, result in rows]
    table.do("table.create", name="Omens", rows=cells)
    return max(table.campaign.roll_tables)


@pytest.mark.parametrize(("face", "result"), [(1, "Crows"), (3, "Crows"), (4, "Fog"), (6, "Bells")])
def test_a_roll_lands_on_the_row_that_names_it(table, face, result):
    omens = own_table(table, ("5-6", "Bells"), ("1-3", "Crows"), ("4", "Fog"))
    entry = table.do("table.roll", table=omens, dice=[face])
    assert (table.told().splitlines()[-1], entry.lines[1].roll.dice[0].die) == (result, "d6")


def test_a_table_may_have_its_own_dice_and_numbers_new_rows_itself(table):
    omens = own_table(table, ("2-6", "Crows"))
    table.do("table.edit", table=omens, expr="2d6")
    table.do("table.add-row", table=omens, cells={"result": "Fog"})
    table.do("table.roll", table=omens, dice=[6, 6])
    assert table.told().endswith("Fog")
    assert [row["roll"] for row in table.campaign.roll_tables[omens].rows.values()] == ["2–6", "7"]
    with refused("dice.unfinished"):
        table.do("table.edit", table=omens, expr="2d")


def test_players_learn_only_what_is_rolled_in_the_open(table):
    player, omens = table.join("Inès"), own_table(table, ("1", "Crows"))
    assert not table.view(player).campaign.roll_tables
    assert table.told(table.do("table.roll", table=omens, secret=True), player) == ""
    assert "Crows" in table.told(table.do("table.roll", table=omens), player)
    with refused("table-empty"):
        table.do("table.roll", table=own_table(table))


def test_a_default_of_ours_says_so_until_the_gm_has_written_over_it(table):
    rows = tuple(Row(f"r{n}", {"roll": str(n), "result": "Ours"}) for n in (1, 2))
    kind = TableKind("omens", "Omens", (ROLL, RESULT), rows, ours=True)
    edited = table.campaign.setup.but(tables={"omens": {"r1": {"result": "Theirs"}}})
    campaign = table.campaign.with_entity("setups", "setup", edited)
    cited = [ENGLISH(kind.cited(campaign, kind.row_for(campaign, n))) for n in (1, 2)]
    assert cited == ["Omens", "Omens (Tablée’s default, not the book’s)"]
    assert kind.is_ours(campaign)


@pytest.mark.parametrize(
    ("written", "span"),
    [("07", "7"), ("-3 à -1", "-3..-1"), ("−5--2", "-5..-2"), ("18 et plus", "≥18"),
     ("<= -9", "≤-9"), ("3 or less", "≤3"), ("96-00", "96–100"), ("5-3", None), ("", None)],
)  # fmt: skip
def test_a_span_is_read_as_people_write_it(written, span):
    read = Span.read(written)
    assert (read and str(read)) == span
    assert not read or Span.read(span) == read


def test_a_table_can_be_rolled_with_a_games_own_die():
    table = Table("aqua-somnia")
    omens = own_table(table, ("1-2", "Crows"), ("3", "Fog"))
    table.do("table.edit", table=omens, expr="noir")
    assert table.told(table.do("table.roll", table=omens, dice=[1])).endswith("Fog")
