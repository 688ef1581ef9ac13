"""When the server looks for garbage.

Play makes no cycles, and a full collection holds up every table while it walks them all. So Python
collects only young objects by itself, and the old ones are walked when they are few.
"""

import gc
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG, NEVER = 5_000, 2**31 - 1
INTERVAL_SECONDS = 2
FIVE_MINUTES, A_DAY = 300, 24 * 3600
FEW_BLOCKS = 300_000
"""Of memory, beyond those of the code. Walking that many takes about 50 ms."""


class GarbageCollector:
    def __init__(self, now: float, blocks: int) -> None:
        self._code_blocks = blocks
        self.note_full_collection(now, blocks)

    def note_full_collection(self, now: float, blocks: int) -> None:
        self._collected_at, self._blocks_then = now, blocks

    def is_due(self, now: float, blocks: int) -> bool:
        """Whether to collect in full. A server that is never idle pauses once it has doubled."""
        waited = now - self._collected_at
        if blocks - self._code_blocks <= FEW_BLOCKS:
            return waited >= FIVE_MINUTES
        return waited >= A_DAY and blocks >= 2 * self._blocks_then

    def collect(self, now: float) -> None:
        """The young too: Python counts objects made less those freed, and so may wait too long."""
        if self.is_due(now, sys.getallocatedblocks()):
            gc.collect()
            self.note_full_collection(now, sys.getallocatedblocks())
        else:
            gc.collect(1)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For importing the server, which makes many objects and keeps them all."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def tune_collector() -> None:
    gc.freeze()
    gc.set_threshold(YOUNG, 2, NEVER)
    collector = GarbageCollector(time.monotonic(), sys.getallocatedblocks())
    threading.Thread(
        target=_collect_for_ever, args=(collector,), name="collector", daemon=True
    ).start()


def _collect_for_ever(collector: GarbageCollector) -> None:
    while True:
        time.sleep(INTERVAL_SECONDS)
        collector.collect(time.monotonic())
