"""Noted beside the sheet: where the reader is in the book, and how far the fight has gone."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from app.rules.draft import Draft
from app.rules.turns import end_fight
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design
from app.world.effect import Effect
from app.world.entity import Json, Model, parsed
from app.world.line import Line, Style
from app.world.text import Text

Paragraph = Annotated[int, Field(ge=0, le=9999)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class Visit(Model):
    """One paragraph of the trail."""

    paragraph: int
    note: str = ""
    returned: bool = False
    """The reader came back to it by a bookmark."""


class Bookmark(Model):
    paragraph: int | None = None
    note: str = ""
    sheet: Json
    cards: tuple[tuple[Card, Design], ...] = ()
    effects: tuple[Effect, ...] = ()


class LastCell(Model):
    """The cell of the damage table that the last assault came to."""

    advantage: int
    number: int


class Reading(Model):
    adventure: int = 1
    paragraph: int | None = None
    since: int = 0
    """The entry that last turned a page or brought an enemy. Earlier draws are off the screen."""
    arrows: int = 0
    """The shots of the volley so far."""
    alternate: bool = True
    fought: int = 0
    """The assaults of the fight so far."""
    limit: int = 0
    drawn: LastCell | None = None


def reading_of(campaign: Campaign) -> Reading:
    return parsed(Reading, stored(campaign, "reading"))


def write_reading(draft: Draft, /, **fields: object) -> None:
    store(draft, reading=reading_of(draft.campaign).but(**fields).to_json())


def begin_adventure(draft: Draft, number: int) -> None:
    """Nothing is left of an earlier fight, trail or bookmarks."""
    if draft.campaign.fight:
        end_fight(draft)
    store(draft, trail={}, bookmarks={})
    write_reading(draft, adventure=number, paragraph=None, arrows=0, since=draft.seq)
    draft.say(Line(Text("xhoromag.adventure", n=number), Style.HEADING))


def trail_of(campaign: Campaign) -> dict[str, Visit]:
    """Oldest first, as ids sort."""
    visits = sorted(stored(campaign, "trail").items())
    return {id: Visit.model_validate(visit) for id, visit in visits}


def bookmarks_of(campaign: Campaign) -> dict[str, Bookmark]:
    bookmarks = sorted(stored(campaign, "bookmarks").items())
    return {id: Bookmark.model_validate(bookmark) for id, bookmark in bookmarks}


def stored(campaign: Campaign, key: Literal["reading", "trail", "bookmarks"]) -> Json:
    """The trail and the bookmarks grow large, so an assault neither reads nor rewrites them."""
    found = campaign.setup.state.get(key)
    return found if isinstance(found, dict) else {}


def store(draft: Draft, /, **values: Json) -> None:
    setup = draft.campaign.setup
    draft.put(setup.but(state={**setup.state, **values}))
