"""The outlines of light are short, round, and where the light is."""

import cmath
import math
import random
import re

import pytest
import shapely

from app.web.board.light.outlines import GRAINS, outline

NUMBERS = {"M": 2, "l": 2, "h": 1, "v": 1, "a": 7}


def along_an_arc(start, end, radius, is_large, clockwise):
    """The SVG standard's conversion from ends to a centre."""
    half, turn = (end - start) / 2, 1 if clockwise else -1
    aside = math.sqrt(max(0, radius**2 / abs(half) ** 2 - 1))
    centre = start + half + 1j * half * aside * (-turn if is_large else turn)
    angle = abs(cmath.phase((end - centre) / (start - centre)))
    angle = turn * (math.tau - angle if is_large else angle)
    return [centre + (start - centre) * cmath.exp(1j * angle * n / 96) for n in range(1, 97)]


def filled(path):
    """What a browser would fill, in squares."""
    area = shapely.Polygon()
    for ring in path.split("z")[:-1]:
        points = [0]
        for command, text in re.findall(r"([Mlhva])([^Mlhva]+)", ring):
            numbers = iter(map(int, re.findall(r"-?\d+", text)))
            for given in zip(*[numbers] * NUMBERS[command], strict=True):
                step = {"h": given[0], "v": given[0] * 1j}.get(command) or complex(*given[-2:])
                end = points[-1] + step
                is_arc = command == "a"
                points += along_an_arc(points[-1], end, given[0], *given[3:5]) if is_arc else [end]
        corners = [(point.real / GRAINS, point.imag / GRAINS) for point in points[1:]]
        area ^= shapely.Polygon(corners).buffer(0)
    return area


def discs(seed, count):
    luck = random.Random(seed)
    middles = (shapely.Point(luck.uniform(9, 40), luck.uniform(9, 40)) for _ in range(count))
    return shapely.union_all([each.buffer(luck.uniform(1, 8)) for each in middles])


def test_a_circle_is_one_arc_and_a_room_is_its_corners():
    path = outline(shapely.Point(10.5, 10.5).buffer(8), 900)
    assert len(path) < 40 and filled(path).bounds == pytest.approx((2.5, 2.5, 18.5, 18.5), abs=0.05)
    assert filled(outline(shapely.box(1, 2, 5, 4), 900)).equals(shapely.box(1, 2, 5, 4))
    assert outline(shapely.Polygon(), 900) == outline(shapely.LineString([(0, 0), (1, 1)]), 9) == ""


@pytest.mark.parametrize("seed", range(8))
def test_an_outline_strays_by_less_than_an_eighth_of_a_square(seed):
    area = discs(seed, 4) - shapely.box(20, 0, 22, 30)
    drawn = filled(outline(area, 900))
    assert drawn.contains(area.buffer(-0.125)) and area.buffer(0.125).contains(drawn)


def test_a_ragged_outline_is_smoothed_until_it_fits():
    luck = random.Random(0)
    rays = (cmath.rect(luck.uniform(18, 20), n * math.tau / 2000) for n in range(2000))
    area = shapely.Polygon([(30 + ray.real, 30 + ray.imag) for ray in rays])
    path = outline(area, 400)
    assert len(path) <= 400 and (filled(path) ^ area).area < area.area / 6
