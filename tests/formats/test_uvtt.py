"""Universal VTT files, as exporters and converters really write them."""

import base64
import json
import re

import pytest

from app.formats.uvtt import read_map_file
from app.world.refusal import Invalid
from app.world.scene import Doorway
from app.world.text import Text
from tests.helpers.data.pictures import (
    UNIVERSAL_VTT_WALLS,
    plain,
    points,
    quartered,
    saved,
    universal_vtt,
)

TEXT = universal_vtt().decode()
ORIGIN = {"map_origin": {"x": 2, "y": 1}}
JPEG = saved(quartered((160, 80)), "JPEG")

SPELLINGS = {
    "as-exported": universal_vtt(),
    "byte-order-mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "windows-1252": TEXT.replace('"format"', '"créé"').encode("cp1252"),
    "in-quotes": re.sub(r": ([\d.]+|true|false)", r': "\1"', TEXT).encode(),
    "jpeg": universal_vtt(image=base64.b64encode(JPEG).decode()),
    "data-url": universal_vtt(image="data:image/jpeg;base64," + base64.encodebytes(JPEG).decode()),
    "unpadded": universal_vtt(image=base64.urlsafe_b64encode(JPEG).decode().rstrip("=")),
    "no-extras": universal_vtt(format=None, lights=None),
    "no-size": universal_vtt(resolution={**ORIGIN, "pixels_per_grid": 20, "map_size": None}),
    "no-height": universal_vtt(resolution={**ORIGIN, "map_size": {"x": 8}}),
}


@pytest.mark.parametrize("file", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_map(file):
    map_file = read_map_file(file)
    assert (map_file.size, map_file.picture.size, map_file.warnings) == ((8, 4), (2048, 1024), ())
    assert [list(wall) for wall in map_file.walls] == UNIVERSAL_VTT_WALLS
    assert map_file.doors == (Doorway(ends=(2, 3, 3, 3)), Doorway(ends=(5, 3, 6, 3), open=True))


def test_a_path_is_never_opened(tmp_path):
    (tmp_path / "cellar.png").write_bytes(plain())
    for image in (str(tmp_path / "cellar.png"), "C:\\Cartes\\Forêt.jpg", "maps/cellar", "", None):
        map_file = read_map_file(universal_vtt(image=image))
        assert (map_file.picture, map_file.size, len(map_file.walls)) == (None, (8, 4), 6)
        assert [warning.key for warning in map_file.warnings] == ["import.no-picture"]


def test_what_is_missing_is_made_up_for_and_owned_up_to():
    map_file = read_map_file(
        universal_vtt(resolution=None, line_of_sight=None, portals=[{"closed": True}])
    )
    assert map_file.size == pytest.approx((160 / 70, 80 / 70), abs=1e-4)
    assert [warning.key for warning in map_file.warnings] == ["import.no-grid", "import.lost-doors"]
    walls_alone = json.dumps({"line_of_sight": [points((1, 1), (5.5, 3))]}).encode()
    assert read_map_file(walls_alone).size == (6, 3)


REFUSED = {
    "empty": (b"", "file.empty"),
    "svg": (b"<svg/>", "picture.svg"),
    "zip": (b"PK\x03\x04\xff\xfe", "map.unknown"),
    "other-json": (b'{"name": "A scene", "walls": []}', "map.unknown"),
    "deep": (b'{"image":' + b"[" * 100_000, "map.unknown"),
    "cut-short": (universal_vtt()[:-40], "map.truncated"),
    "nothing": (b'{"portals": []}', "map.empty"),
    "words": (universal_vtt(line_of_sight=[points((1, 1), ("left", 2))]), "map.bad-value"),
    "nan": (universal_vtt(line_of_sight=[points((1, 1), (float("nan"), 2))]), "map.bad-value"),
    "far": (universal_vtt(line_of_sight=[points((3, 2), (1e300, 2))]), "map.bad-value"),
    "vast": (universal_vtt(resolution={"map_size": {"x": 501, "y": 4}}), "map.bad-size"),
    "half-a-picture": (
        universal_vtt(image=base64.b64encode(JPEG[:700]).decode()),
        "picture.truncated",
    ),
}


@pytest.mark.parametrize(("file", "code"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(file, code):
    with pytest.raises(Invalid) as refused:
        read_map_file(file)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("width", "closed", "kind", "is_open"),
    [(0.777, False, "window", False), (1, False, "door", True), (0.777, True, "door", False)],
)
def test_a_narrow_opening_that_lets_light_through_is_a_window(width, closed, kind, is_open):
    portal = {"bounds": points((4, 3), (4, 3 + width)), "closed": closed}
    [door] = read_map_file(universal_vtt(portals=[portal])).doors
    assert (door.kind, door.open) == (kind, is_open)


def test_lights_become_lamps_and_a_bad_one_refuses_nothing():
    here, elsewhere = points((5, 3), (50, 3))
    lights = [
        {"position": here, "range": "9.900001", "color": "ffeccd8b"},
        {"position": here, "range": 1e6, "intensity": 0},
        {"position": elsewhere, "range": 5},
        {"position": here, "range": "far"},
        None,
    ]
    map_file = read_map_file(universal_vtt(lights=lights))
    lamps = [(lamp.x, lamp.y, *lamp.radii, lamp.lit) for lamp in map_file.lamps]
    assert lamps == [(3, 2, 4.95, 9.9, True), (3, 2, 250, 500, False)]
    assert map_file.warnings == (Text("import.lost-lights", n=2),)


def test_of_too_many_lights_the_largest_are_kept():
    lights = [{"position": points((5, 3))[0], "range": far} for far in range(1, 204)]
    map_file = read_map_file(universal_vtt(lights=lights))
    assert sorted(lamp.dim for lamp in map_file.lamps) == list(range(4, 204))
    assert map_file.warnings == (Text("import.spare-lights", n=3, limit=200),)


@pytest.mark.parametrize(
    ("ambient", "is_dark"),
    [("ffffffff", False), ("ffc8c8ff", False), ("FF202040", True), ("#000000", True), (7, False)],
)
def test_a_map_is_dark_if_its_daylight_is_low_and_it_has_a_lamp(ambient, is_dark):
    environment = {"baked_lighting": True, "ambient_light": ambient}
    assert read_map_file(universal_vtt(environment=environment)).dark == is_dark
    assert not read_map_file(universal_vtt(environment=environment, lights=[])).dark
