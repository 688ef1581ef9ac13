"""A new heroine: five points to share and her special skills, or one who is ready."""

from typing import Annotated

from pydantic import Field

from app.games.xhoromag.library import HEROINES, library
from app.games.xhoromag.paragraphs import begin
from app.games.xhoromag.sheet import POINTS, SPECIALTIES, Talent, heroine_of, starting_sheet
from app.rules.command import Command
from app.rules.content.copies import enter
from app.rules.content.library import Figure
from app.rules.draft import Draft
from app.world.character import Side
from app.world.entity import Id, Title
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

RULE = "xhoromag.creation"

Share = Annotated[int, Field(ge=0, le=POINTS)]


class Create(Command):
    type = "xhoromag.create"

    name: Title
    skill: Share = 0
    dexterity: Share = 0
    endurance: Share = 0
    talents: Annotated[tuple[Talent, ...], Field(max_length=4)] = ()

    def run(self, draft: Draft) -> None:
        if (spent := self.skill + self.dexterity + self.endurance) != POINTS:
            raise Invalid("xhoromag.points", n=spent, points=POINTS)
        talents = [talent for talent in Talent if talent in self.talents]
        if not (len(talents) == 2 or (len(talents) == 1 and talents[0] in SPECIALTIES)):
            raise Invalid("xhoromag.talents")
        sheet = starting_sheet(self.skill, self.dexterity, self.endurance, *talents).to_json()
        _set_out(draft, Figure(name=self.name, side=Side.HERO, icon="crown", sheet=sheet))


class Pick(Command):
    """A ready heroine, with her equipment."""

    type = "xhoromag.pick"

    heroine: Id

    def run(self, draft: Draft) -> None:
        if self.heroine not in HEROINES:
            raise Invalid("invalid.choice", field="heroine")
        _set_out(draft, library(draft.translate).figures[self.heroine])


def _set_out(draft: Draft, figure: Figure) -> None:
    """Nothing is left of an earlier heroine's fight, trail or bookmarks."""
    if other := heroine_of(draft.campaign):
        raise Conflict("xhoromag.one-heroine", name=other.named)
    begin(draft, 1)
    heroine = enter(draft, figure)
    draft.note(Text("xhoromag.created", name=heroine.named), rule=RULE, icon="crown")
