"""Does a long job in a process of its own.

In a thread, parsing would hold the interpreter's lock, and a huge picture's memory might never be
given back. Not `multiprocessing`: it runs the server's main script again in each worker.
"""

import errno
import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, TypeVar, cast

from app.world.refusal import DiskFull, Invalid, Refusal

T = TypeVar("T")

TIMEOUT_SECONDS = 180
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_NO_ROOM_TO_ANSWER = 28
_HOME = Path(__file__).parents[2]
_JOB = "TABLEE_WORKER_JOB"
"""A variable, since anyone can read a command line, and a job may hold a database's password."""


def run_in_process(
    job: Callable[[], T],
    file: IO[bytes] | None = None,
    gigabytes: int = 0,
    seconds: float | None = None,
) -> T:
    """What the job returns, or its `Refusal`. Raises `SubprocessError` if it fails any other way.

    It blocks until then. `file` is its standard input. On Linux, `gigabytes` bounds its memory.
    """
    if file:
        file.seek(0)
    # From a file, tiles are loaded one by one, and the event loop gets its turn between them.
    with TemporaryFile() as outcome, _pipe_to_watch() as watched:
        worker = subprocess.run(
            [sys.executable, "-m", __name__, *map(str, watched)],
            stdin=file or subprocess.DEVNULL,
            stdout=outcome,
            cwd=_HOME,
            env={**os.environ, _JOB: pickle.dumps((job, gigabytes)).hex()},
            pass_fds=watched,
            process_group=0,  # Ctrl+C is for the server.
            timeout=seconds,
            check=False,
        )
        if worker.returncode == _NO_ROOM_TO_ANSWER:
            raise DiskFull("disk-full")
        worker.check_returncode()
        outcome.seek(0)
        value, refusal = pickle.load(outcome)
    if refusal:
        kind, code, params = refusal
        raise kind(code, **params)
    return cast(T, value)


def read_in_process(reader: Callable[[bytes], T], file: IO[bytes], gigabytes: int = 0) -> T:
    """What `reader` makes of the file's bytes, or its `Invalid`."""
    try:
        return run_in_process(partial(_read, reader), file, gigabytes, TIMEOUT_SECONDS)
    except subprocess.SubprocessError:
        raise Invalid("file.unreadable") from None


@contextmanager
def _pipe_to_watch() -> Iterator[list[int]]:
    """It closes when the server ends, however that ends. Windows cannot hand one on."""
    reading, writing = os.pipe()
    try:
        yield [] if sys.platform == "win32" else [reading]
    finally:
        os.close(reading)
        os.close(writing)


def _end_with_the_server(pipe: int) -> None:
    """Otherwise the worker would go on writing, under the next server or a restore."""
    os.read(pipe, 1)
    os._exit(1)


def _read(reader: Callable[[bytes], T]) -> T:
    return reader(sys.stdin.buffer.read())


def _work(job: Callable[[], object], gigabytes: int, answer: IO[bytes]) -> None:
    outcome: tuple[object, object]
    if sys.platform == "linux" and gigabytes:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (gigabytes * 2**30,) * 2)
    try:
        outcome = job(), None
    except Refusal as refusal:
        outcome = None, (type(refusal), refusal.code, refusal.text.params)
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        outcome = None, (DiskFull, "disk-full", {})
    try:
        pickle.dump(outcome, answer)
        answer.flush()
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        os._exit(_NO_ROOM_TO_ANSWER)  # An ordinary exit would try to write the rest.


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # The tables come first.
        Thread(target=_end_with_the_server, args=[int(sys.argv[1])], daemon=True).start()
    answer, sys.stdout = sys.stdout.buffer, sys.stderr  # A game may print as it is imported.
    gc.disable()  # Unpickling loads the job's modules, and they leave little to collect.
    job, gigabytes = pickle.loads(bytes.fromhex(os.environ[_JOB]))
    gc.freeze()
    gc.enable()
    _work(job, gigabytes, answer)
    gc.freeze()  # Or Python would spend half a second collecting, on its way out.
