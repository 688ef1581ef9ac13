"""A cached property is worked out once, and keeps no other thread waiting."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Barrier

from app.cached import cached_property
from tests.helpers.server.driver import ROOT


@dataclass(frozen=True)
class Meeting:
    barrier: Barrier

    @cached_property
    def minutes(self):
        return [self.barrier.wait()]


def test_two_objects_work_out_the_same_property_at_once():
    barrier = Barrier(2, timeout=10)
    meetings = Meeting(barrier), Meeting(barrier)
    with ThreadPoolExecutor(2) as threads:
        found = list(threads.map(lambda meeting: meeting.minutes, meetings))
    assert sorted(found) == [[0], [1]]
    assert all(each.minutes is minutes for each, minutes in zip(meetings, found, strict=True))


def test_no_module_uses_the_one_that_locks():
    sources = (ROOT / "app").rglob("*.py")
    pattern = re.compile("from functools import .*cached_property")
    assert [path.name for path in sources if pattern.search(path.read_text("utf-8"))] == []
