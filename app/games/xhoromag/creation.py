"""A new heroine: five points to share, and her special skills."""

from typing import Annotated

from pydantic import Field

from app.games.xhoromag.paragraphs import begin
from app.games.xhoromag.sheet import (
    DEXTERITY,
    ENDURANCE,
    SKILL,
    SPECIALTIES,
    HeroSheet,
    Talent,
    heroine_of,
)
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.character import Character
from app.world.entity import Title
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

POINTS = 5
ENDURANCE_A_POINT = 10
RULE = "xhoromag.creation"

Share = Annotated[int, Field(ge=0, le=POINTS)]


def starting_sheet(skill: int, dexterity: int, endurance: int, *talents: Talent) -> HeroSheet:
    """From the points spent on each. A skill chosen alone is a specialty."""
    return HeroSheet.model_validate(
        {
            "skill": SKILL + skill,
            "dexterity": DEXTERITY + dexterity,
            "endurance_max": ENDURANCE + ENDURANCE_A_POINT * endurance,
            "talents": talents,
            "specialty": "" if talents[1:] else talents[0].value,
        }
    )


class Create(Command):
    type = "xhoromag.create"

    name: Title
    skill: Share = 0
    dexterity: Share = 0
    endurance: Share = 0
    talents: Annotated[tuple[Talent, ...], Field(max_length=4)] = ()

    def run(self, draft: Draft) -> None:
        if other := heroine_of(draft.campaign):
            raise Conflict("xhoromag.one-heroine", name=other.named)
        if (spent := self.skill + self.dexterity + self.endurance) != POINTS:
            raise Invalid("xhoromag.points", n=spent, points=POINTS)
        talents = [talent for talent in Talent if talent in self.talents]
        if not (len(talents) == 2 or (len(talents) == 1 and talents[0] in SPECIALTIES)):
            raise Invalid("xhoromag.talents")
        sheet = starting_sheet(self.skill, self.dexterity, self.endurance, *talents).to_json()
        begin(draft, 1)
        heroine = draft.put(Character(id=draft.new_id(), name=self.name, icon="crown", sheet=sheet))
        draft.note(Text("xhoromag.created", name=heroine.named), rule=RULE, icon="crown")
