"""The GM's lamps, and the lights that characters have without a torch."""

import pytest

from app.world import limits
from tests.helpers.memory.table import refused
from tests.helpers.memory.two_rooms import TwoRooms

CORNER = (8.5, 7.5)
"""In the hall, 5.8 squares from its hero."""


@pytest.fixture
def rooms():
    rooms = TwoRooms(dark=True)
    rooms.move(rooms.ghoul, CORNER)
    return rooms


def place(rooms, **fields):
    rooms.do("light.create", **({"x": 8, "y": 7} | fields))
    return rooms.campaign.lights[max(rooms.campaign.lights)]


def sees_the_ghoul(rooms):
    return rooms.ghoul in rooms.known.placed


@pytest.mark.parametrize(
    ("given", "radii"),
    [
        ({}, (4, 8)),
        ({"bright": 3}, (3, 6)),
        ({"dim": 5}, (2.5, 5)),
        ({"bright": 3, "dim": 1}, (3, 3)),
        ({"bright": 0, "dim": 2}, (0, 2)),
        ({"bright": 400}, (400, 500)),
    ],
)
def test_one_radius_follows_from_the_other(rooms, given, radii):
    lamp = place(rooms, **given)
    assert (lamp.bright, lamp.dim) == radii


def test_a_lamp_shows_who_stands_in_its_light_and_is_itself_never_sent(rooms):
    assert not sees_the_ghoul(rooms)
    lamp = place(rooms, bright=1, dim=2).id
    assert sees_the_ghoul(rooms) and not rooms.known.lights
    assert not rooms.told(seat=rooms.player)
    for change in ({"lit": False}, {"x": 2}, {"bright": 0.1, "dim": 0.2}):
        rooms.do("light.edit", light=lamp, **change)
        assert not sees_the_ghoul(rooms)
        rooms.do("journal.undo")
        assert sees_the_ghoul(rooms)
    rooms.do("light.delete", light=lamp)
    assert not sees_the_ghoul(rooms)


def test_what_is_refused(rooms):
    with refused("no-radius"):
        place(rooms, bright=0)
    with refused("gm-only"):
        place(rooms, by=rooms.player)
    rooms.do("scene.create", name="Nave", lights=[{"x": 1, "y": 1}] * limits.LIGHTS)
    with refused("too-many-lights"):
        place(rooms, scene=max(rooms.campaign.scenes))


def test_lamps_are_rescaled_copied_and_binned_with_their_scene(rooms):
    picture, lights = f"map-{'0' * 32}-1000x500", [{"x": 2, "y": 3, "bright": 1}]
    rooms.do("scene.create", name="Nave", picture=picture, width=10, lights=lights)
    nave = max(rooms.campaign.scenes)
    rooms.do("scene.edit", scene=nave, width=20)
    rooms.do("scene.copy", scene=nave)
    lamps = list(rooms.campaign.lights.values())
    assert [(each.x, each.y, each.bright, each.dim) for each in lamps] == [(4, 6, 2, 4)] * 2
    rooms.do("scene.delete", scene=nave)
    assert list(rooms.campaign.lights.values()) == lamps[1:]
    rooms.do("bin.restore", scrap=max(rooms.campaign.scraps))
    assert sorted(rooms.campaign.lights) == [each.id for each in lamps]


@pytest.mark.parametrize(
    ("who", "field", "too_little", "enough"),
    [("hero", "darkvision", 5, 6), ("hero", "glow", 2.5, 3), ("ghoul", "glow", 0, 1)],
)
def test_the_gm_alone_gives_darkvision_and_a_light_with_no_end(
    rooms, who, field, too_little, enough
):
    with refused("gm-only"):
        rooms.do("character.edit", character=rooms.hero, field=field, value=9, by=rooms.player)
    for value in (too_little, enough):
        rooms.do("character.edit", character=getattr(rooms, who), field=field, value=value)
        assert sees_the_ghoul(rooms) == (value == enough)
