"""The GM says where the party is, and keeps the list of sanctuaries."""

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
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.words import Condition
from app.rules.command import Command
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id, Label, Title
from app.world.refusal import Invalid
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


def sleep(draft: Draft) -> None:
    """A night in an active sanctuary gives back every PV."""
    if shelter := sanctuaries_of(draft.campaign).shelter:
        told = Text("aqua-somnia.sanctuary.slept", place=shelter.name)
        draft.note(told, rule="aqua-somnia.healing", icon="moon")
        for one in draft.campaign.party:
            if is_hurt(one) and not has(draft.campaign, one.id, Condition.ETHEREAL):
                mend(draft, one.id, tile_of(one).pv_max)
