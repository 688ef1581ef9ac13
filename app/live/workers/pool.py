"""Keeps the event loop free: deciding and drawing are done in worker threads."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, field
from typing import Any, TypeVar, TypeVarTuple

from anyio.lowlevel import RunVar

T = TypeVar("T")
Given = TypeVarTuple("Given")

THREADS = 64
HEAD_START = 0.02
"""Seconds of work that a job has done before the next one starts beside it."""


@dataclass
class _Workers:
    threads: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(THREADS, "work"))
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    running: int = 0


_workers: RunVar[_Workers] = RunVar("workers")
_loop: ContextVar[asyncio.AbstractEventLoop] = ContextVar("loop")


async def in_worker(work: Callable[[*Given], T], *given: *Given) -> T:
    """Jobs start in the order asked, and one at a time unless one is slow.

    Python runs one thread at a time, so quick jobs side by side would only slow the loop down.
    """
    if (workers := _workers.get(None)) is None:
        _workers.set(workers := _Workers())
    _loop.set(loop := asyncio.get_running_loop())
    await workers.queue.acquire()
    job = loop.run_in_executor(workers.threads, copy_context().run, work, *given)
    workers.running += 1
    try:
        try:
            await asyncio.wait([job], timeout=HEAD_START * workers.running)
        finally:
            workers.queue.release()
        return await job
    finally:
        workers.running -= 1
        job.cancel()
        del job  # Or it would make a cycle with its refusal, whose traceback holds this frame.


def on_the_loop(work: Coroutine[Any, Any, T]) -> T:
    """For a job that needs something that only the event loop may touch."""
    return asyncio.run_coroutine_threadsafe(work, _loop.get()).result()
