"""The trail, bookmarks, and what a paragraph does. The rules take all this for granted."""

from app.games.xhoromag.paragraphs import offers
from app.games.xhoromag.paragraphs.bookmarks import (
    GoBack,
    PlaceBookmark,
    RemoveBookmark,
    without_notes,
)
from app.games.xhoromag.paragraphs.enemies import AdjustFight, Meet
from app.games.xhoromag.paragraphs.trail import Annotate, NewAdventure, TurnTo
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Paragraphs(Chapter):
    title = Text("xhoromag.section.book")
    rules = (Rule("xhoromag.paragraphs", has_ruling=True),)
    commands = (
        TurnTo,
        Annotate,
        NewAdventure,
        PlaceBookmark,
        GoBack,
        RemoveBookmark,
        Meet,
        AdjustFight,
    )

    proposals = staticmethod(offers.proposals)
    shared_state = staticmethod(without_notes)
