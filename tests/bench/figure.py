"""What a benchmark gives."""

import re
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
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9


def megabytes(process, peak=False):
    """Of resident memory."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"Vm{'HWM' if peak else 'RSS'}:\s*(\d+)", status)[1]) / 1024
