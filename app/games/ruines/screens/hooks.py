"""The values that the game's own templates draw."""

from app.games.ruines.screens.journey import journey_panel
from app.games.ruines.screens.sheet import sheet_view
from app.games.ruines.screens.spell_form import SpellForm
from app.rules.hooks.screens import Screens


class RuinesScreens(Screens):
    spell_form = SpellForm()
    sheet = staticmethod(sheet_view)
    panel = staticmethod(journey_panel)
