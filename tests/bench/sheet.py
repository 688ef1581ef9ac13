"""Times free play's sheet with its odds, and the odds of a pool whose faces are counted.

A sheet is the whole pane, as a page that has just opened is sent it. No two of its first hundred
skills have the same value. With empty caches, only the templates and the grammar are compiled.
"""

import gc
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from fastapi.testclient import TestClient

from app.settings import Settings
from app.web.factory import create_app
from app.web.table.regions import REGIONS
from app.world import entity
from tests.bench.helpers.figure import Figure
from tests.games.libre.game_table import GameTable
from tests.games.libre.screens.skills import design_skills
from tests.web.pushes.open_pages import OpenPages

RUNS = 15
PANE = next(region for region in REGIONS if region.id == "pane")
POOL = {
    "roll": "pool",
    "dice": "12d6",
    "bands": [
        {"name": "great", "when": "count(@pool, 6) >= 3"},
        {"name": "costly", "when": "count(@pool, 6) >= 1 and count(@pool, 1) >= 2"},
        {"name": "success", "when": "count(@pool, 6) >= 1"},
        {"name": "failure"},
    ],
}


def empty_caches():
    """Those without a limit hold what is made once for all, such as a grammar."""
    for each in gc.get_objects():
        is_ours = type(each).__name__ == "_lru_cache_wrapper" and each.__module__.startswith("app.")
        if is_ours and each.cache_info().maxsize is not None:
            each.cache_clear()
    entity._parsed.clear()


def median(work, before=lambda: None):
    timings = []
    for _ in range(RUNS + 1):
        before()
        started = time.thread_time()
        work()
        timings.append(1000 * (time.thread_time() - started))
    return statistics.median(timings[1:])


async def sheet_figures(client, skills, target):
    with OpenPages() as table:
        await table.start(client, "libre", sample=False)
        await design_skills(table, skills)
        room = table.room

        def opened():
            return table.open(table.player, tab="sheets")

        def draw(updater):
            return updater._swaps(PANE, updater.page())

        def forget():
            empty_caches()
            room.now = replace(room.now, campaign=replace(room.now.campaign))

        whole = draw(following := opened())
        assert whole.count("% to succeed") == skills
        cold, warm = median(lambda: draw(opened()), forget), median(lambda: draw(opened()))
        edit = {"character": table.hero.id, "field": "sheet.numbers.skill_0", "value": 77}
        await table.do("character.edit", **edit)
        return [
            Figure(f"{skills} skills of five bands, with empty caches", cold, "ms", target),
            Figure(f"{skills} skills, warm", warm, "ms", target),
            Figure(f"{skills} skills, the whole sheet", len(whole) / 1000, "KB"),
            Figure(f"{skills} skills, sent when one changes", len(draw(following)) / 1000, "KB"),
            Figure(f"{skills} skills, drawn again", median(lambda: draw(following)), "ms"),
        ]


def measure():
    with tempfile.TemporaryDirectory() as data:
        settings = Settings(data=Path(data), backups=False)
        with TestClient(create_app(settings)) as client:
            for skills, target in ((60, 50), (495, None)):
                yield from client.portal.call(sheet_figures, client, skills, target)
    table = GameTable()
    table.action(POOL)
    assert table.chances("it")
    elapsed = median(lambda: table.chances("it"), empty_caches)
    yield Figure("The odds of 12d6, counting sixes and ones, with empty caches", elapsed, "ms", 20)
