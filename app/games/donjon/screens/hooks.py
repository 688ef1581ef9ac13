"""What the pages ask of Donjon."""

from app.games.donjon.screens.sheet import sheet_view
from app.rules.hooks.screens import Screens


class DonjonScreens(Screens):
    sheet = staticmethod(sheet_view)
