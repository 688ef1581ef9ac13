"""The buttons for an enemy, the next paragraph, and bookmarks."""

from collections.abc import Iterator

from app.games.xhoromag.buttons import INPUTS, button
from app.games.xhoromag.paragraphs import narration
from app.games.xhoromag.paragraphs.bookmarks import GoBack, PlaceBookmark
from app.games.xhoromag.paragraphs.enemies import Meet
from app.games.xhoromag.paragraphs.trail import TurnTo
from app.games.xhoromag.reading import Bookmark, reading_of, stored
from app.games.xhoromag.sheet import STARTING_SKILL
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "xhoromag.paragraphs"
ENEMY_NUMBERS = tuple(map(INPUTS.number, ("skill", "endurance", "damage", "protection", "aid")))


def proposals(campaign: Campaign, heroine: Character, /) -> Iterator[Proposal]:
    meet = Meet(character=heroine.id, skill=STARTING_SKILL, endurance=20)
    yield button(meet, Text("xhoromag.do.meet"), "xhoromag.assault", "plus", *ENEMY_NUMBERS)

    following = min(9999, (reading_of(campaign).paragraph or 0) + 1)
    turn = TurnTo(character=heroine.id, paragraph=following)
    yield button(turn, Text("xhoromag.do.turn-to"), RULE, "book", INPUTS.number("paragraph"))

    yield button(PlaceBookmark(character=heroine.id), Text("xhoromag.do.mark"), RULE, "flag")
    if bookmarks := stored(campaign, "bookmarks"):
        latest = max(bookmarks)
        at = narration.bookmark_label(Bookmark.model_validate(bookmarks[latest]))
        go_back = GoBack(character=heroine.id, bookmark=latest)
        yield button(go_back, Text("xhoromag.do.go-back", at=at), RULE, "undo")
