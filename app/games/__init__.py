"""The games that are installed. Each names its `Game` in the entry point group `tablee.games`.

`app.plugins` checks a game before any campaign of it opens.
"""

import math
import re
from collections import UserDict
from collections.abc import MutableMapping
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from typing import Any

from app.rules.game import Game
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Installed:
    """What is known of a game without importing its rules."""

    entry: EntryPoint
    folder: str
    """That of its package, which holds its templates, styles and catalogues."""
    rank: float
    is_built_in: bool


class Faulty(Exception):
    """What is wrong with a game, for its author or the host."""

    def __init__(self, code: str, /, **params: str | Text) -> None:
        super().__init__(code)
        self.text = Text(f"game-fault.{code}", **params)


class _LazyGames(UserDict[str, Any]):
    """Imports a game's rules when it is first taken, so a server pays only for those in play."""

    def __getitem__(self, id: str) -> Any:
        if isinstance(entry := self.data[id], EntryPoint):
            self.data[id] = entry.load()()
        return self.data[id]


def fault_in(error: BaseException) -> Text:
    """Players may read it, so it names none of the server's folders."""
    if isinstance(error, Faulty):
        return error.text
    words = re.sub(r"[^\s'\"(]*[/\\]", "", str(error)).removesuffix(".")
    return Text("game-fault.raises", error=f"{type(error).__name__}: {words}")


def _distribution(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else ""


def _located(entry: EntryPoint, owner: str) -> Installed:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", entry.name):
        raise Faulty("bad-id")
    if (module := find_spec(entry.module)) is None:
        raise Faulty("no-module", module=entry.module)
    if not module.parent:
        raise Faulty("no-package", module=entry.module)
    package = import_module(module.parent)
    rank = float(getattr(package, "HOME_PAGE_RANK", math.inf))
    return Installed(entry, next(iter(package.__path__)), rank, owner == "tablee")


def _discover() -> tuple[dict[str, Installed], dict[str, Text]]:
    """Where two take the same id, ours keeps it, or else the first by name."""
    entries = entry_points(group="tablee.games")
    found, faults, owners = [], {}, dict[str, str]()
    owned = [(_distribution(entry), entry) for entry in entries]
    for owner, entry in sorted(owned, key=lambda pair: (pair[0] != "tablee", pair[0])):
        if entry.name in owners:
            fault = Text("game-fault.id-taken", owner=owners[entry.name])
            faults[f"{entry.name} ({owner})"] = fault
            continue
        owners[entry.name] = owner
        try:
            found.append(_located(entry, owner))
        except (Exception, SystemExit) as error:
            faults[entry.name] = fault_in(error)
    found.sort(key=lambda game: (game.rank, game.entry.name))
    return {game.entry.name: game for game in found}, faults


INSTALLED, FAULTS = _discover()
"""By id: the games in the home page's order, and what is known to be wrong with any."""
GAMES: MutableMapping[str, Game] = _LazyGames({id: game.entry for id, game in INSTALLED.items()})
