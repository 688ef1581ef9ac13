"""Old cycles are freed in the end, and never by walking the tables of a busy evening."""

import gc
import sys
import weakref

import pytest

from app.hosting.garbage_collection import GarbageCollector

CODE, EVENING = 600_000, 5_000_000
MINUTE, HOUR = 60, 3600


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def old_cycle():
    gc.disable()
    cycle = Cycle()
    gc.collect()
    alive = weakref.ref(cycle)
    del cycle
    yield alive
    gc.enable()


def test_an_old_cycle_is_freed_within_minutes_when_little_is_loaded(old_cycle):
    collector = GarbageCollector(0, sys.getallocatedblocks())
    collector.collect(MINUTE)
    assert old_cycle()
    collector.collect(5 * MINUTE)
    assert not old_cycle()


def test_only_young_cycles_are_freed_while_many_tables_are_loaded(old_cycle):
    collector, young = GarbageCollector(0, sys.getallocatedblocks() - EVENING), weakref.ref(Cycle())
    collector.collect(12 * HOUR)
    assert old_cycle()
    assert not young()


def test_a_server_that_never_empties_is_swept_only_when_it_has_doubled():
    collector = GarbageCollector(0, CODE)
    assert not collector.is_due(23 * HOUR, EVENING)
    assert collector.is_due(24 * HOUR, EVENING)
    collector.note_full_collection(24 * HOUR, EVENING)
    assert not collector.is_due(1000 * HOUR, 2 * EVENING - 1)
    assert collector.is_due(48 * HOUR, 2 * EVENING)
    assert collector.is_due(25 * HOUR, CODE)
