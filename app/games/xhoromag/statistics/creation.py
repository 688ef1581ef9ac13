"""A new heroine: five points to share and her special skills, or one who is ready."""

from typing import Annotated

from pydantic import Field

from app.games.xhoromag.heroine import heroine_of
from app.games.xhoromag.reading import begin_adventure
from app.games.xhoromag.sheet import (
    STARTING_DEXTERITY,
    STARTING_ENDURANCE,
    STARTING_SKILL,
    HeroSheet,
    SpecialSkill,
)
from app.games.xhoromag.special_skills.choice import specialty_from
from app.games.xhoromag.statistics import narration
from app.rules.book.library import Figure
from app.rules.cards.ready_copies import add_character
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.character import Side
from app.world.entity import Id, Title
from app.world.refusal import Conflict, Invalid

BONUS_POINTS = 5
ENDURANCE_PER_POINT = 10

Points = Annotated[int, Field(ge=0, le=BONUS_POINTS)]


def starting_sheet(
    skill: int, dexterity: int, endurance: int, *special_skills: SpecialSkill
) -> HeroSheet:
    """Under "Statistiques": Habileté 18, Dextérité 10 and Endurance 50, plus her bonus points."""
    spent = skill + dexterity + endurance
    if spent != BONUS_POINTS:
        raise Invalid("xhoromag.points", n=spent, points=BONUS_POINTS)
    return HeroSheet.model_validate(
        {
            "skill": STARTING_SKILL + skill,
            "dexterity": STARTING_DEXTERITY + dexterity,
            "endurance_max": STARTING_ENDURANCE + ENDURANCE_PER_POINT * endurance,
            "talents": special_skills,
            "specialty": specialty_from(special_skills),
        }
    )


class CreateHeroine(Command):
    """Makes the heroine from the 5 points spent on her three numbers.

    It clears the trail and the bookmarks, and is refused while there is a heroine.
    """

    type = "xhoromag.create"

    name: Title
    skill: Points = 0
    """The points spent on it."""
    dexterity: Points = 0
    """The points spent on it."""
    endurance: Points = 0
    """The points spent on it. Each is worth 10."""
    talents: Annotated[tuple[SpecialSkill, ...], Field(max_length=4)] = ()
    """Two special skills, or `two-weapons` or `psychic` alone as a specialty."""

    def run(self, draft: Draft) -> None:
        special_skills = (each for each in SpecialSkill if each in self.talents)
        sheet = starting_sheet(self.skill, self.dexterity, self.endurance, *special_skills)
        _set_out(
            draft,
            Figure(name=self.name, side=Side.HERO, icon=narration.ICON, sheet=sheet.to_json()),
        )


class PickHeroine(Command):
    """Begins with a ready heroine and her equipment.

    It clears the trail and the bookmarks, and is refused while there is a heroine.
    """

    type = "xhoromag.pick"

    heroine: Id
    """`ysaline`, `maelis` or `oriane`."""

    def run(self, draft: Draft) -> None:
        ready = game_of(draft).library(draft.translate).heroes(for_gm=True)
        if self.heroine not in ready:
            raise Invalid("invalid.choice", field="heroine")
        _set_out(draft, ready[self.heroine])


def _set_out(draft: Draft, figure: Figure) -> None:
    if other := heroine_of(draft.campaign):
        raise Conflict("xhoromag.one-heroine", name=other.named)
    begin_adventure(draft, 1)
    draft.say(narration.sets_out(add_character(draft, figure).named))
