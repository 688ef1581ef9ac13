"""Times sight and paths among 2,000 walls, 50 lights and 200 tokens, on a picture of 32 megapixels.

The scene is dark, and a party of four carries two torches.
"""

import random
import statistics
import time

from app.referee.rehearsal import scratch_draft
from app.rules.position import Position
from app.rules.shared.sight import take_in
from app.web.board.light.layers import shade
from app.world.torch import Torch
from tests.bench.helpers.figure import Figure
from tests.helpers.data.dungeons import SIDE, rooms, scattered
from tests.helpers.memory.table import Table

RUNS, HEROES, LAMPS = 25, 4, 48
luck = random.Random(0)


def spot():
    return luck.randrange(SIDE) + 0.5, luck.randrange(SIDE) + 0.5


def scene(walls):
    table = Table()
    fields = {"layout": "grid", "width": SIDE, "picture": f"map-{'0' * 32}-5656x5656"}
    table.do("scene.create", name="Maze", walls=walls, dark=True, show=True, **fields)
    for x, y in (spot() for _ in range(LAMPS)):
        table.do("light.create", x=x, y=y, bright=3, dim=6)
    for number in range(200):
        side = "hero" if number < HEROES else "adversary"
        table.do("character.create", name=f"Rat {number}", side=side)
        x, y = spot()
        table.do("token.place", character=max(table.campaign.characters), x=x, y=y)
    for hero in table.campaign.party[:2]:
        torch = Torch(id=hero.id, character=hero.id, bright=4, dim=8)
        table.campaign = table.campaign.with_entity(torch.collection, torch.id, torch)
    hero = table.campaign.party[0].id
    return table, hero, table.join("Inès", hero)


def milliseconds(work, *given, **named):
    start = time.process_time()
    work(*given, **named)
    return 1000 * (time.process_time() - start)


def look(table, hero, point):
    """What is revealed, and who is seen."""
    draft, earlier = scratch_draft(table.view()), table.campaign.sight
    draft.put(table.campaign.placed[hero].but(x=point[0], y=point[1]))
    take_in(draft, earlier, [draft.campaign.sight])
    return draft.campaign.unseen


def way(table, hero, goal):
    campaign = table.campaign.but()
    return Position.of(campaign, hero, table.view().game.map.is_in_the_way).planner.way_to(goal)


def long_ways(table, hero, player):
    """From a new spot each time, so that no search is kept."""
    table.do("fog.paint")
    for _ in range(20 * RUNS):
        (x, y), goal = spot(), spot()
        table.do("token.move", token=table.campaign.placed[hero].id, x=x, y=y)
        table.view(player)
        if max(abs(x - goal[0]), abs(y - goal[1])) > 40:
            found = way(table, hero, goal)
            if found and 55 <= found.length <= 65:
                yield milliseconds(way, table, hero, goal)


def measure():
    for name, walls in (
        ("Rooms", rooms()),
        ("Pebbles", scattered(0.05)),
        ("A maze", scattered(2)),
    ):
        table, hero, player = scene(walls)
        sights, views, shades = [], [], []
        for _ in range(RUNS):
            (x, y), token = spot(), table.campaign.placed[hero].id
            sights.append(milliseconds(look, table, hero, (x, y)))
            table.do("token.move", token=token, x=x, y=y)
            views.append(milliseconds(table.view, player))
            shades.append(milliseconds(shade, table.view(player)))
        yield Figure(f"{name}, sight after a move", statistics.median(sights), "ms", 30)
        yield Figure(f"{name}, a player's view of it", statistics.median(views), "ms")
        yield Figure(f"{name}, drawing its light", statistics.median(shades), "ms")
        ways = [each for each, _ in zip(long_ways(table, hero, player), range(RUNS), strict=False)]
        yield Figure(f"{name}, a way of 60 squares", statistics.median(ways), "ms", 20)
