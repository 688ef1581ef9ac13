"""Line of sight and the fog's cells, against Shapely's own answers."""

import random

import numpy as np
import pytest
import shapely

from app.world.geometry.fog import Canvas, FogMask
from app.world.geometry.obstacles import OVERLAP, Obstacles
from app.world.geometry.sight import look_around
from app.world.scene import Scene, Walls


def walled(segments):
    return Obstacles(
        Walls(id="w", scene="s", segments=dict(zip(map(str, range(999)), segments, strict=False)))
    )


def mask(width=20, height=20, revealed=None, **fields):
    return FogMask(
        Canvas.of(Scene(id="s", name="S", width=width, height=height, **fields)), revealed or {}
    )


@pytest.mark.parametrize("seed", range(5))
def test_a_point_is_seen_when_no_wall_crosses_the_line_to_it(seed):
    draw = random.Random(seed).uniform
    corners = [(draw(0, 20), draw(0, 20)) for _ in range(40)]
    segments = [(x, y, x + draw(-3, 3), y + draw(-3, 3)) for x, y in corners]
    eye, points = (
        (draw(5, 15), draw(5, 15)),
        np.array([(draw(0, 20), draw(0, 20)) for _ in range(2000)]),
    )
    walls = shapely.MultiLineString([(s[:2], s[2:]) for s in segments])
    lines = shapely.linestrings([(eye, point) for point in points])
    seen = look_around(eye, walled(segments), 99).sees(*points.T)
    # Between two rays, the fan and the exact answer may differ.
    grazing = shapely.distance(lines, walls.boundary) < 0.05 + OVERLAP
    grazing |= shapely.distance(shapely.points(points), walls) < 0.05
    assert (seen == ~shapely.intersects(lines, walls))[~grazing].all()
    assert 20 < seen.sum() < 1980 and grazing.mean() < 0.7


def revealed_by(rays):
    cells = np.zeros_like(mask().cells)
    mask().canvas.mark_seen(cells, ~cells, rays)
    return mask().with_walls(cells)


def test_a_closed_room_shows_its_walls_and_nothing_of_the_next():
    room = walled([(4, 4, 8, 4), (8, 4, 8, 8), (8, 8, 4, 8), (4, 8, 4, 4)])
    for eye in ((6, 6), (4.5, 4.5), (7.99, 4.01)):
        rows, columns = np.nonzero(revealed_by(look_around(eye, room, 99)))
        assert (rows.min(), rows.max(), columns.min(), columns.max()) == (31, 64, 31, 64)
        assert len(rows) > 0.98 * 34 * 34


def test_sight_has_a_range():
    cells = revealed_by(look_around((10, 10), Obstacles(), 4))
    assert np.pi * 4**2 < cells.sum() / 64 < np.pi * 4.25**2


def test_masks_hold_the_cells_whatever_the_pictures_shape():
    fields = {"width": 13, "height": 7, "picture": f"map-{'0' * 32}-1301x700"}
    blank = mask(**fields)
    cells = np.random.default_rng(0).random(blank.cells.shape) < 0.5
    stored = mask(revealed=blank.masks(cells), **fields)
    assert np.array_equal(stored.cells, cells)
    xs, ys = np.random.default_rng(1).random((2, 200)) * [[15], [9]] - 1
    on_scene = (xs >= 0) & (xs <= 13) & (ys >= 0) & (ys <= 7)
    assert [not stored.covers(point) for point in zip(xs, ys, strict=True)] == [
        *stored.shows(xs, ys)
    ]
    assert not stored.shows(xs, ys)[~on_scene].any()
    assert stored.masks(np.zeros_like(cells)) == {}
