"""Shares the workers between tables: each has only so many, however much it asks for."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from app.live.workers.pool import in_worker

T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[], Any]
    future: asyncio.Future[Any]


_Done = tuple[asyncio.Future[Any], object, Exception | None]


class WorkQueue:
    """Jobs start in the order asked. One that nobody waits for any more still keeps its worker."""

    def __init__(self, workers: int, batch_seconds: float = 0) -> None:
        """A worker goes straight on to the next job for so long, and reports on them together."""
        self._most, self._batch_seconds = workers, batch_seconds
        self._waiting: deque[_Job] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    def submit(self, work: Callable[[], T]) -> asyncio.Future[T]:
        self._waiting.append(job := _Job(work, asyncio.get_running_loop().create_future()))
        if len(self._tasks) < self._most:
            self._tasks.add(asyncio.create_task(self._work_through()))
        return job.future

    async def _work_through(self) -> None:
        try:
            while self._waiting:
                done: deque[_Done] = deque()
                await in_worker(self._do_some, done)
                while done:
                    _resolve(*done.popleft())
        finally:
            self._tasks.discard(asyncio.current_task())

    def _do_some(self, done: deque[_Done]) -> None:
        end = monotonic() + self._batch_seconds
        with suppress(IndexError):  # The queue is empty.
            while self._do(self._waiting.popleft(), done) < end:
                pass

    def _do(self, job: _Job, done: deque[_Done]) -> float:
        """Returns the time."""
        try:
            if not job.future.cancelled():
                done.append((job.future, job.work(), None))
        except Exception as error:
            done.append((job.future, None, error))
            del job  # Or it would make a cycle with the traceback, which holds this frame.
        return monotonic()


def _resolve(future: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if future.cancelled():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)
