"""The map in words says what the picture shows of light, openings and what is placed."""

import json
from xml.etree import ElementTree

import pytest

from tests.helpers.memory.two_rooms import AT_THE_DOOR, CRYPT, HALL, TwoRooms
from tests.web.board.test_board import render, words


@pytest.fixture
def table():
    table = TwoRooms(dark=True)
    table.do("light.create", x=3.5, y=4.5, bright=2, dim=7)
    return table


def listed(table, seat=None):
    """Each heading, with its item."""
    page = ElementTree.fromstring(f"<div>{render(table, 'drawers/text_map', seat)}</div>")
    return {item.findtext(".//h3"): item for item in page.iter("li")}


def press(table, button, by=None):
    command = json.loads(button.get("data-send"))
    table.do(command.pop("type"), by=by, **command)


def buttons(item):
    return [button.text.strip() for button in item.iter("button")]


def test_it_says_how_each_is_lit_and_what_is_only_remembered(table):
    table.do("feature.create", kind="chest", x=8.5, y=2.5)
    said = listed(table, table.player)
    assert "in bright light" in words(said["Aude"])
    assert "in dim light" in words(said["Chest"])
    assert "out of the party’s sight" in words(listed(table)["Ghoul"])

    lamp = listed(table)["Lamp, lit"]
    press(table, lamp.find(".//button"))
    said = listed(table, table.player)
    assert "in the dark" in words(said["Aude"])
    assert "remembered" in words(said["Chest"])
    assert buttons(said["Chest"]) == ["Go towards", "Search"]


def test_a_door_is_opened_from_beside_it_and_a_window_never(table):
    table.do("door.create", ends=(10, 5, 10, 6), kind="window")
    assert buttons(listed(table, table.player)["Closed door"]) == ["Go towards"]
    table.move(table.hero, AT_THE_DOOR)
    said = listed(table, table.player)
    assert "Open" in buttons(said["Closed door"]) and "Open" not in buttons(said["Window"])
    assert "Next to: Closed door and Window." in words(said["Aude"])


def test_stairs_are_taken_from_beside_them(table):
    table.do("feature.create", kind="stairs", x=7.5, y=4.5)
    [go] = listed(table, table.player)["Stairs"].iter("button")
    press(table, go, by=table.player)
    assert "Take the stairs" in buttons(listed(table, table.player)["Stairs"])


def test_what_only_the_gm_knows_changes_nothing_for_a_player(table):
    before = render(table, "drawers/text_map", table.player)
    table.do("door.create", ends=(3, 1, 4, 1), kind="secret")
    table.do("feature.create", kind="trap", x=HALL[0] + 1, y=HALL[1], secret=True)
    table.do("feature.create", kind="chest", x=CRYPT[0], y=2.5)
    table.do("light.create", x=CRYPT[0], y=CRYPT[1], bright=3, dim=6)
    assert render(table, "drawers/text_map", table.player) == before

    said = listed(table)
    assert buttons(said["Secret door"])[-2:] == ["Reveal", "Open"]
    assert "for you alone" in words(said["Trap"])
    assert "never seen" in words(said["Chest"])
