"""What the party sees now: all that one of its heroes has in view and, in the dark, that is lit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.cached import cached_property
from app.world.caching.memo import by_identity
from app.world.geometry.fog import Canvas, CellSelection
from app.world.geometry.libraries import Flags, Floats, Shape, np, shapely
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.sight import FieldOfView, look_around
from app.world.scene import Point, Segment, Token

TOUCH = 1.5
"""In squares. A hero in the dark learns the ground this near, though not who stands on it."""
BODY = 0.15
"""From a small token's middle. Enough to be seen past the edge of a doorway."""
DOOR_FACE = 0.1
"""A closed door hides its own line, so it is looked for this far in front."""

THIN_SHADOWS = 24
"""That are drawn of what a hero has in view. A field of pebbles casts thousands."""


@dataclass(frozen=True)
class Viewpoint:
    """Where the rays from a point reach. Nothing is worked out until it is asked for."""

    point: Point
    far: float
    obstacles: Obstacles = field(compare=False)
    canvas: Canvas = field(compare=False)
    _areas: dict[tuple[float, int], Shape] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def rays(self) -> FieldOfView:
        return look_around(self.point, self.obstacles, self.far)

    @cached_property
    def cells(self) -> CellSelection:
        return self.canvas.where(self.rays.bounds, lambda xs, ys: self.rays.sees(xs, ys[:, None]))

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        (x, y), far = self.point, self.far
        return x - far, y - far, x + far, y + far

    def is_within(self, radius: float, xs: Floats, ys: Floats) -> Flags:
        near: Flags = np.hypot(xs - self.point[0], ys - self.point[1]) <= radius
        return near

    def area_within(self, radius: float, thin_shadows: int = 0) -> Shape:
        key = radius, thin_shadows
        if key not in self._areas:
            self._areas[key] = self.rays.rough_outline(*key)
        return self._areas[key]


@dataclass(frozen=True)
class Eye:
    view: Viewpoint
    darkvision: float


@dataclass(frozen=True)
class LightSource:
    view: Viewpoint
    """As far as its dim light goes."""
    bright: float


@dataclass(frozen=True, eq=False)
class PartySight:
    """It holds lights that the party does not see, so only its answers may go to a player."""

    canvas: Canvas
    obstacles: Obstacles
    dark: bool
    eyes: Mapping[str, Eye]
    """By hero."""
    lights: Mapping[str, LightSource]
    """By lamp, or by bearer. There are none unless it is dark."""

    def moved(self, character: str, to: Point) -> PartySight:
        """As it would be with that character, and its torch, somewhere else."""
        eyes, lights = dict(self.eyes), dict(self.lights)
        if eye := eyes.get(character):
            eyes[character] = replace(eye, view=replace(eye.view, point=to))
        if torch := lights.get(character):
            lights[character] = replace(torch, view=replace(torch.view, point=to))
        return replace(self, eyes=eyes, lights=lights)

    def sees(self, points: Floats, by_touch: bool = False) -> Flags:
        """One point in each row."""
        xs, ys = points.reshape(-1, 2).T
        seen, in_view = np.zeros((2, len(xs)), dtype=bool)
        for eye in self.eyes.values():
            its_own = eye.view.rays.sees(xs, ys)
            in_view |= its_own
            seen |= its_own & eye.view.is_within(max(eye.darkvision, TOUCH * by_touch), xs, ys)
        if not self.dark:
            return np.asarray(in_view)
        for light in self.lights.values():
            if not (unlit := np.flatnonzero(in_view & ~seen)).size:
                break
            near = unlit[light.view.is_within(light.view.far, xs[unlit], ys[unlit])]
            if near.size:
                seen[near] = light.view.rays.sees(xs[near], ys[near])
        return np.asarray(seen)

    def sees_point(self, point: Point) -> bool:
        return bool(self.sees(np.array(point, dtype=float))[0])

    def seen_spots(self, tokens: Sequence[Token]) -> dict[str, list[Point]]:
        """By character, for those that it sees: which of five points of the token show."""
        middles = np.array([token.point for token in tokens], dtype=float).reshape(-1, 1, 2)
        radii = np.array([BODY + max(0, token.size - 1) * 0.4 for token in tokens])
        around = np.array(((0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)))
        points = middles + radii.reshape(-1, 1, 1) * around
        seen = self.sees(points).reshape(-1, len(around))
        found: dict[str, list[Point]] = {}
        for rank in np.flatnonzero(seen.any(1)).tolist():
            token, spots = tokens[rank], list(map(tuple, points[rank, seen[rank]].tolist()))
            if not seen[rank, 0]:  # Its edge may overlap a wall that it stands behind.
                spots = [at for at in spots if not self.obstacles.cross(token.point, at)]
            if spots:
                found[token.character] = spots
        return found

    def notices_door(self, ends: Segment) -> bool:
        start, span = np.array(ends[:2]), np.subtract(ends[2:], ends[:2])
        aside = span[::-1] * (1, -1) * DOOR_FACE / max(float(np.hypot(*span)), 1e-9)
        along = start + np.outer((0.2, 0.5, 0.8), span)
        return bool(self.sees(np.concatenate((along + aside, along - aside)), by_touch=True).any())

    def mark_new_ground(self, cells: Flags, among: Flags, earlier: PartySight | None) -> None:
        """Sets those that it makes known. What it has in common with `earlier` is left out."""
        eyes, lights = (set(earlier.eyes.values()), earlier.lights) if earlier else (set(), {})
        new_lights = [light for id, light in self.lights.items() if light != lights.get(id)]
        for eye in self.eyes.values():
            has_moved = eye not in eyes
            if has_moved:
                unlit = max(eye.darkvision, TOUCH) if self.dark else eye.view.far
                self.canvas.mark_seen(cells, among, eye.view.rays, unlit)
            shining = (each.view for each in (self.lights.values() if has_moved else new_lights))
            if near := [each for each in shining if _overlap(each.bounds, eye.view.rays.bounds)]:
                self.canvas.mark_seen(cells, among & _lit_by(near, cells), eye.view.rays)

    @cached_property
    def seen_area(self) -> Shape:
        if not self.dark:
            return self._in_view
        unlit = [
            eye.view.area_within(eye.darkvision) for eye in self.eyes.values() if eye.darkvision
        ]
        return self._in_view_of(lambda light: light.view.far, *unlit)

    @cached_property
    def bright_area(self) -> Shape:
        """The part of `seen_area` that is in bright light. By day, that is all of it."""
        return self._in_view_of(lambda light: light.bright) if self.dark else self._in_view

    @cached_property
    def _in_view(self) -> Shape:
        (width, height), (across, down) = self.canvas.size, self.canvas.density
        eyes = [eye.view.area_within(eye.view.far, THIN_SHADOWS) for eye in self.eyes.values()]
        return shapely.union_all(eyes) & shapely.box(0, 0, width / across, height / down)

    def _in_view_of(self, radius: Callable[[LightSource], float], *more: Shape) -> Shape:
        """What the lights reach within that radius. Only the party's own move at each step."""
        areas = {
            id: light.view.area_within(radius(light))
            for id, light in self._lights_that_show.items()
            if radius(light)
        }
        carried = [areas.pop(id) for id in self.eyes if id in areas]
        return shapely.union_all([_united(*areas.values()), *carried, *more]) & self._in_view

    @cached_property
    def _lights_that_show(self) -> dict[str, LightSource]:
        """Outlines are rough, so a light behind a wall would still leave a trace on them."""
        views = [eye.view.rays for eye in self.eyes.values()]
        near = {
            id: light
            for id, light in self.lights.items()
            if any(_overlap(light.view.bounds, view.bounds) for view in views)
        }
        return {id: light for id, light in near.items() if self._shows(light.view, views)}

    def _shows(self, light: Viewpoint, views: list[FieldOfView]) -> bool:
        def in_view(xs: Floats, ys: Floats) -> Flags:
            return np.asarray(np.any([view.sees(xs, ys) for view in views], axis=0))

        def lit_in_view(xs: Floats, ys: Floats) -> Flags:
            return light.rays.sees(xs, ys[:, None]) & in_view(xs, ys[:, None])

        if any(view.sees(*light.rays.samples).any() for view in views):
            return True
        pool = light.area_within(light.far) & self._in_view
        return not pool.is_empty and bool(self.canvas.where(pool.bounds, lit_in_view).chosen.any())


def _lit_by(lights: Iterable[Viewpoint], like: Flags) -> Flags:
    lit = np.zeros_like(like)
    for light in lights:
        lit[light.cells.window] |= light.cells.chosen
    return lit


@by_identity(16)
def _united(*areas: Shape) -> Shape:
    return shapely.union_all(areas)


def _overlap(one: Sequence[float], other: Sequence[float]) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
