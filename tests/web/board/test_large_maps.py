"""The work on a map grows no faster than the map. It is counted in calls and in bytes."""

import cProfile
import gc
import pstats
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from weakref import ref

import pytest
import shapely

from app.web.board import for_templates as board
from app.web.board.text_map import text_map
from app.world.geometry.zones import ZoneMap
from tests.helpers.data.maps import adjoining_zones, random_points, scattered_walls
from tests.helpers.memory.table import Table


def calls(work, name=""):
    with cProfile.Profile() as profile:
        work()
    counts = pstats.Stats(profile).stats.items()
    return sum(count for (*_, called), (count, *_) in counts if name in ("", called))


def peak_megabytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


class Map(Table):
    def __init__(self, zones=0, **scene):
        super().__init__()
        self.do("character.create", name="Aude")
        self.aude = self.id("Aude")
        self.player = self.join("Inès", self.aude)
        self.do("scene.create", name="Map", width=60, height=60, show=True, **scene)
        for zone in adjoining_zones(zones):
            self.do("zone.create", **zone)
        self.do("token.place", character=self.aude, x=2.5, y=2.5)
        self.token = self.campaign.placed[self.aude].id

    def draw(self):
        views = (self.view(seat) for seat in (self.gm, self.player))
        return [board.ground(view, view.campaign.scene) for view in views]

    def move(self):
        self.do("token.move", by=self.player, token=self.token, x=2.5, y=7.5)

    def fight(self):
        self.do("character.create", name="Wolf", side="adversary", place=True)
        self.do("fight.start")
        assert self.offers(self.player)

    def in_words(self):
        found = text_map(self.view(), self.campaign.characters[self.aude])
        return found.zones, found.sightings


@pytest.mark.parametrize("work", [Map.move, Map.fight, Map.draw, Map.in_words])
def test_ten_times_the_zones_take_about_ten_times_the_calls(work):
    work(Map(zones=2))
    few, many = Map(zones=12), Map(zones=120)
    assert calls(lambda: work(many)) < 16 * calls(lambda: work(few))


def test_an_edit_redraws_only_the_zones_around_it():
    table = Map(zones=100)
    table.draw()
    table.do("zone.edit", zone=list(table.campaign.zones)[55], name="The Ford")
    assert 0 < calls(table.draw, "_drawn") <= 9


def test_a_step_in_the_fog_measures_no_zone_again():
    table = Map(zones=300, picture=f"map-{'0' * 32}-1200x1200", fog=True)
    table.do("scene.edit", sight=True, sight_range=2)
    table.do("fog.paint", outline=[(0, 20), (60, 20), (60, 60), (0, 60)])
    table.draw()
    known, fog = table.view(table.player).campaign.zones, table.campaign.fogs
    table.do("token.move", token=table.token, x=2.5, y=2.8)
    assert table.campaign.fogs != fog
    assert calls(table.draw, "buffer") == 0
    assert table.view(table.player).campaign.zones is known


def test_ten_times_the_tokens_take_about_ten_times_the_calls_to_put_in_words():
    def work(count):
        table = Map(layout="grid")
        for number, (x, y) in enumerate(random_points(count, 60)):
            table.do("character.create", name=f"Rat {number}", side="adversary")
            table.do("token.place", character=max(table.campaign.characters), x=x, y=y)
        found = text_map(table.view(), None)
        return calls(lambda: found.sightings)

    assert work(300) < 16 * work(30)


def test_a_door_is_not_tried_against_each_wall_in_turn():
    def work(count):
        table = Map(layout="grid", walls=scattered_walls(count, 60, 1))
        return calls(lambda: table.do("door.create", ends=(4, 3, 5, 3)), "intersects")

    assert work(2000) == work(200)


def test_long_walls_cost_a_player_s_view_and_sight_no_more_memory_than_short_ones():
    def work(length):
        table = Map(layout="grid", sight=True, walls=scattered_walls(5000, 20, length))
        table.do("fog.paint", outline=[(0, 0), (60, 0), (60, 10), (0, 10)])
        view = peak_megabytes(lambda: table.view(table.player))
        return view, peak_megabytes(lambda: table.do("token.move", token=table.token, x=9, y=15))

    for short, long in zip(work(1), work(40), strict=True):
        assert long < 3 * short


def test_a_scribble_is_painted_and_drawn_without_building_its_outline():
    table = Map(fog=True)

    def paint():
        table.do("fog.paint", stroke=random_points(500, 60), radius=0.2)
        clouds = board.fog(table.view(), table.campaign.scene).tiles
        assert any(cloud.path.count("M") > 1 for cloud in clouds)

    assert calls(paint, "buffer") == 0
    table.do("fog.paint", stroke=[(1, 1)], reveal=False)
    assert calls(paint, "union_all") == 0


@pytest.mark.parametrize("layout", ["zones", "grid"])
def test_no_shape_that_threads_could_share_is_prepared(layout, monkeypatch):
    prepared, prepare = [], shapely.lib.prepare

    def spy(shape, **options):
        prepared.append(ref(shape))
        prepare(shape, **options)

    monkeypatch.setattr(shapely.lib, "prepare", spy)
    table = Map(zones=9, layout=layout, sight=True, walls=scattered_walls(20, 15, 1))
    # Too small to be shrunk, so that it is its very outline that is asked about.
    table.do("zone.create", name="Well", outline=[(1, 1), (5, 1), (5, 1.5), (1, 1.5)])
    table.do("token.place", character=table.aude, zone=max(table.campaign.zones))
    table.fight()
    assert table.draw() and table.in_words()
    gc.collect()
    assert prepared
    assert not [shape for shape in prepared if shape() is not None]


def test_threads_that_share_a_map_get_the_answers_of_one_alone():
    campaign = Map(zones=25).campaign
    points = [tuple(point) for point in random_points(1500, 25)]

    def survey(zones):
        first = zones.zone_at(points[0])
        return [zones.route(first, zones.zone_at(point)) for point in points]

    alone = survey(ZoneMap(campaign.scene, [zone.but() for zone in campaign.zones.values()]))
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(survey, [campaign.zone_map] * 3)) == [alone] * 3


def test_what_was_drawn_of_a_zone_is_freed_with_it():
    table = Map(zones=4)
    copy = ref(table.draw()[0].zones[0].zone)
    del table
    gc.collect()
    assert copy() is None
