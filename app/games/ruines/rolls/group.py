"""Jet de groupe."""

from app.games.ruines import labels
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import narration
from app.games.ruines.rolls.check import Trial, plain_check
from app.games.ruines.rolls.rolling import AnySkill, Company, attempt_of
from app.games.ruines.rolls.values.difficulty import difficulty_of
from app.games.ruines.sheet import HeroSheet, Score, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import require_standing
from app.games.ruines.upgrades import bar_to_difficulty
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Invalid
from app.world.text import Term, total


def group_roll(
    campaign: Campaign, group: list[Character], skill: Skill, free: bool
) -> tuple[Character, Term]:
    """Page 14. Returns who makes the check, and the bonus: +1 for each who helps."""

    # Ruling: the best is judged with fatigue, conditions and gear counted.
    def score(member: Character) -> int:
        return total(attempt_of(campaign, member, skill, free=free).terms)

    best = max(group, key=score)
    companions = len(group) - 1
    servants = sum(_servants_of(member) for member in group)
    bonus = (companions + servants) * numbers_of(campaign).helper
    return best, Term(labels.HELPERS, bonus)


def _servants_of(member: Character) -> int:
    sheet = sheet_of(member)
    return sheet.servants if isinstance(sheet, HeroSheet) else 0


def group_of(draft: Draft, first: str, others: tuple[str, ...]) -> list[Character]:
    group = [draft.character(id) for id in dict.fromkeys((first, *others))]
    for member in group:
        require_standing(draft, member)
        if member.side is not group[0].side:
            raise Invalid("ruines.not-ally", field="others", name=member.named)
    return group


class GroupCheck(AnySkill[Trial]):
    """The best of the group rolls, and each of the others helps, servants included.

    The action, if one is spent, is that of `character`.
    """

    type = "ruines.group"
    inputs = Trial
    upgrades = (bar_to_difficulty,)
    rule = staticmethod(plain_check)

    others: Company = ()
    """The rest of the group."""
    difficulty: Score = 10
    free: bool = True
    """In a fight it then takes no action."""

    def run(self, draft: Draft) -> Trial:
        group = group_of(draft, self.character, self.others)
        self.begin(draft, group[0])
        best, bonus = group_roll(draft.campaign, group, self.skill, self.free)
        attempt = self.attempt_by(draft, best, self.skill, bonus, free=self.free)
        return Trial(narration.group_begins(attempt), attempt, difficulty_of(self.difficulty))
