"""Fog, sight, walls and doors. The pitfall `fog-leak`, for all but pixels."""

import random
from dataclasses import replace

import pytest

from app.world.refusal import Refusal
from tests.helpers.memory.invariants import check_entries, parts, reloaded
from tests.helpers.memory.table import Table, refused
from tests.helpers.memory.two_rooms import AT_THE_DOOR, CRYPT, HALL, TwoRooms


@pytest.fixture
def table():
    return TwoRooms()


def words_in(*values):
    return " ".join(part for part in parts(values) if isinstance(part, str))


def all_told(table):
    return "\n".join(table.told(entry, table.player) for entry in table.journal)


def test_the_heroes_see_their_room_and_then_through_the_open_door(table):
    assert not table.fogged(AT_THE_DOOR) and table.fogged((10.5, 4.5))
    assert list(table.known.placed) == [table.hero]
    table.move(table.hero, AT_THE_DOOR, by=table.player)
    table.do("door.set", door=table.door, open=True, by=table.player)
    assert list(table.known.placed) == [table.hero, table.ghoul]
    assert table.fogged((10.5, 8.5))
    table.move(table.hero, (10.5, 4.5), by=table.player)
    assert not table.fogged((10.5, 8.5))


def test_a_player_knows_the_same_whatever_the_fog_hides():
    plain, busy = TwoRooms(), TwoRooms()
    crypt = [(11, 2), (18, 2), (18, 8), (11, 8)]
    busy.do("wall.create", points=crypt[:3])
    busy.do("door.create", ends=(12, 8, 13, 8))
    busy.do("zone.create", name="Ossuary", outline=crypt)
    busy.do("drawing.create", points=[CRYPT], label="Trap")
    busy.do("drawing.create", points=[(12, 2), CRYPT])
    busy.do("drawing.create", points=[HALL], label="Lever", secret=True)
    busy.do("door.set", door=busy.door, locked=True)
    busy.move(busy.ghoul, (12.5, 3.5))
    for name in ("characters", "scenes", "zones", "tokens", "walls", "doors", "fogs", "drawings"):
        assert busy.known.collection(name) == plain.known.collection(name), name
    assert "Ossuary" not in all_told(busy) and "Ghoul" not in all_told(busy)


def test_a_stroke_of_the_gms_shows_as_far_as_it_is_revealed(table):
    table.do("drawing.create", points=[(3, 3), (8, 3), (15, 3), (15, 6), (5, 6)])
    out, back = (drawing.points for drawing in table.known.drawings.values())
    assert (out, back) == (((3, 3), (8, 3), (10.0625, 3)), ((10.0625, 6), (5, 6)))


def test_a_wall_is_known_only_as_far_as_it_is_revealed(table):
    assert max(x for wall in table.known_walls for x in wall[::2]) == pytest.approx(10, abs=0.2)
    assert (10, 1, 10, 4) in table.known_walls
    table.do("fog.paint", reveal=False)
    assert (table.known_walls, table.known.doors, list(table.known.placed)) == (
        [],
        {},
        [table.hero],
    )


def test_what_befell_someone_in_the_fog_stays_untold_and_what_was_seen_stays_told(table):
    table.do("character.affect", characters=[table.ghoul], impact={"kind": "wound", "amount": 3})
    table.move(table.ghoul, (5.5, 4.5))
    assert "9" not in all_told(table)
    seen = table.do("character.affect", characters=[table.ghoul], impact={"kind": "wound"})
    table.move(table.ghoul, CRYPT)
    assert "Ghoul" in table.told(seen, table.player)
    assert table.ghoul not in words_in(table.known)


def test_someone_in_the_fog_stays_unknown_from_another_scene_and_once_deleted(table):
    table.do("scene.create", name="Inn", talk=True, show=True)
    assert "Ghoul" not in words_in(table.known)
    table.do("character.delete", character=table.ghoul)
    assert "Ghoul" not in all_told(table)


def test_a_companion_in_the_fog_is_known_but_not_their_place(table):
    table.do("scene.edit", sight=False)
    table.do("zone.create", name="Ossuary", outline=[(11, 2), (18, 2), (18, 8), (11, 8)])
    table.move(table.hero, CRYPT)
    other = table.view(table.join("Malo")).campaign
    assert (list(other.characters), other.tokens) == ([table.hero], {})
    assert list(table.known.placed) == [table.hero]
    assert "Ossuary" not in all_told(table)


def test_a_fogged_id_is_refused_like_one_that_does_not_exist(table):
    table.do("door.create", ends=(12, 8, 13, 8))
    for type, fields in (
        ("door.set", {"door": max(table.campaign.doors), "open": True}),
        ("token.move", {"token": table.campaign.placed[table.ghoul].id, "x": 1, "y": 1}),
        ("ruines.opposed", {"character": table.hero, "target": table.ghoul}),
    ):
        with refused("not-found"):
            table.do(type, by=table.player, **fields)


def test_walls_and_closed_doors_stop_a_player_and_never_the_gm(table):
    for goal in (CRYPT, (3.5, 0.5), (0.5, 4.5)):
        with refused("no-way"):
            table.move(table.hero, goal, by=table.player)
    table.move(table.hero, CRYPT)
    assert table.campaign.placed[table.hero].point == CRYPT


def test_a_player_opens_a_door_from_beside_it_unless_it_is_locked(table):
    with refused("door-too-far"):
        table.do("door.set", door=table.door, open=True, by=table.player)
    table.move(table.hero, (9.5, 3.5), by=table.player)
    table.do("door.set", door=table.door, locked=True)
    with refused("door-locked"):
        table.do("door.set", door=table.door, open=True, by=table.player)
    with refused("gm-only"):
        table.do("door.set", door=table.door, locked=False, by=table.player)


def test_a_player_takes_back_a_move_only_if_it_showed_nothing(table):
    table.move(table.hero, AT_THE_DOOR, by=table.player)
    table.move(table.hero, HALL, by=table.player)
    table.do("journal.undo", by=table.player)
    before = table.state
    table.do("door.set", door=table.door, open=True, by=table.player)
    with refused("undo-rolled"):
        table.do("journal.undo", by=table.player)
    table.do("journal.undo")
    assert table.state == before


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ({"outline": [(11, 2), (13, 2), (13, 4), (11, 4)]}, (12.9, 3.9), (13.1, 3.9)),
        ({"outline": [(11, 2), (15, 6), (15, 2), (11, 6)]}, (14.5, 4), (13, 2.5)),
        ({"stroke": [(12, 3), (16, 3)], "radius": 0.5}, (14, 3.4), (14, 3.6)),
        ({"stroke": [(12, 3)]}, (12, 3.9), (12, 4.1)),
    ],
    ids=["rectangle", "crossed lasso", "brush", "dab"],
)
def test_the_gm_reveals_and_hides_a_shape(table, shape, inside, outside):
    before = table.state
    table.do("fog.paint", **shape)
    assert (table.fogged(inside), table.fogged(outside)) == (False, True)
    table.do("fog.paint", reveal=False, **shape)
    assert table.state == before


def test_a_command_journals_only_the_tiles_that_it_changes(table):
    """A tile is 8 squares wide here."""
    entry = table.do("fog.paint", stroke=[(15, 3), (17, 3)])
    assert [change.path for change in entry.changes] == [("revealed", "1-0"), ("revealed", "2-0")]
    assert table.do("fog.paint", stroke=[(16, 3)], radius=0.5).changes == ()


def test_revealing_a_zone_leaves_its_neighbours_unknown():
    table = Table(sample=True)
    player, zones = table.join("Inès"), {z.name: z.id for z in table.campaign.zones.values()}
    table.do("scene.edit", fog=True)
    table.do("fog.paint", zone=zones["The Ford"])
    known = table.view(player).campaign
    assert [zone.name for zone in known.zones.values()] == ["The Ford"]
    assert {one.name for one in known.cast if not one.is_hero} == {"Grey wolf", "Gorvak"}
    assert not {*zones.values()} - {zones["The Ford"]} & {
        *words_in(known).replace("~", " ").split()
    }


def test_a_new_picture_puts_the_fog_back(table):
    table.do("fog.paint")
    table.do("scene.edit", picture=f"map-{'0' * 32}-2048x1024")
    assert table.fogged(CRYPT) and not table.fogged(HALL)


def test_any_run_of_map_commands_is_stored_and_undone_exactly(table):
    luck = random.Random(4)

    def point():
        return round(luck.uniform(-2, 22), 2), round(luck.uniform(-2, 12), 2)

    def command():
        door = luck.choice([*table.campaign.doors, ""])
        token, (x, y) = luck.choice([*table.campaign.tokens]), point()
        return luck.choice((
            ("fog.paint", {"reveal": luck.random() < 0.5, "outline": [point() for _ in range(5)]}),
            ("wall.create", {"points": [point() for _ in range(3)]}),
            ("door.create", {"ends": (*point(), *point())}),
            ("door.set", {"door": door, "open": luck.random() < 0.5}),
            ("door.delete", {"door": door}),
            ("token.move-many", {"moves": [{"token": token, "x": x, "y": y}]}),
            ("token.resize", {"tokens": [token], "size": 2}),
            ("drawing.create", {"points": [point(), point()]}),
            ("scene.edit", {"layout": luck.choice(["zones", "grid", "free"])}),
            ("scene.edit", {"width": luck.randint(9, 30)}),
            ("scene.edit", {"picture": f"map-{'0' * 32}-{luck.randint(900, 3000)}x2048"}),
            ("scene.align", {"corner": point(), "opposite": point()}),
            ("scene.copy", {"scene": table.campaign.setup.scene}),
        ))  # fmt: skip

    for _ in range(120):
        (type, fields), before = command(), table.campaign
        try:
            entry = table.do(type, **fields)
        except Refusal:
            continue
        check_entries(before, [entry], table.campaign)
        assert reloaded(table.campaign) == table.campaign
        assert not any(table.fogged(door.middle) for door in table.known.doors.values())
        undone = table.fork()
        undone.do("journal.undo")
        assert undone.state == replace(before, seq=0)
