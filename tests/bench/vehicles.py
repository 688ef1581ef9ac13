"""Times the exact odds of one vehicle's attack on another."""

import statistics
import time

from app.dice.die import summed
from app.rules.odds import odds_of
from tests.bench.helpers.figure import Figure
from tests.games.escarmouche.table import EscarmoucheTable

RUNS = 15


def measure():
    for category, sides in ((1, 10), (5, 10), (20, 20)):
        table = EscarmoucheTable()
        table.do("campaign.house-rule", setting="die", value=sides)
        ours, theirs, timings = table.hero(category=category), table.foe(category=category), []
        for _ in range(RUNS):
            odds_of.cache_clear()
            summed.cache_clear()
            started = time.process_time()
            odds = table.odds("escarmouche.attack", character=ours, target=theirs)
            timings.append(1000 * (time.process_time() - started))
        words = f"{category}d{sides} a side, {len(odds.chances)} gaps"
        yield Figure(words, statistics.median(timings), "ms")
