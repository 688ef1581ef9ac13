"""What is noted beside the sheet: where the reader is in the book, and the fight's terms."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design
from app.world.effect import Effect
from app.world.entity import Json, Model, parsed

Paragraph = Annotated[int, Field(ge=0, le=9999)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class Step(Model):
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


class Drawn(Model):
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
    limit: int = 0
    drawn: Drawn | None = None


def reading_of(campaign: Campaign) -> Reading:
    return parsed(Reading, stored(campaign, "reading"))


def keep(draft: Draft, /, **fields: object) -> None:
    store(draft, reading=reading_of(draft.campaign).but(**fields).to_json())


def trail_of(campaign: Campaign) -> dict[str, Step]:
    """Oldest first, as ids sort."""
    steps = sorted(stored(campaign, "trail").items())
    return {id: Step.model_validate(step) for id, step in steps}


def bookmarks_of(campaign: Campaign) -> dict[str, Bookmark]:
    bookmarks = sorted(stored(campaign, "bookmarks").items())
    return {id: Bookmark.model_validate(bookmark) for id, bookmark in bookmarks}


def stored(campaign: Campaign, part: Literal["reading", "trail", "bookmarks"]) -> Json:
    """The trail and the bookmarks grow large, so an assault neither reads nor rewrites them."""
    found = campaign.setup.state.get(part)
    return found if isinstance(found, dict) else {}


def store(draft: Draft, /, **parts: Json) -> None:
    setup = draft.campaign.setup
    draft.put(setup.but(state={**setup.state, **parts}))
