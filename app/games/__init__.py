"""The games that the table knows. Adding one is one line here."""

from collections import UserDict
from collections.abc import MutableMapping
from pkgutil import resolve_name
from typing import Any

from app.rules.game import Game


class _Shelf(UserDict[str, Any]):
    """Imports a game when it is first taken, so that a server pays only for those in play."""

    def __getitem__(self, id: str) -> Any:
        if isinstance(name := self.data[id], str):
            self.data[id] = resolve_name(name)()
        return self.data[id]


GAMES: MutableMapping[str, Game] = _Shelf(
    {
        "ruines": "app.games.ruines.game:Ruines",
        "aqua-somnia": "app.games.aqua_somnia.game:AquaSomnia",
        "donjon": "app.games.donjon.game:Donjon",
        "escarmouche": "app.games.escarmouche.game:Escarmouche",
        "xhoromag": "app.games.xhoromag.game:Xhoromag",
        "libre": "app.games.libre.game:Libre",
    }
)
