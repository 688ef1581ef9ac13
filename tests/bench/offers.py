"""Times one character's offers, with their odds, in a fight of 6 against 12.

No two adversaries have the same numbers, so no
odds serve twice. The worst case has all eighteen in one zone, where every attack is open.
"""

import statistics
import time

from app.rules.odds import odds_of
from tests.arena import Arena
from tests.bench.figure import Figure

RUNS = 15


def crowded_fight(zones):
    arena = Arena()
    heroes = [
        arena.hero(f"Hero {n}", at=n % zones, combat=6 + n, tir=5 + n, destiny=3) for n in range(6)
    ]
    for hero in heroes:
        arena.arm(hero, 4)
        arena.arm(hero, 2, "bow")
        arena.give(hero, "Mail", "armour", protection=2)
    for n in range(12):
        arena.foe(
            f"Foe {n}", at=n % zones, combat=3 + n, esquive=14 - n, protection=n % 4, damage=2
        )
    player = arena.join("Player", heroes[0])
    arena.fight()
    return arena, player, heroes[0]


def milliseconds(arena, player, hero):
    started = time.process_time()
    odds = [offer.odds for offer in arena.offers(player, hero)]
    return 1000 * (time.process_time() - started), sum(each is not None for each in odds)


def measure():
    for words, zones in (("Over four zones", 4), ("All in one zone", 1)):
        arena, player, hero = crowded_fight(zones)
        timings = {"first time": [], "again": [], "after another's move": []}
        for run in range(RUNS):
            odds_of.cache_clear()
            for case in timings:
                if case != "again":
                    *_, token = arena.campaign.tokens.values()
                    arena.do("token.move", token=token.id, x=token.x, y=1 + run / 10)
                elapsed, count = milliseconds(arena, player, hero)
                timings[case].append(elapsed)
        for case, elapsed in timings.items():
            yield Figure(f"{words}, {count} offers, {case}", statistics.median(elapsed), "ms", 50)
