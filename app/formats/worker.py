"""Reads a file in a process of its own.

In a thread, parsing would hold the interpreter's lock, and a huge picture's memory might never be
given back. Not `multiprocessing`: it runs the server's main script again in each worker.
"""

import os
import pickle
import pkgutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TypeVar, cast

from app.world.refusal import Invalid

T = TypeVar("T")

PATIENCE_SECONDS = 180
_HOME = Path(__file__).parents[2]


def read_apart(reader: Callable[[bytes], T], file: IO[bytes], gigabytes: int = 0) -> T:
    """What `reader` makes of the file's bytes, or its `Invalid`. It blocks until then.

    On Linux, `gigabytes` bounds its memory.
    """
    name = f"{reader.__module__}:{reader.__name__}"
    command = [sys.executable, "-m", __name__, name, str(gigabytes)]
    file.seek(0)
    # From a file, tiles are loaded one by one, and the event loop gets its turn between them.
    with TemporaryFile() as outcome:
        try:
            subprocess.run(
                command, stdin=file, stdout=outcome, cwd=_HOME, timeout=PATIENCE_SECONDS, check=True
            )
        except subprocess.SubprocessError:
            raise Invalid("file.unreadable") from None
        outcome.seek(0)
        value, refusal = pickle.load(outcome)
    if refusal:
        code, params = refusal
        raise Invalid(code, **params)
    return cast(T, value)


def _work(reader: str, gigabytes: int) -> None:
    outcome: tuple[object, object]
    if sys.platform != "win32":
        os.nice(5)  # The tables come first.
    if sys.platform == "linux" and gigabytes:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (gigabytes * 2**30,) * 2)
    try:
        outcome = pkgutil.resolve_name(reader)(sys.stdin.buffer.read()), None
    except Invalid as refusal:
        outcome = None, (refusal.code, refusal.text.params)
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _work(sys.argv[1], int(sys.argv[2]))
