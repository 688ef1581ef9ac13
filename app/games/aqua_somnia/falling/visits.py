"""The GM says where the party is, and keeps the list of sanctuaries."""

import math
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.falling.sanctuaries import (
    RULE,
    discover,
    keep,
    note_sanctuaries,
    sanctuaries_of,
    sanctuary_here,
)
from app.games.aqua_somnia.health import is_hurt, mend
from app.games.aqua_somnia.tile import Tile, tile_of
from app.games.aqua_somnia.words import Condition
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id, Label, Title
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

NEW, OUTSIDE = "new", "outside"


class Visit(Command):
    """`sanctuary` is a known one, "new" or "outside". The other fields describe a new one."""

    type = "aqua-somnia.visit"

    sanctuary: Id = NEW
    name: Label = ""
    abandoned: bool = False

    def run(self, draft: Draft) -> None:
        if self.sanctuary == OUTSIDE:
            told = Text("aqua-somnia.sanctuary.left", place=sanctuary_here(draft).name)
            note_sanctuaries(draft, inside="")
            return draft.note(told, rule=RULE, icon="door-open")
        if self.sanctuary == NEW:
            discover(draft, self.name, active=not self.abandoned)
        elif self.sanctuary in sanctuaries_of(draft.campaign).known:
            note_sanctuaries(draft, inside=self.sanctuary)
        else:
            raise Invalid("invalid.choice", field="sanctuary")
        here = sanctuary_here(draft)
        key = "aqua-somnia.sanctuary.entered" if here.active else "aqua-somnia.sanctuary.found-dead"
        return draft.note(Text(key, place=here.name), rule=RULE, icon="lantern")


class EditSanctuary(Command):
    """The one that the party is in. What is left out stays as it is."""

    type = "aqua-somnia.edit-sanctuary"

    name: Title | None = None
    active: bool | None = None
    offerings: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] | None = None
    forget: bool = False

    def run(self, draft: Draft) -> None:
        here, known = sanctuary_here(draft), sanctuaries_of(draft.campaign).known
        if self.forget:
            others = {id: each for id, each in known.items() if id != here.id}
            note_sanctuaries(draft, known=others, inside="")
            return draft.note(
                Text("aqua-somnia.sanctuary.forgotten", place=here.name), icon="trash"
            )
        if not all(draft.character(id).is_hero for id in self.offerings or ()):
            raise Invalid("invalid.choice", field="offerings")
        here = here.but(**self.model_dump(exclude={"forget", "override"}, exclude_none=True))
        keep(draft, here.but(consecrated=here.consecrated or here.active))
        return draft.note(Text("aqua-somnia.sanctuary.edited", place=here.name), icon="quill")


class Rejoin(Deed):
    """For a hero who woke away from the party. Being put on the map or in a fight does the same."""

    type = "aqua-somnia.rejoin"

    def run(self, draft: Draft) -> None:
        one, resting = draft.character(self.character), sanctuaries_of(draft.campaign).resting
        if one.id not in resting:
            raise Conflict("aqua-somnia.no-change")
        note_sanctuaries(draft, resting=tuple(id for id in resting if id != one.id))
        draft.note(
            Text("aqua-somnia.sanctuary.rejoined", name=one.named), rule=RULE, icon="door-open"
        )


def notice_returns(draft: Draft) -> None:
    """The party has come in, or the hero has come out."""
    campaign, sanctuaries = draft.campaign, sanctuaries_of(draft.campaign)
    if sanctuaries.resting:
        about = {*campaign.placed, *(one.id for one in campaign.fighters)}
        away = (
            ()
            if sanctuaries.shelter
            else tuple(id for id in sanctuaries.resting if id not in about)
        )
        if away != sanctuaries.resting:
            note_sanctuaries(draft, resting=away)


def sleep(draft: Draft) -> None:
    """A night in an active sanctuary."""
    if shelter := sanctuaries_of(draft.campaign).shelter:
        told = Text("aqua-somnia.sanctuary.slept", place=shelter.name)
        draft.note(told, rule="aqua-somnia.healing", icon="moon")
        for one in draft.campaign.party:
            if is_hurt(one) and not has(draft.campaign, one.id, Condition.ETHEREAL):
                mend(draft, one.id, _night_gives(tile_of(one)))


def _night_gives(tile: Tile) -> int:
    """Every PV, or to a bad sleeper half of those missing, which fast healing doubles again."""
    missing = tile.pv_max - tile.pv
    return math.ceil(missing / 2) if tile.sleeps_badly and not tile.heals_fast else missing
