"""Maps with ten times the usual zones and more, and with walls, doors and fog at their limits."""

import base64

from app.world import limits
from tests.bench.holds.stage import played
from tests.helpers.data.maps import adjoining_zones, random_points, scattered_walls
from tests.helpers.data.pictures import plain, points, universal_vtt

SIDE = 128
"""Squares of a scene with the most cells of fog that there can be."""


def seated(stage, **scene):
    """The GM, a player, and the hero of that player, on a new scene."""
    stage.open(stage.campaign())  # A server's very first page also compiles the templates.
    gm = stage.campaign(sample=False)
    gm.do("character.create", name="Aude")
    player, (hero,) = gm.invite("Inès"), gm.heroes()
    gm.do("character.assign", character=hero["id"], seat=player.seat)
    gm.do("scene.create", name="Map", width=SIDE, height=SIDE, show=True, **scene)
    if not scene_of(gm)["tokens"]:  # Under fog, the hero waits off the map.
        gm.do("token.place", character=hero["id"], x=SIDE * 3 / 8 + 0.5, y=SIDE / 2 + 0.5)
    return gm, player, hero["id"]


def scene_of(gm):
    return next(scene for scene in gm.get()["scenes"] if scene["active"])


def zones(count):
    def scenario(stage):
        gm, player, hero = seated(stage, layout="zones")
        for zone in adjoining_zones(count):
            gm.do("zone.create", **zone)
        scene = scene_of(gm)
        token, first, last = scene["tokens"][0]["id"], scene["zones"][0], scene["zones"][-1]
        gm.do("token.place", character=hero, zone=first["id"])
        gm.do("character.create", name="Wolf", side="adversary", place=True, zone=last["id"])
        with stage.timed(f"The first two pages of {count} zones"):
            stage.open(gm)
            page = stage.open(player)
        with stage.timed(f"A player's move among {count} zones"):
            player.do("token.move", token=token, x=2.5, y=7.5)
        with stage.timed(f"A fight begins among {count} zones, and /offers"):
            gm.do("fight.start")
            player.get("/offers")
        with stage.timed(f"Editing one of {count} zones"):
            gm.do("zone.edit", zone=first["id"], terrain="water")
        with stage.timed(f"{count} zones in words"):
            page.look(drawer="words")

    return scenario


def fog(stage):
    gm, player, _ = seated(stage, layout="grid", fog=True)
    stage.open(gm)
    stage.open(player)
    with stage.timed("A fog stroke of 500 points, all over the scene"):
        gm.do("fog.paint", stroke=random_points(500, SIDE))
    with stage.timed("A lasso of 200 points, all over the scene"):
        gm.do("fog.paint", outline=random_points(200, SIDE), reveal=False)


def walls(length):
    def scenario(stage):
        segments = scattered_walls(limits.WALLS - 10, SIDE, length)
        doors = [{"ends": ends} for ends in scattered_walls(limits.DOORS - 1, SIDE, 1, seed=1)]
        gm, player, _ = seated(stage, layout="grid", sight=True, walls=segments, doors=doors)
        gm.do("fog.paint", outline=[[0, 0], [SIDE, 0], [SIDE, 110], [0, 80]])
        token, among = scene_of(gm)["tokens"][0]["id"], f"among 10,000 walls of {length} squares"
        stage.open(gm)
        with stage.timed(f"A player's page {among}"):
            stage.open(player)
        with stage.timed(f"A move into the fog {among}"):
            gm.do("token.move", token=token, x=60.5, y=110.5)
        with stage.timed(f"A new door {among}"):
            gm.do("door.create", ends=[4, 3, 5, 3])

    return scenario


def imported(stage):
    gm = stage.campaign(sample=False)
    stage.open(gm)
    segments = scattered_walls(limits.WALLS, SIDE, 1)
    map_file = universal_vtt(
        resolution={"map_size": {"x": SIDE, "y": SIDE}},
        line_of_sight=[points(ends[:2], ends[2:]) for ends in segments],
        objects_line_of_sight=None,
        image=base64.b64encode(plain(size=(1024, 1024))).decode(),
    )
    with stage.timed("Importing a Universal VTT file of 10,000 walls"):
        scene = gm.send("/imports", map_file, kind="map").raise_for_status().json()["scene"]
    gm.do("scene.open", scene=scene)
    with stage.timed("Changing its scale, and undoing that"):
        gm.do("scene.edit", width=100)
        gm.do("journal.undo")


def drawings(stage):
    gm, player, _ = seated(stage, layout="grid", fog=True)
    gm.do("fog.paint")
    for seed in range(limits.DRAWINGS):
        gm.do(
            "drawing.create",
            points=[[round(x, 2), round(y, 2)] for x, y in random_points(500, 100, seed)],
        )
    with stage.timed("The first two pages of 300 drawings of 500 points"):
        stage.open(gm)
        stage.open(player)
    with stage.timed("A dab of fog among them"):
        gm.do("fog.paint", stroke=[[120, 120]], reveal=False)


def measure():
    return played(*map(zones, (72, 100, 200)), fog, walls(2), walls(40), imported, drawings)
