"""Runs a program for as long as this one's standard input stays open, which a crash ends too."""

import os
import subprocess
import sys
import threading
from contextlib import suppress

GRACE_SECONDS = 3


def _stop_when_input_closes(program: "subprocess.Popen[bytes]") -> None:
    os.read(0, 1)
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(GRACE_SECONDS)
    program.kill()


if __name__ == "__main__":
    with (
        subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL) as program,
        suppress(KeyboardInterrupt),
    ):
        threading.Thread(target=_stop_when_input_closes, args=(program,), daemon=True).start()
