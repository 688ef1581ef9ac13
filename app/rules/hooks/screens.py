"""What a game's own templates draw. A game returns its own types, which only they read."""

from typing import ClassVar

from app.world.campaign import Campaign
from app.world.character import Character


class Screens:
    """A game may add members, which its templates reach as `game.screens`."""

    gm_drawers: ClassVar[tuple[str, ...]] = ()
    """Each is drawn by the template of that name in `drawers`."""
    gm_window: ClassVar[bool] = False
    """At `?window=game`, `window.html` takes the whole of the GM's page."""

    def sheet(self, campaign: Campaign, character: Character, /) -> object:
        """What `sheet.html` gets as `layout`."""
        return None

    def panel(self, campaign: Campaign, /) -> object | None:
        """What `panel.html` draws, while it takes the place of the map."""
        return None

    def aside(self, campaign: Campaign, /) -> object | None:
        """What `aside.html` draws above the journal, for the whole table."""
        return None
