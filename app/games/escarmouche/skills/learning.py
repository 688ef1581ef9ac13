"""Writing a skill on a sheet."""

from app.games.escarmouche.sheet import MOST_SKILLS, Score, sheet_of
from app.games.escarmouche.skills import narration
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Id, Title
from app.world.refusal import Invalid


class SetSkill(Command):
    """Sets the score of a skill or, without `score`, removes the skill."""

    type = "escarmouche.skill"
    access = Access.OWNER
    open_to_the_shelved = True

    character: Id
    name: Title
    """A ready skill keeps the name that the sheet has for it, in either language."""
    score: Score | None = None

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        skills, name = dict(sheet_of(one).skills), sheet_of(one).own_name(self.name)
        if self.score is None:
            skills.pop(name, None)
        else:
            skills[name] = self.score
        if len(skills) > MOST_SKILLS:
            raise Invalid("invalid.too-many", field="name", limit=MOST_SKILLS)
        draft.write_sheet(one.id, skills=skills)
        draft.say(narration.skill_set(one, name, self.score, draft.seat.id))
