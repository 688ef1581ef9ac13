"""A scene's own fields: its layout, its picture and its scale."""

import math
from typing import Annotated

from pydantic import Field

from app.referee.commands.maps.new_grid import put_on_squares
from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.features.arriving import start_from_the_entrance
from app.rules.game import game_of
from app.rules.proposal import label_of
from app.world.entity import Id, Title
from app.world.geometry.fog import Canvas
from app.world.geometry.hexagons import RADIUS, with_hexagon
from app.world.line import Line, Style
from app.world.picture import MapPicture, size_of
from app.world.queries.features import features_on
from app.world.refusal import Conflict, Invalid
from app.world.scene import (
    LARGEST_SCENE,
    Extent,
    Hexagons,
    Layout,
    Metres,
    Point,
    Range,
    RevealedArea,
    Scene,
    on_scene,
)
from app.world.text import Text


class EditScene(Command):
    """Changes the fields given of a scene. They mean what they do in `scene.create`.

    Over a picture, a new `width` resizes the squares and `height` follows. A new picture, or
    without one a new size, puts all the fog back. When the squares change, each token takes the
    nearest free one on its side of the walls.
    """

    type = "scene.edit"

    scene: Id = ""
    name: Title | None = None
    weather: Id | None = None
    """One of the game's, or `""`."""
    layout: Layout | None = None
    hexagons: Hexagons | None = None
    talk: bool | None = None
    picture: MapPicture | None = None
    width: Extent | None = None
    height: Extent | None = None
    grid_lines: bool | None = None
    metres: Metres | None = None
    fog: bool | None = None
    """What was revealed is kept while it is off."""
    sight: bool | None = None
    dark: bool | None = None
    """Turning `sight` off ends it."""
    sight_range: Range | None = None
    """How far the heroes see. 0 is as far as the walls allow."""

    def run(self, draft: Draft) -> None:
        before = working_on(draft, self.scene)
        if self.weather not in (None, before.weather):
            label = label_of(game_of(draft).map.weathers, self.weather or "", "weather")
            draft.note(Text("scene.weather-set", weather=label), icon="wave")
        scene = before.but(**self.model_dump(exclude={"override", "scene"}, exclude_none=True))
        if scene.picture and scene.picture == before.picture:
            scene = scene.but(width=before.width, height=before.height)
            if self.width not in (None, before.width):
                scene = _rescaled(draft, scene, (self.width or 1) / before.width, "width")
        elif scene.picture:
            scene = fitted(scene)
        if (scene.picture, Canvas.of(scene).size) != (before.picture, Canvas.of(before).size):
            _reset_fog(draft, scene)
        if self.dark:
            scene = scene.but(sight=True)
        if (self.sight or self.dark) and self.fog is None:
            scene = scene.but(fog=True)
        draft.put(scene.but(dark=scene.dark and scene.sight))
        if scene.id == draft.campaign.setup.scene and not before.has_sight:
            start_from_the_entrance(draft)
        if _has_new_grid(before, scene):
            put_on_squares(draft, scene.id)
        draft.say(Line(Text("scene.edited", name=scene.name), Style.QUIET))


class AlignGrid(Command):
    """Fits the grid to a block of squares marked on the picture by two opposite corners.

    In the `hex` layout they are opposite corners of one hexagon, whose slant says whether it is
    pointed or flat. All that is on the scene stays on its spot of the picture, and each token
    takes the nearest free square on its side of the walls.
    """

    type = "scene.align"

    scene: Id = ""
    corner: Point
    opposite: Point
    squares: Annotated[int, Field(ge=1, le=LARGEST_SCENE)] = 3
    """Along the block's longer side. Hexagons ignore it."""

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        if not scene.picture:
            raise Conflict("no-picture")
        align = self._on_hexagons if scene.layout is Layout.HEX else self._on_squares
        draft.put(align(draft, scene))
        put_on_squares(draft, scene.id)
        log_quietly(draft, Text("scene.aligned", name=scene.name))

    def _on_hexagons(self, draft: Draft, scene: Scene) -> Scene:
        (x, y), (u, v) = self.corner, self.opposite
        factor = 2 * RADIUS / max(math.dist(self.corner, self.opposite), 1e-9)
        scene = _rescaled(draft, scene, factor, "opposite")
        return with_hexagon(scene, (x * factor, y * factor), (u * factor, v * factor))

    def _on_squares(self, draft: Draft, scene: Scene) -> Scene:
        side = max(abs(one - other) for one, other in zip(self.corner, self.opposite, strict=True))
        factor = self.squares / max(side, 1e-9)
        scene = _rescaled(draft, scene, factor, "squares")
        offset = tuple(round(length * factor % 1, 4) % 1 for length in self.corner)
        return scene.but(layout=Layout.GRID, offset=offset)


class SetScale(Command):
    """Sets a scene's scale, from how many metres lie between two points."""

    type = "scene.scale"

    scene: Id = ""
    start: Point
    end: Point
    metres: Metres

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        metres = round(self.metres / max(math.dist(self.start, self.end), 1e-9), 6)
        if not 0.01 <= metres <= 100_000:
            raise Invalid("bad-scale", field="metres")
        draft.put(scene.but(metres=metres))
        log_quietly(draft, Text("scene.scaled", name=scene.name))


def fitted(scene: Scene) -> Scene:
    """With the shape of its picture, and its own width unless that would make it too tall."""
    width, height = size_of(scene.picture)
    square = max(width / scene.width, height / LARGEST_SCENE)
    return scene.but(width=round(width / square, 4), height=round(height / square, 4))


def _has_new_grid(before: Scene, scene: Scene) -> bool:
    is_turned = scene.layout is Layout.HEX and scene.hexagons != before.hexagons
    is_resized = bool(scene.picture) and scene.width != before.width
    return scene.layout != before.layout or is_turned or is_resized


def _rescaled(draft: Draft, scene: Scene, factor: float, field: str) -> Scene:
    """Squares change size, and everything stays on the same spot of the picture."""
    if not 1 <= max(scene.width, scene.height) * factor <= LARGEST_SCENE:
        code = "bad-hexagons" if scene.layout is Layout.HEX else "bad-grid"
        raise Invalid(code, field=field, limit=LARGEST_SCENE)

    def scaled(*lengths: float) -> tuple[float, ...]:
        return tuple(round(max(-9999, min(9999, each * factor)), 4) for each in lengths)

    campaign = draft.campaign
    for token in on_scene(campaign.tokens, scene):
        x, y = scaled(*token.point)
        draft.put(token.but(x=x, y=y))
    for feature in features_on(campaign, scene.id):
        draft.put(feature.scaled(factor, *scaled(*feature.middle)))
    for zone in on_scene(campaign.zones, scene):
        draft.put(zone.but(outline=tuple(scaled(*point) for point in zone.outline)))
    for drawing in on_scene(campaign.drawings, scene):
        draft.put(drawing.but(points=tuple(scaled(*point) for point in drawing.points)))
    for door in on_scene(campaign.doors, scene):
        draft.put(door.but(ends=scaled(*door.ends)))
    for light in on_scene(campaign.lights, scene):
        x, y = scaled(*light.point)
        bright, dim = (min(each, LARGEST_SCENE) for each in scaled(light.bright, light.dim))
        draft.put(light.but(x=x, y=y, bright=bright, dim=dim))
    for walls in on_scene(campaign.walls, scene):
        draft.put(walls.but(segments={key: scaled(*ends) for key, ends in walls.segments.items()}))
    width, height = scaled(scene.width, scene.height)
    return scene.but(width=max(width, 1e-4), height=max(height, 1e-4), offset=(0, 0))


def _reset_fog(draft: Draft, scene: Scene) -> None:
    """The old cells no longer fit. A new row makes an undo of this take later reveals with it."""
    draft.remove(*on_scene(draft.campaign.fogs, scene))
    draft.put(RevealedArea(id=draft.new_id(), scene=scene.id))


COMMANDS = (EditScene, AlignGrid, SetScale)
