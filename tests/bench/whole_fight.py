"""Times the chance of winning a whole fight of the gamebook, from the usual to the absurd.

It is worked out while a page is drawn, so
its worst case is also the longest that it can hold up other tables. The last line searches for it.
"""

import random
import statistics
import time

from app.games.xhoromag.combat.winning_chance import chances_of
from tests.bench.helpers.figure import Figure
from tests.games.xhoromag.table import duel

RUNS = 7
FIGHTS = {
    "The sample, 70 against 70": duel((27, 70, 4, 1), (26, 70, 5, 1)),
    "100 against 150": duel((32, 100, 8, 3), (30, 150, 8, 2)),
    "100 against 300": duel((35, 100, 8, 4), (30, 300, 8, 2)),
    "150 against 200": duel((31, 150, 7, 3), (30, 200, 7, 3)),
    "100 against 150, within 10 assaults": duel((34, 100, 9, 3), (30, 150, 8, 2), limit=10),
    "100 against 150, within 99 assaults": duel((28, 100, 6, 3), (30, 150, 8, 2), limit=99),
    "200 against 300": duel((30, 200, 6, 3), (30, 300, 6, 3)),
    "100 against 999": duel((40, 100, 9, 3), (30, 999, 12, 2)),
    "999 against 999": duel((30, 999, 6, 3), (30, 999, 6, 3)),
}


def timed(melee):
    chances_of.cache_clear()
    start = time.process_time()
    chances = chances_of(melee)
    return (time.process_time() - start) * 1000, chances


def any_fight(pick):
    def fighter():
        return pick(range(15, 40)), pick(range(1, pick((100, 400, 1000)))), small(), small()

    def small():
        return pick(range(pick((5, 15, 100))))

    return duel(fighter(), fighter(), limit=pick((0, 0, 5, 99)), psychic=pick((0, 2)))


def measure():
    for name, melee in FIGHTS.items():
        times, results = zip(*(timed(melee) for _ in range(RUNS)), strict=True)
        yield Figure(name if results[0] else f"{name}, given up", statistics.median(times), "ms")
    pick = random.Random(0).choice
    times, results = zip(*(timed(any_fight(pick)) for _ in range(300)), strict=True)
    yield Figure("The slowest of 300 random fights", max(times), "ms")
    yield Figure("Those given up", results.count(None), "")
