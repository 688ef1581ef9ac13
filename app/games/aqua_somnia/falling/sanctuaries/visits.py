"""The GM says where the party is, and keeps the list of sanctuaries."""

from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.falling.sanctuaries import narration
from app.games.aqua_somnia.falling.sanctuaries.known import (
    add_sanctuary,
    sanctuaries_of,
    sanctuary_here,
    save_sanctuary,
    write_sanctuaries,
)
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id, Label, Title
from app.world.refusal import Conflict, Invalid

NEW, OUTSIDE = "new", "outside"


class Visit(Command):
    """Takes the party into a sanctuary, or out of it. A campaign keeps up to 50."""

    type = "aqua-somnia.visit"

    sanctuary: Id = NEW
    """The id of a known one, `new` or `outside`."""
    name: Label = ""
    """That of a new one."""
    abandoned: bool = False
    """The new one is inactive until a priest revives it."""

    def run(self, draft: Draft) -> None:
        if self.sanctuary == OUTSIDE:
            left = sanctuary_here(draft)
            write_sanctuaries(draft, inside="")
            return draft.say(narration.left(left.name))
        if self.sanctuary == NEW:
            add_sanctuary(draft, self.name, active=not self.abandoned)
        elif self.sanctuary in sanctuaries_of(draft.campaign).known:
            write_sanctuaries(draft, inside=self.sanctuary)
        else:
            raise Invalid("invalid.choice", field="sanctuary")
        here = sanctuary_here(draft)
        told = narration.entered if here.active else narration.found_abandoned
        return draft.say(told(here.name))


class EditSanctuary(Command):
    """Changes the sanctuary that the party is in. What is left out stays as it is."""

    type = "aqua-somnia.edit-sanctuary"

    name: Title | None = None
    active: bool | None = None
    offerings: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] | None = None
    """The heroes who have made one."""
    forget: bool = False
    """Takes it off the list."""

    def run(self, draft: Draft) -> None:
        here, known = sanctuary_here(draft), sanctuaries_of(draft.campaign).known
        if self.forget:
            others = {id: each for id, each in known.items() if id != here.id}
            write_sanctuaries(draft, known=others, inside="")
            return draft.say(narration.forgotten(here.name))
        if not all(draft.character(id).is_hero for id in self.offerings or ()):
            raise Invalid("invalid.choice", field="offerings")
        here = here.but(**self.model_dump(exclude={"forget", "override"}, exclude_none=True))
        save_sanctuary(draft, here.but(consecrated=here.consecrated or here.active))
        return draft.say(narration.edited(here.name))


class Rejoin(Deed):
    """Leaves the sanctuary in which the hero woke, away from the party.

    Being put on the map or in a fight does the same.
    """

    type = "aqua-somnia.rejoin"

    def run(self, draft: Draft) -> None:
        one, resting = draft.character(self.character), sanctuaries_of(draft.campaign).resting
        if one.id not in resting:
            raise Conflict("aqua-somnia.no-change")
        write_sanctuaries(draft, resting=tuple(id for id in resting if id != one.id))
        draft.say(narration.rejoined(one.named))


def end_rests(draft: Draft) -> None:
    """A hero stops resting when the party enters a sanctuary, or it is back in play."""
    campaign, sanctuaries = draft.campaign, sanctuaries_of(draft.campaign)
    if sanctuaries.resting:
        about = {*campaign.placed, *(one.id for one in campaign.fighters)}
        away = (
            ()
            if sanctuaries.shelter
            else tuple(id for id in sanctuaries.resting if id not in about)
        )
        if away != sanctuaries.resting:
            write_sanctuaries(draft, resting=away)
