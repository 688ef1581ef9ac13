"""The rows of a sheet's lists."""

import pytest

from app.world.refusal import Forbidden
from tests.games.libre.fields.sheet_table import GEAR, SheetTable
from tests.helpers.memory.table import refused


@pytest.fixture
def table():
    return SheetTable()


def test_a_player_adds_edits_and_deletes_a_row_and_formulas_follow(table):
    rope, lamp = table.add_row("Rope", by=table.ines), table.add_row("Lamp", by=table.ines)
    table.edit(f"lists.gear.{rope}.numbers.weight", "4", by=table.ines)
    assert table.told() == "Aude: Gear (Rope), Weight from 1 to 4."
    assert (table.values(table.aude)["gear"], table.values(table.aude)["gear.weight"]) == (2, 5)
    table.do("libre.delete-row", character=table.aude, field="gear", row=rope, by=table.ines)
    assert table.rows() == {lamp: {"item": "Lamp", "weight": 1}}
    table.do("journal.undo")
    assert [row["item"] for row in table.rows().values()] == ["Rope", "Lamp"]


def test_each_row_is_undone_without_the_others(table):
    table.add_row("Rope", by=table.ines)
    first, lamp = table.journal[-1], table.add_row("Lamp")
    table.edit(f"lists.gear.{lamp}.texts.item", "Torch", expected="Lamp")
    table.do("journal.undo", seq=first.seq)
    assert table.rows() == {lamp: {"item": "Torch", "weight": 1}}


def test_a_column_that_is_added_later_can_be_edited_in_old_rows(table):
    rope, columns = table.add_row("Rope"), [*GEAR, {"label": "Wear", "kind": "die", "start": 8}]
    table.field("Gear", "list", "gear", columns=[*columns, {"label": "Mark", "kind": "text"}])
    assert table.rows()[rope]["wear"] == 8
    table.edit(f"lists.gear.{rope}.texts.mark", "frayed", by=table.ines)
    assert table.rows()[rope] == {"item": "Rope", "mark": "frayed", "weight": 1, "wear": 8}


def test_a_new_row_comes_after_those_that_a_sheet_was_made_with(table):
    given = {"lists": {"gear": {"row9": {"texts": {"item": "Old"}}}}}
    table.do("character.create", name="Bran", sheet=given)
    for item in ("New", "Newer"):
        table.add_row(item, bran := table.id("Bran"))
    assert [row["item"] for row in table.rows(bran).values()] == ["Old", "New", "Newer"]


def test_a_row_that_is_gone_is_neither_edited_nor_deleted(table):
    row = {"character": table.aude, "field": "gear", "row": table.add_row("Rope")}
    table.do("libre.delete-row", **row)
    with refused("not-found"):
        table.do("libre.delete-row", **row)
    with refused("invalid.unknown-field"):
        table.edit(f"lists.gear.{row['row']}.texts.item", "Cord")


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"field": "might"}, "invalid.choice"),
        ({"values": {"numbers": {"weight": -1}}}, "invalid.too-small"),
        ({"values": {"numbers": {"item": 1}}}, "invalid.unknown-field"),
        ({"values": {"texts": {"colour": "red"}}}, "invalid.unknown-field"),
    ],
)
def test_a_row_must_fit_its_list(table, fields, code):
    with refused(code):
        table.do("libre.add-row", **{"character": table.aude, "field": "gear"} | fields)


def test_a_list_holds_a_hundred_rows(table):
    rows = {f"{n:03}": {} for n in range(100)}
    table.do("character.create", name="Bran", sheet={"lists": {"gear": rows}})
    with refused("libre.list-full"):
        table.add_row(character=table.id("Bran"))


def test_the_rows_of_a_veiled_adversary_are_the_gms_alone(table):
    table.do("character.veil", character=table.ogre)
    table.add_row("Skull", table.ogre)
    assert table.told(seat=table.ines) == ""
    assert "Skull" not in str(table.view(table.ines).campaign.characters[table.ogre].sheet)
    with pytest.raises(Forbidden):
        table.add_row("Flower", table.ogre, by=table.ines)


def test_the_table_reads_a_heros_rows(table):
    table.add_row("Rope")
    seen = table.view(table.join("Noé")).campaign.characters[table.aude]
    assert seen.sheet["lists"] == table.sheet(table.aude)["lists"]
