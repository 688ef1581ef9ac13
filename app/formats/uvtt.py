"""Universal VTT: a map's picture, grid, walls, doors and lamps, as map makers export them."""

import base64
import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from app.formats.pictures.encoding import Picture, is_picture, is_svg, read_map
from app.world import limits
from app.world.geometry.libraries import shapely
from app.world.refusal import Invalid
from app.world.scene import LARGEST_SCENE, Coordinate, DoorKind, Doorway, Lamp, Segment
from app.world.text import Text

USUAL_PIXELS_A_SQUARE = 70
LONGEST_PATH = 4096
NARROWEST_DOOR = 0.9
"""In squares. Dungeondraft's windows are about 0.77 wide, and its doors 1 or more."""
DUSK = 0.5
"""An ambient light with less than this share of white's brightness is darkness."""


@dataclass(frozen=True, slots=True)
class MapFile:
    """Lengths are in squares, from the picture's top left corner."""

    picture: Picture | None
    size: tuple[float, float] | None = None
    """None for a plain picture, which says nothing of its grid."""
    walls: tuple[Segment, ...] = ()
    doors: tuple[Doorway, ...] = ()
    warnings: tuple[Text, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    dark: bool = False
    """Its maker has turned the daylight down, and lit it with lamps."""

    @property
    def windows(self) -> int:
        return sum(door.kind is DoorKind.WINDOW for door in self.doors)


class _Part(BaseModel):
    """Unknown keys are ignored, numbers may be in quotes, and null is as good as missing."""

    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value not in (None, "")}


class _Point(_Part):
    x: Coordinate
    y: Coordinate


class _Pair(_Part):
    x: Coordinate = 0
    y: Coordinate = 0


class _Resolution(_Part):
    map_origin: _Pair = Field(default_factory=_Pair)
    map_size: _Pair = Field(default_factory=_Pair)
    pixels_per_grid: Annotated[float, Field(ge=0, le=100_000)] = 0


class _Portal(_Part):
    bounds: tuple[_Point, ...] = ()
    closed: bool = True


class _Light(_Part):
    position: _Point
    range: Annotated[float, Field(gt=0)]
    intensity: float = 1


class _File(_Part):
    resolution: _Resolution = Field(default_factory=_Resolution)
    line_of_sight: tuple[tuple[_Point, ...], ...] = ()
    objects_line_of_sight: tuple[tuple[_Point, ...], ...] = ()
    portals: tuple[_Portal, ...] = ()
    lights: Any = ()
    environment: Any = None
    """A map is of use without these two, so nothing in them refuses it."""
    image: str = ""

    def segment(self, start: _Point, end: _Point) -> Segment:
        origin = self.resolution.map_origin
        lengths = start.x - origin.x, start.y - origin.y, end.x - origin.x, end.y - origin.y
        x, y, u, v = (round(length, 9) for length in lengths)
        return x, y, u, v

    @property
    def walls(self) -> Iterator[Segment]:
        for points in (*self.line_of_sight, *map(_closed, self.objects_line_of_sight)):
            yield from (self.segment(start, end) for start, end in pairwise(points))

    @property
    def doors(self) -> Iterator[Doorway]:
        for portal in self.portals:
            if portal.bounds and portal.bounds[0] != portal.bounds[-1]:
                yield _doorway(self.segment(portal.bounds[0], portal.bounds[-1]), portal.closed)

    @property
    def lamps(self) -> Iterator[Lamp | None]:
        """None for one that cannot be read."""
        for given in self.lights if isinstance(self.lights, list) else ():
            try:
                light = _Light.model_validate(given)
                x, y, *_ = self.segment(light.position, light.position)
                reach = max(0.01, min(round(light.range, 2), LARGEST_SCENE))
                yield Lamp(x=x, y=y, dim=reach, lit=light.intensity > 0)
            except ValidationError:
                yield None

    @property
    def is_dark(self) -> bool:
        """`ambient_light` is AARRGGBB, or RRGGBB."""
        colour = self.environment.get("ambient_light") if isinstance(self.environment, dict) else ""
        found = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", str(colour).strip().lower())
        red, green, blue = bytes.fromhex(found[1] if found else "ffffff")
        return 0.299 * red + 0.587 * green + 0.114 * blue < DUSK * 255


def read_map_file(file: bytes) -> MapFile:
    """From a Universal VTT file or a plain picture. Raises `Invalid`."""
    if not file or is_picture(file) or is_svg(file):
        return MapFile(read_map(file))
    parsed = _parse(file)
    picture, walls, doors = _picture(parsed.image), list(parsed.walls), list(parsed.doors)
    size, is_guessed = _size(parsed.resolution, picture, walls + [door.ends for door in doors])
    area = shapely.box(0, 0, *size)

    def is_on_the_map(ends: Segment) -> bool:
        return area.intersects(shapely.MultiPoint((ends[:2], ends[2:])).convex_hull)

    lost, found = len(parsed.portals) - len(doors), list(parsed.lamps)
    lamps = [lamp for lamp in found if lamp and 0 <= lamp.x <= size[0] and 0 <= lamp.y <= size[1]]
    unread, spare = sum(lamp is None for lamp in found), len(lamps) - limits.LIGHTS
    if spare > 0:
        lamps = sorted(lamps, key=lambda lamp: lamp.radii, reverse=True)[: limits.LIGHTS]
    warnings = {
        Text("import.no-picture"): picture is None,
        Text("import.no-grid"): is_guessed,
        Text("import.lost-doors", n=lost): lost > 0,
        Text("import.lost-lights", n=unread): unread > 0,
        Text("import.spare-lights", n=spare, limit=limits.LIGHTS): spare > 0,
    }
    return MapFile(
        picture,
        size,
        tuple(filter(is_on_the_map, walls)),
        tuple(door for door in doors if is_on_the_map(door.ends)),
        tuple(warning for warning, applies in warnings.items() if applies),
        tuple(lamps),
        dark=parsed.is_dark and any(lamp.lit for lamp in lamps),
    )


def _doorway(ends: Segment, is_closed: bool) -> Doorway:
    """What is not closed is a window to Dungeondraft, and an open door to Arkenforge."""
    if not is_closed and math.dist(ends[:2], ends[2:]) < NARROWEST_DOOR:
        return Doorway(ends=ends, kind=DoorKind.WINDOW)
    return Doorway(ends=ends, open=not is_closed)


def _parse(file: bytes) -> _File:
    text = file.decode(json.detect_encoding(file), errors="replace").rstrip("\0\x1a")
    if not re.match(r"\s*\{", text):
        raise Invalid("map.unknown")
    try:
        parsed = _File.model_validate(json.loads(text, strict=False))
    except json.JSONDecodeError as error:
        raise Invalid("map.truncated", line=str(error.lineno)) from None
    except ValidationError as error:
        where = ".".join(map(str, error.errors(include_input=False)[0]["loc"]))
        raise Invalid("map.bad-value", where=where) from None
    except (RecursionError, ValueError):
        raise Invalid("map.unknown") from None
    if parsed.model_fields_set <= {"lights", "environment"}:
        raise Invalid("map.unknown")
    return parsed


def _closed(outline: tuple[_Point, ...]) -> tuple[_Point, ...]:
    return (*outline, outline[0]) if len(outline) > 2 and outline[0] != outline[-1] else outline


def _picture(image: str) -> Picture | None:
    """Some converters leave a file's path here. It is never opened."""
    encoded = image.partition(",")[2] if image.startswith("data:") else image
    file = b""
    with suppress(ValueError):
        file = base64.urlsafe_b64decode(encoded + "==")
    if len(image) <= LONGEST_PATH and not is_picture(file):
        return None
    if not file:
        raise Invalid("picture.truncated")
    return read_map(file)


def _size(
    resolution: _Resolution, picture: Picture | None, segments: list[Segment]
) -> tuple[tuple[float, float], bool]:
    """In squares, from the best that the file has to offer; and whether that was a guess."""
    width, height = resolution.map_size.x, resolution.map_size.y
    is_guessed = False
    if not (width and height) and picture:
        across, down = picture.original_size
        known = across / width if width else down / height if height else resolution.pixels_per_grid
        square, is_guessed = known or USUAL_PIXELS_A_SQUARE, not known
        width, height = round(across / square, 4), round(down / square, 4)
    elif not (width and height):
        if not segments:
            raise Invalid("map.empty")
        width = width or math.ceil(max(1, *(x for ends in segments for x in ends[::2])))
        height = height or math.ceil(max(1, *(y for ends in segments for y in ends[1::2])))
    if not (min(width, height) >= 1 and max(width, height) <= LARGEST_SCENE):
        raise Invalid("map.bad-size", size=f"{width:g} × {height:g}", limit=LARGEST_SCENE)
    return (width, height), is_guessed
