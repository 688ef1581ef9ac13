"""The two screens, as the pages ask for them."""

from app.games.xhoromag.heroine import heroine_of
from app.games.xhoromag.screens.panel import CreationPanel, ReadingPanel, reading_panel
from app.games.xhoromag.screens.sheet import SheetView, sheet_view
from app.rules.hooks.screens import Screens
from app.world.campaign import Campaign
from app.world.character import Character


class XhoromagScreens(Screens):
    def panel(self, campaign: Campaign, /) -> CreationPanel | ReadingPanel:
        heroine = heroine_of(campaign)
        return reading_panel(campaign, heroine) if heroine else CreationPanel()

    def sheet(self, campaign: Campaign, character: Character, /) -> SheetView:
        return sheet_view(campaign, character)
