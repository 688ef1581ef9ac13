"""A random dungeon of six rooms over a cellar, which a party of two has partly explored."""

import os
import random
from itertools import pairwise, product
from typing import NamedTuple

from shapely import Point

from app.games import GAMES
from tests.helpers.data.pictures import WHITE, plain
from tests.web.leaks.oracle import Sight, line, on_scene, wall_segments

SEEDS = os.environ.get("MORE_DUNGEONS", "")
"""`MORE_DUNGEONS=1-50` plays those seeds in place of the usual ones, and for longer."""
IS_A_LONG_RUN = bool(SEEDS)
WIDTH, HEIGHT = 21, 14
LAYOUTS = ("grid", "hex", "free")
MARK = "Zq"
"""It begins each name of the dungeon, so that none is in a page by chance."""
MONSTERS = [MARK + name for name in ("ghoul", "imp", "lich", "ogre", "wight")]
ROOMS = [MARK + name for name in ("armoury", "buttery", "chantry", "dairy", "ewery", "forge")]
GM_ONLY = "Psst"
"""In every text that no player may ever read."""
OPENINGS = [{}, {}, {"open": True}, {"open": True}, {"kind": "window"}, {"kind": "secret"}]
HARM = {"kind": "wound", "amount": 1}


class Case(NamedTuple):
    game: str
    layout: str
    dark: bool
    fight: bool
    seed: int = 0

    def __str__(self):
        light, fight = "dark" if self.dark else "day", "fight" if self.fight else "calm"
        return f"{self.game}-{self.layout}-{light}-{fight}-{self.seed}"


def cases(*usual):
    """In a long run, each seed draws its own layout, light and fight."""
    if not IS_A_LONG_RUN:
        return usual
    games = sorted(id for id, game in GAMES.items() if not game.solo)
    return [
        Case(games[seed % len(games)], luck.choice(LAYOUTS), *luck.choices((0, 1, 1), k=2), seed)
        for seed in range(*map(int, SEEDS.split("-")))
        for luck in [random.Random(seed)]
    ]


def spot(campaign, luck, near=None, within=4):
    """Where a token can stand, clear of the walls."""
    ends = (*wall_segments(campaign), *(door.ends for door in on_scene(campaign, "doors")))
    while True:
        x, y = luck.uniform(1, WIDTH - 1), luck.uniform(1, HEIGHT - 1)
        if near:
            x, y = (at + luck.uniform(-within, within) for at in near)
        x, y = (round(at, 4) for at in campaign.geometry.snap((round(x, 2), round(y, 2))))
        is_inside = 1 < x < WIDTH - 1 and 1 < y < HEIGHT - 1
        if is_inside and not Point(x, y).dwithin([line(each) for each in ends], 0.3).any():
            return {"x": x, "y": y}
        within += 0.05


def build(crawl, case, explored):
    luck = random.Random(str(case))
    crawl.do("fight.end")
    sample, heroes = crawl.campaign, [one.id for one in crawl.campaign.party[:3:2]]
    for hero in (one for one in sample.party if one.id not in heroes):
        crawl.do("character.delete", character=hero.id)
    rooms = _floor(crawl, case, luck)
    _stock(crawl, luck, [one.id for one in sample.cast if not one.is_hero])
    crawl.do("scene.delete", scene=sample.scene.id)
    for name, outline in zip(ROOMS, rooms, strict=True):
        crawl.do("zone.create", name=name, outline=outline)
    _explore(crawl, luck, heroes, explored)
    if case.fight:
        crawl.do("fight.start")


def _floor(crawl, case, luck):
    """Returns the outlines of its rooms."""
    xs = (1, luck.randint(6, 8), luck.randint(13, 15), WIDTH - 1)
    ys = (1, luck.randint(6, 8), HEIGHT - 1)
    walls = [(x, 1, x, ys[-1]) for x in xs] + [(1, y, xs[-1], y) for y in ys]
    for x, y in luck.sample(list(product(xs[:-1], ys[:-1])), 3):
        walls.append((x + 2, y + 2, x + 3, y + luck.choice((2, 2.7, 3.2))))
    picture = plain(WHITE, (WIDTH * 40, HEIGHT * 40)) if luck.random() < 0.5 else None
    crawl.do(
        "scene.create",
        name=f"{MARK}keep",
        layout=case.layout,
        hexagons=luck.choice(("pointed", "flat")),
        picture=crawl.gm.upload_map(picture) if picture else "",
        width=WIDTH,
        height=HEIGHT,
        sight=True,
        dark=case.dark,
        walls=walls,
        show=True,
    )
    for x, (top, bottom) in product(xs[1:-1], pairwise(ys)):
        y = luck.randrange(top + 1, bottom - 1)
        crawl.do("door.create", ends=(x, y, x, y + 1), **luck.choice(OPENINGS))
    for left, right in pairwise(xs):
        x = luck.randrange(left + 1, right - 1)
        crawl.do("door.create", ends=(x, ys[1], x + 1, ys[1]), **luck.choice(OPENINGS))
    boxes = product(pairwise(xs), pairwise(ys))
    return [((x, y), (u, y), (u, v), (x, v)) for (x, u), (y, v) in boxes]


def _stock(crawl, luck, models):
    def anywhere():
        return spot(crawl.campaign, luck)

    def place(kind, name, **fields):
        crawl.do("feature.create", kind=kind, name=MARK + name, **anywhere(), **fields)
        crawl.do("feature.edit", feature=(id := max(crawl.campaign.features)), note=GM_ONLY)
        return id

    crawl.do("scene.create", name=f"{MARK}cellar", width=WIDTH, height=HEIGHT, dark=True)
    cellar = max(crawl.campaign.scenes)
    for name in MONSTERS:
        where = {
            "point": tuple(anywhere().values()),
            "scene": cellar if name == MONSTERS[-1] else "",
        }
        crawl.do("character.copy", character=luck.choice(models), name=name, place=True, **where)
        if name == MONSTERS[0]:
            crawl.do("torch.light", character=max(crawl.campaign.characters))
    for id in models:
        crawl.do("character.delete", character=id)
    for _ in range(3):
        crawl.do("light.create", bright=luck.choice((1, 2, 3)), **anywhere())
    for name in ("pitfall", "quagmire"):
        crawl.do("trap.set", trap=place("trap", name), impact=HARM)
    for name in ("reliquary", "strongbox"):
        crawl.do("chest.stock", chest=place("chest", name), design={"name": f"{MARK}gem-{name}"})
    crawl.do("stairs.link", stairs=place("stairs", "turnpike"), to=cellar)
    crawl.do("drawing.create", points=[tuple(anywhere().values()) for _ in range(3)])
    crawl.do("drawing.create", points=[tuple(anywhere().values())], label=f"{MARK}label")


def _explore(crawl, luck, heroes, explored):
    """The GM carries them about, and leaves them by a feature."""
    bomb = {"name": "Bomb", "area": {"size": 2.5}, "impacts": [HARM]}
    for hero in heroes:
        crawl.do("character.assign", character=hero, seat=crawl.player.seat)
    crawl.do("card.give", character=heroes[0], design=bomb)
    crawl.do("character.edit", character=heroes[1], field="darkvision", value=luck.choice((0, 3)))
    crawl.do("token.place", character=heroes[0], **spot(crawl.campaign, luck))
    crawl.do("torch.light", character=heroes[0])
    explored.add(crawl.campaign, [Sight(crawl.campaign)])
    last = luck.choice(on_scene(crawl.campaign, "features")).point
    for hero, near in zip(heroes * 2, (None, None, last, last), strict=True):
        crawl.do("token.place", character=hero, **spot(crawl.campaign, luck, near, 1.5))
        explored.add(crawl.campaign, [Sight(crawl.campaign)])
    if luck.random() < 0.4:
        crawl.do("torch.put-out", character=heroes[0])
