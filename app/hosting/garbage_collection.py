"""When the server looks for garbage.

Play makes no cycles, and a full collection holds up every table while it walks them all. So Python
collects only young objects by itself, and the old ones are walked when they are few.
"""

import gc
import sys
import threading
import time

YOUNG, NEVER = 5_000, 2**31 - 1
ROUND_SECONDS = 2
SELDOM, A_DAY = 300, 24 * 3600
FEW_BLOCKS = 300_000
"""Of memory, beyond those of the code. Walking that many takes about 50 ms."""


class GarbageCollector:
    def __init__(self, now: float, blocks: int) -> None:
        self._code_blocks = blocks
        self.swept(now, blocks)

    def swept(self, now: float, blocks: int) -> None:
        self._swept_at, self._swept_blocks = now, blocks

    def is_due(self, now: float, blocks: int) -> bool:
        """A server that never empties is held once, rather than grow for ever."""
        waited = now - self._swept_at
        if blocks - self._code_blocks <= FEW_BLOCKS:
            return waited >= SELDOM
        return waited >= A_DAY and blocks >= 2 * self._swept_blocks

    def do_round(self, now: float) -> None:
        """Python counts objects made less those freed, so its young can be far more than that."""
        if self.is_due(now, sys.getallocatedblocks()):
            gc.collect()
            self.swept(now, sys.getallocatedblocks())
        else:
            gc.collect(1)


def tune_collector() -> None:
    gc.freeze()
    gc.set_threshold(YOUNG, 2, NEVER)
    collector = GarbageCollector(time.monotonic(), sys.getallocatedblocks())
    threading.Thread(target=_do_rounds, args=(collector,), name="collector", daemon=True).start()


def _do_rounds(collector: GarbageCollector) -> None:
    while True:
        time.sleep(ROUND_SECONDS)
        collector.do_round(time.monotonic())
