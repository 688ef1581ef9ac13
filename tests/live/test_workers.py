import asyncio
import threading
from unittest.mock import Mock

import pytest

from app.live.room import READS_AT_ONCE
from app.live.workers import pool, queue
from app.live.workers.pool import in_worker, on_the_loop
from tests.live.test_commits import say, tables
from tests.live.test_room import until

pytestmark = pytest.mark.anyio


async def test_quick_jobs_run_in_the_order_asked(monkeypatch):
    monkeypatch.setattr(pool, "HEAD_START", 60)
    done = []
    await asyncio.gather(*(in_worker(done.append, n) for n in range(50)))
    assert done == list(range(50))


async def test_a_slow_job_lets_the_next_one_start():
    second_ran = threading.Event()
    waited, _ = await asyncio.gather(in_worker(second_ran.wait, 60), in_worker(second_ran.set))
    assert waited


async def test_a_job_can_ask_the_loop():
    async def which_thread():
        return threading.current_thread()

    assert await in_worker(lambda: on_the_loop(which_thread())) is threading.current_thread()


async def test_a_table_that_floods_the_server_with_slow_reads_stops_nobodys_play(rooms):
    (greedy, other), begun, is_over = await tables(rooms, 2), [], threading.Event()

    def slow():
        begun.append(True)
        return is_over.wait(60)

    reads = asyncio.gather(*(greedy.read(slow) for _ in range(2 * pool.THREADS)))
    await until(lambda: len(begun) == READS_AT_ONCE)
    assert [await say(other), await other.read(int), await say(greedy)] == [2, 0, 2]
    assert len(begun) == READS_AT_ONCE
    is_over.set()
    assert all(await reads)


async def test_small_pushes_share_a_worker_and_each_gets_its_own_outcome(monkeypatch):
    handovers = Mock(wraps=in_worker)
    monkeypatch.setattr(queue, "in_worker", handovers)
    pages = queue.WorkQueue(1, batch_seconds=60)
    first, failing, left, last = map(pages.submit, (int, [].pop, pytest.fail, str))
    left.cancel()
    outcomes = await asyncio.gather(first, failing, last, return_exceptions=True)
    assert ([type(each) for each in outcomes], handovers.call_count) == ([int, IndexError, str], 1)
