"""Where the heroes come onto a scene: its entrance, and stairs."""

import pytest

from tests.helpers.memory.table import Table, refused
from tests.helpers.memory.two_rooms import CRYPT, HALL, TwoRooms
from tests.referee.commands.maps.test_features import place

CORNER = [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (0, 1), (0, 0)]
"""A passage of five squares with a bend, in the top left of a scene."""
PASSAGE = {(0.5, 0.5), (1.5, 0.5), (2.5, 0.5), (2.5, 1.5), (2.5, 2.5)}


def party_of(count):
    table = Table()
    for number in range(count):
        table.do("character.create", name=f"Hero {number}")
    return table


def prepare(table, **fields):
    table.do("scene.create", **({"name": "Cellar", "layout": "grid", "sight": True} | fields))
    return max(table.campaign.scenes)


def places(table):
    return [token.point for token in table.campaign.placed.values()]


def revealed(table):
    fog = table.campaign.fog_of(table.campaign.scene)
    return bool(fog and fog.revealed)


@pytest.mark.parametrize("count", [5, 7])
def test_the_party_fills_the_passage_of_its_entrance_and_never_lands_beyond_a_wall(count):
    table = party_of(count)
    cellar = prepare(table)
    table.do("wall.create", scene=cellar, points=CORNER)
    place(table, "entrance", (0.5, 0.5), scene=cellar)
    table.do("scene.open", scene=cellar)
    assert (len(places(table)), set(places(table))) == (count, PASSAGE)
    assert table.campaign.is_fogged(cellar, (6.5, 6.5))


@pytest.mark.parametrize("layout", ["zones", "grid", "hex", "free"])
def test_the_party_arrives_at_the_entrance_in_every_layout(layout):
    table = party_of(3)
    cellar = prepare(table, layout=layout, sight=False)
    place(table, "entrance", (13.5, 2.5), scene=cellar)
    table.do("scene.open", scene=cellar)
    assert len(set(places(table))) == 3
    assert all(abs(x - 13.5) < 2 and abs(y - 2.5) < 2 for x, y in places(table))


def open_by_scene(table):
    table.do("scene.open", scene=prepare(table))


def open_by_creation(table):
    prepare(table, show=True)


def open_by_encounter(table):
    table.do("encounter.create", name="Rats", scene=prepare(table))
    table.do("encounter.open", encounter=max(table.campaign.encounters))


@pytest.mark.parametrize("way", [open_by_scene, open_by_creation, open_by_encounter])
def test_with_sight_the_party_waits_off_the_map_until_it_has_an_entrance(way):
    table = party_of(2)
    way(table)
    table.do("character.make", name="Late")
    table.do("character.create", name="Later", place=True)
    with refused("no-entrance"):
        table.do("token.place", character=table.id("Late"))
    assert (places(table), revealed(table)) == ([], False)
    place(table, "entrance", (2.5, 2.5))
    assert (len(set(places(table))), revealed(table)) == (4, True)
    table.do("journal.undo")
    assert (places(table), revealed(table)) == ([], False)


def test_the_first_hero_to_join_comes_in_by_the_entrance():
    table = Table()
    prepare(table, show=True)
    place(table, "entrance", (2.5, 2.5))
    table.do("character.make", name="Late", by=table.join("Inès"))
    assert places(table) == [(2.5, 2.5)]


def test_heroes_dropped_before_there_was_fog_first_look_from_the_entrance():
    table = party_of(1)
    prepare(table, sight=False, show=True)
    table.do("wall.create", points=CORNER)
    place(table, "entrance", (0.5, 0.5))
    [dropped] = places(table)
    table.do("scene.edit", sight=True)
    assert places(table) == [(0.5, 0.5)]
    assert table.campaign.is_fogged(table.campaign.setup.scene, dropped)


def test_a_party_that_comes_back_to_a_scene_is_where_it_was():
    table = TwoRooms()
    rooms = table.campaign.setup.scene
    place(table, "entrance", CRYPT)
    prepare(table, show=True)
    table.do("scene.open", scene=rooms)
    assert table.campaign.placed[table.hero].point == HALL


class Floors(TwoRooms):
    """Stairs beside the hero lead to a cellar."""

    def __init__(self):
        super().__init__()
        self.rooms, self.cellar = self.campaign.setup.scene, prepare(self)
        self.down = place(self, "stairs", (4.5, 4.5))
        self.do("stairs.link", stairs=self.down, to=self.cellar)
        self.up = max(self.campaign.features)

    def take(self, stairs):
        return self.do("stairs.take", stairs=stairs, by=self.player)


def test_a_player_leads_the_party_down_and_back_with_its_fog_kept():
    table = Floors()
    table.do("character.create", name="Far", place=True, point=(8.5, 8.5))
    fog = table.campaign.fog_of(table.campaign.scene)
    assert "Cellar" not in repr(table.known) and table.cellar not in repr(table.known)
    table.take(table.down)
    assert table.known.scene.name == "Cellar"
    assert [max(abs(x - 4.5), abs(y - 4.5)) for x, y in places(table)] == [1, 1]
    table.take(table.up)
    assert table.campaign.setup.scene == table.rooms
    assert table.campaign.fog_of(table.campaign.scene).revealed.keys() >= fog.revealed.keys()
    assert not table.fogged((8.5, 8.5)) and table.fogged(CRYPT)


def test_only_the_gm_takes_the_stairs_back_by_an_undo():
    table = Floors()
    before = table.state
    table.take(table.down)
    with refused("undo-rolled"):
        table.do("journal.undo", by=table.player)
    table.do("journal.undo")
    assert table.state == before


def test_stairs_are_taken_from_beside_them_and_not_through_a_wall():
    table = Floors()
    table.move(table.hero, (2.5, 4.5))
    with refused("stairs-too-far"):
        table.take(table.down)
    table.do("wall.create", points=[(4, 4), (4, 5)])
    table.move(table.hero, HALL)
    with refused("stairs-too-far"):
        table.take(table.down)


def test_nobody_takes_the_stairs_in_a_fight():
    table = Floors()
    table.do("fight.start")
    with refused("stairs-in-a-fight"):
        table.take(table.down)


def test_barred_stairs_stop_players_and_not_the_gm():
    table = Floors()
    known = table.known.features
    table.do("feature.edit", feature=table.down, barred=True)
    assert table.known.features == known
    with refused("stairs-barred"):
        table.take(table.down)
    table.do("stairs.take", stairs=table.down)
    assert table.campaign.setup.scene == table.cellar


def test_secret_stairs_and_those_of_another_scene_do_not_exist_for_a_player():
    table = Floors()
    table.do("feature.edit", feature=table.down, secret=True)
    for id in (table.down, table.up, "nothing"):
        with refused("not-found"):
            table.take(id)


def test_stairs_to_a_scene_in_the_bin_work_again_once_it_is_restored():
    table = Floors()
    table.do("scene.delete", scene=table.cellar)
    with refused("stairs-barred"):
        table.take(table.down)
    with refused("stairs-to-nowhere"):
        table.do("stairs.take", stairs=table.down)
    table.do("bin.restore", scrap=max(table.campaign.scraps))
    table.take(table.down)
    table.take(table.up)
    assert table.campaign.setup.scene == table.rooms


def test_without_stairs_back_the_party_arrives_at_the_entrance():
    table = Floors()
    table.do("feature.delete", feature=table.up)
    place(table, "entrance", (12.5, 9.5), scene=table.cellar)
    table.take(table.down)
    assert places(table) == [(12.5, 9.5)]


def test_two_flights_between_the_same_scenes_each_have_their_own_way_back():
    table = Floors()
    second = place(table, "stairs", (8.5, 7.5))
    table.do("stairs.link", stairs=second, to=table.cellar)
    table.do("stairs.link", stairs=second, to=table.cellar)
    assert len(table.campaign.features) == 4
    table.do("stairs.take", stairs=second)
    [(x, y)] = places(table)
    assert max(abs(x - 8.5), abs(y - 7.5)) == 1


def test_an_entrance_back_from_the_bin_replaces_the_scenes():
    table = Floors()
    old = place(table, "entrance", (12.5, 9.5), scene=table.cellar)
    table.do("feature.delete", feature=old)
    new = place(table, "entrance", (2.5, 2.5), scene=table.cellar)
    table.do("bin.restore", scrap=max(table.campaign.scraps))
    assert old in table.campaign.features and new not in table.campaign.features
