"""The game's screens, as the pages ask for them."""

from app.games.escarmouche.screens.sheet import sheet_view
from app.rules.hooks.screens import Screens


class EscarmoucheScreens(Screens):
    sheet = staticmethod(sheet_view)
