"""What is noted beside the sheet: where the reader is in the book, and the fight's terms."""

from typing import Annotated

from pydantic import Field, StringConstraints

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.card import Card, Design
from app.world.effect import Effect
from app.world.entity import Id, Json, Model, parsed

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
    trail: dict[Id, Step] = Field(default_factory=dict)
    bookmarks: dict[Id, Bookmark] = Field(default_factory=dict)
    since: int = 0
    """The entry that last turned a page or brought an enemy. Earlier draws are off the screen."""
    arrows: int = 0
    """The shots of the volley so far."""
    alternate: bool = True
    fought: int = 0
    limit: int = 0
    drawn: Drawn | None = None

    @property
    def steps(self) -> list[tuple[str, Step]]:
        """Oldest first. An undo can put a key back out of its place."""
        return sorted(self.trail.items())

    @property
    def paragraph(self) -> int | None:
        return self.trail[max(self.trail)].paragraph if self.trail else None


def reading_of(campaign: Campaign) -> Reading:
    return parsed(Reading, campaign.setup.state)


def keep(draft: Draft, /, **fields: object) -> None:
    state = reading_of(draft.campaign).but(**fields).to_json()
    draft.put(draft.campaign.setup.but(state=state))
