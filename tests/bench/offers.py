"""Times one character's offers, with their odds, in a fight of 6 against 12.

No two adversaries have the same numbers, so no
odds serve twice. The worst case has all eighteen in one zone, where every attack is open.
"""

import statistics
import time

from app.rules.odds import odds_of
from tests.bench.helpers.figure import Figure
from tests.games.ruines.support import RuinesTable

RUNS = 15


def crowded_fight(zones):
    table = RuinesTable()
    heroes = [
        table.hero(f"Hero {n}", at=n % zones, combat=6 + n, tir=5 + n, destiny=3) for n in range(6)
    ]
    for hero in heroes:
        table.arm(hero, 4)
        table.arm(hero, 2, "bow")
        table.give(hero, "Mail", "armour", protection=2)
    for n in range(12):
        table.foe(
            f"Foe {n}", at=n % zones, combat=3 + n, esquive=14 - n, protection=n % 4, damage=2
        )
    player = table.join("Player", heroes[0])
    table.fight()
    return table, player, heroes[0]


def milliseconds(table, player, hero):
    started = time.process_time()
    odds = [offer.odds for offer in table.offers(player, hero)]
    return 1000 * (time.process_time() - started), sum(each is not None for each in odds)


def measure():
    for words, zones in (("Over four zones", 4), ("All in one zone", 1)):
        table, player, hero = crowded_fight(zones)
        timings = {"first time": [], "again": [], "after another's move": []}
        for run in range(RUNS):
            odds_of.cache_clear()
            for case in timings:
                if case != "again":
                    *_, token = table.campaign.tokens.values()
                    table.do("token.move", token=token.id, x=token.x, y=1 + run / 10)
                elapsed, count = milliseconds(table, player, hero)
                timings[case].append(elapsed)
        for case, elapsed in timings.items():
            yield Figure(f"{words}, {count} offers, {case}", statistics.median(elapsed), "ms", 50)
