"""No way of writing a sheet leaves a value past its maximum, and a stored one stays editable."""

import pytest

from tests.formats.spreadsheets.test_spreadsheets import read
from tests.helpers.memory.table import FRENCH, Table, refused

GAUGES = [
    ("ruines", "adversary", "vaillance"),
    ("ruines", "hero", "vaillance"),
    ("ruines", "hero", "power"),
    ("aqua-somnia", "adversary", "pv"),
    ("donjon", "adversary", "hp"),
    ("escarmouche", "adversary", "hit_points"),
    ("escarmouche", "hero", "magic_points"),
]
OF_CREATURES = [(game, name) for game, side, name in GAUGES if side == "adversary"]
each_gauge = pytest.mark.parametrize(("game", "side", "name"), GAUGES)


def made(game, side, **sheet):
    table = Table(game)
    table.do("character.create", name="Aude", side=side, sheet=sheet)
    return table, table.id("Aude")


def edit(table, one, field, value, **more):
    table.do("character.edit", character=one, field=f"sheet.{field}", value=value, **more)


def gauge(table, one, name):
    return table.sheet(one)[name], table.sheet(one)[f"{name}_max"]


@each_gauge
def test_an_edit_stops_at_the_maximum(game, side, name):
    table, one = made(game, side, **{name: 5, f"{name}_max": 20})
    with refused("over-maximum") as caught:
        edit(table, one, name, "21")
    assert caught.value.field == "value"
    assert "maximum, 20" in FRENCH(caught.value.text)
    edit(table, one, name, "20")
    assert gauge(table, one, name) == (20, 20)


@each_gauge
def test_a_value_comes_down_with_its_maximum(game, side, name):
    table, one = made(game, side, **{name: 15, f"{name}_max": 20})
    edit(table, one, f"{name}_max", 16)
    assert gauge(table, one, name) == (15, 16)
    edit(table, one, f"{name}_max", 10)
    assert gauge(table, one, name) == (10, 10)


@each_gauge
def test_nobody_is_made_past_a_maximum(game, side, name):
    table, sheet = Table(game), {name: 35, f"{name}_max": 20}
    with refused("over-maximum") as caught:
        table.do("character.create", name="Aude", side=side, sheet=sheet)
    assert caught.value.field == f"sheet.{name}"


@each_gauge
def test_a_maximum_that_is_left_out_rises_to_the_value(game, side, name):
    assert gauge(*made(game, side, **{name: 35}), name) == (35, 35)


@pytest.mark.parametrize(("game", "name"), OF_CREATURES)
def test_no_creature_is_imported_past_a_maximum(game, name):
    figure = {"name": "Ogre", "side": "adversary", "sheet": {name: 35, f"{name}_max": 20}}
    with refused("over-maximum"):
        Table(game).do("bestiary.import", creatures=[{"figure": figure}])


@pytest.mark.parametrize(("game", "name"), OF_CREATURES)
def test_a_spreadsheet_names_the_row_that_is_past_a_maximum(game, name):
    file = f"name,sheet.{name},sheet.{name}_max\nRat,3,4\nOgre,35,20\n"
    with refused("spreadsheet.faults") as caught:
        read(file, "bestiary", Table(game))
    fault = FRENCH(caught.value.text)
    assert "35" in fault and "maximum, 20" in fault


@each_gauge
def test_a_sheet_that_was_stored_past_its_maximum_stays_editable(game, side, name):
    table, one = made(game, side, **{name: 20, f"{name}_max": 20})
    stored = table.campaign.characters[one].but(sheet={**table.sheet(one), name: 35})
    table.campaign = table.campaign.with_entity("characters", one, stored)
    assert table.offers()
    table.do("character.edit", character=one, field="name", value="Cléo", expected="Aude")
    assert gauge(table, one, name) == (35, 20)
    raised = table.fork()
    edit(raised, one, f"{name}_max", 40, expected="20")
    assert gauge(raised, one, name) == (35, 40)
    edit(table, one, name, 18, expected="35")
    assert gauge(table, one, name) == (18, 20)
