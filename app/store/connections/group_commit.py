"""SQLite has one writer at a time, so the writes that wait together share a transaction."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from app.world.refusal import Damaged, DiskFull, Unavailable

T = TypeVar("T")


class _Write(NamedTuple):
    work: Callable[[Connection], Any]
    future: Future[Any]


class GroupCommit:
    """One thread writes, in the order asked, and syncs once for each group."""

    def __init__(self, writing: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._writing = writing
        self._waiting: deque[_Write] = deque()
        self._thread = ThreadPoolExecutor(1, "writer")

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        """Its result comes after the commit. It runs again if another of its group fails."""
        self._waiting.append(write := _Write(work, Future()))
        self._thread.submit(self._commit_waiting)
        return write.future

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    def _commit_waiting(self) -> None:
        waiting = (self._waiting.popleft() for _ in range(len(self._waiting)))
        if group := [write for write in waiting if write.future.set_running_or_notify_cancel()]:
            self._commit(group)

    def _commit(self, group: list[_Write]) -> None:
        try:
            with self._writing() as writer:
                results = [write.work(writer) for write in group]
        except Exception as error:
            is_away = isinstance(error, Unavailable) and not isinstance(error, DiskFull | Damaged)
            fails_all = is_away or len(group) == 1
            while fails_all and group:
                group.pop().future.set_exception(error)
        else:
            for write, result in zip(group, results, strict=True):
                write.future.set_result(result)
            return
        for write in group:  # Alone, only the one at fault is refused.
            self._commit([write])
