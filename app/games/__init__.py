"""The games that are installed. Each names its `Game` in the entry point group `tablee.games`."""

import math
from collections import UserDict
from collections.abc import MutableMapping
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from types import ModuleType
from typing import Any

from app.rules.game import Game


class _LazyGames(UserDict[str, Any]):
    """Imports a game's rules when it is first taken, so a server pays only for those in play."""

    def __getitem__(self, id: str) -> Any:
        if isinstance(entry := self.data[id], EntryPoint):
            self.data[id] = entry.load()()
        return self.data[id]


def _package_of(entry: EntryPoint) -> ModuleType:
    return import_module(entry.module.rpartition(".")[0])


def _rank(entry: EntryPoint) -> tuple[float, str]:
    return getattr(_package_of(entry), "HOME_PAGE_RANK", math.inf), entry.name


_ENTRIES = sorted(entry_points(group="tablee.games"), key=_rank)

GAMES: MutableMapping[str, Game] = _LazyGames({entry.name: entry for entry in _ENTRIES})
PACKAGES = {entry.name: _package_of(entry) for entry in _ENTRIES}
"""Each holds its game's templates, styles and catalogues."""
