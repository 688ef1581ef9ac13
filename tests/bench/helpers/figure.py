"""What a benchmark gives."""

import ctypes
import re
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_most: float | None = None
    """Its target, if it has one."""

    @property
    def falls_short(self) -> bool:
        return self.at_most is not None and self.value > self.at_most


def cpu_seconds(process):
    """Of all its threads, those that have ended too."""
    clock = ctypes.c_int()
    assert ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)) == 0
    return time.clock_gettime(clock.value)


def megabytes(process, peak=False):
    """Of resident memory."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"Vm{'HWM' if peak else 'RSS'}:\s*(\d+)", status)[1]) / 1024
