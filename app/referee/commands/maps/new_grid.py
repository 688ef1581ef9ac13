"""Putting tokens back on the squares, or the hexagons, of a grid that has changed under them."""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain

from app.rules.draft import Draft
from app.rules.shared.sight import is_unseen
from app.world.geometry.layouts import GridGeometry
from app.world.geometry.libraries import np
from app.world.queries.features import features_on
from app.world.scene import Point, Token, on_scene


def put_on_squares(draft: Draft, scene: str) -> None:
    """Each takes the nearest free one on its side of the walls. In a full room, it shares one.

    Stairs, traps and chests take the nearest too.
    """
    campaign = draft.campaign
    geometry = campaign.geometry_of(campaign.scenes[scene])
    if not isinstance(geometry, GridGeometry):
        return

    def precedence(token: Token) -> tuple[bool, bool, float, str]:
        """Nobody gives way to someone unseen, which would show where that one stands."""
        one = campaign.characters[token.character]
        shift = math.dist(token.point, geometry.snap(token.point, token.size))
        return bool(one.shelf) or is_unseen(campaign, one), not one.is_hero, shift, token.id

    @cache
    def steps_from(point: Point, size: float) -> list[Point]:
        return _steps_from(geometry, point, size)

    taken: set[Point] = set()
    for token in sorted(on_scene(campaign.tokens, geometry.scene), key=precedence):
        options = (token.but(x=x, y=y) for x, y in _outwards(token.point, token.size, steps_from))
        nearest = next(options, token)
        free = (
            each for each in chain([nearest], options) if taken.isdisjoint(geometry.covered(each))
        )
        placed = next(free, nearest)
        taken |= geometry.covered(placed)
        if placed != token:
            draft.put(placed)
    for feature in features_on(campaign, scene):
        x, y = next(_outwards(feature.point, 1, steps_from), feature.point)
        if (x, y) != feature.point:
            draft.put(feature.but(x=x, y=y))


def _outwards(
    start: Point, size: float, steps_from: Callable[[Point, float], list[Point]]
) -> Iterator[Point]:
    """The spots that a token could walk to, the nearest first."""
    found: set[Point] = set()
    queue: list[tuple[float, Point]] = []
    here = start
    while True:
        for spot in set(steps_from(here, size)) - found:
            found.add(spot)
            heapq.heappush(queue, (math.dist(start, spot), spot))
        if not queue:
            return
        _, here = heapq.heappop(queue)
        yield here


def _steps_from(geometry: GridGeometry, point: Point, size: float) -> list[Point]:
    """The nearest spot and its neighbours, less those behind a wall or over the map's edge."""
    lattice = geometry.lattice(point, size)
    around = lattice.points(np.array(((0, 0), *lattice.moves))).tolist()
    spots = (geometry.snap((x, y), size) for x, y in around)
    return [
        spot
        for spot in spots
        if (geometry.holds(spot) or not geometry.holds(point))
        and not geometry.obstacles.stand_between(point, spot)
    ]
