from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from tests.web.leaks.crawl import RepeatableDice


@pytest.fixture
def dice():
    return RepeatableDice()


@pytest.fixture(autouse=True)
def _a_stopped_clock(monkeypatch):
    clock = SimpleNamespace(now=lambda zone: datetime(2030, 1, 1, tzinfo=UTC))
    for module in ("app.live.room", "app.live.rooms"):
        monkeypatch.setattr(f"{module}.datetime", clock)
