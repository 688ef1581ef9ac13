"""A class of entity says who may see it, and has its place in `Campaign`."""

import subprocess
import sys

import pytest

from app.world.campaign import ENTITIES
from app.world.entity import Entity
from app.world.scene import Scene
from app.world.visibility import Everyone, WithScene


def test_an_entity_that_declares_no_visibility_is_refused():
    with pytest.raises(TypeError, match="Light must declare who may see it"):

        class Light(Entity):
            collection = "lights"


def test_a_new_collection_does_not_inherit_its_visibility():
    with pytest.raises(TypeError, match="Floor must declare who may see it"):

        class Floor(Scene):
            collection = "floors"


def test_a_visibility_that_names_a_missing_field_is_refused():
    with pytest.raises(TypeError, match="names no field: sceen"):

        class Light(Entity):
            collection = "lights"
            visibility = WithScene("sceen")

            scene: str


@pytest.mark.parametrize("name", ["lights", "scenes"])
def test_an_entity_that_campaign_does_not_hold_is_refused(name):
    with pytest.raises(TypeError, match="Light needs a field of `Campaign`"):

        class Light(Entity):
            collection = name
            visibility = Everyone()

    assert all(kind.collection == held for held, kind in ENTITIES.items())


@pytest.mark.parametrize(
    ("mistake", "module", "complaint"),
    [
        (
            "class Light(Entity): collection = 'lights'; visibility = Everyone()",
            "app.world.campaign",
            "Light needs a field of `Campaign`",
        ),
        (
            "Zone.visibility = Filtered(by='known_lights')",
            "app.referee.view.seat_view",
            "Zone names no filter: known_lights",
        ),
    ],
)
def test_an_earlier_mistake_stops_the_import(mistake, module, complaint):
    program = f"""
from app.world.entity import Entity
from app.world.scene import Zone
from app.world.visibility import Everyone, Filtered
{mistake}
import {module}
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert complaint in ran.stderr.splitlines()[-1]
