"""The commands that roll a skill outside an attack."""

from functools import partial
from typing import Annotated

from pydantic import Field

from app.games.ruines.attempt import Rolled, attempt, by_gm
from app.games.ruines.conditions import is_down
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import (
    Opposition,
    Ordeal,
    Trial,
    check,
    difficulty_bar,
    mutual_aid,
    opposed,
    unresisting,
)
from app.games.ruines.sheet import HeroSheet, sheet_of
from app.games.ruines.skills import Skill, difficulty_label
from app.games.ruines.telling import title
from app.games.ruines.ties import stake_between
from app.games.ruines.turn import require_standing, spend_action
from app.rules.command import Access, Inputs
from app.rules.draft import Draft
from app.world import limits
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.refusal import Invalid
from app.world.text import Term, Text, total

Difficulty = Annotated[int, Field(ge=0, le=99)]
Company = Annotated[tuple[Id, ...], Field(max_length=limits.CAST)]


class _Roll(Rolled[Inputs]):
    """In a fight it takes the action, unless it is `free`, as a roll to resist something is."""

    skill: Skill = Skill.PERCEPTION
    free: bool = False

    def _begin(self, draft: Draft, character: Character) -> None:
        (require_standing if self.free else spend_action)(draft, character)


class Check(_Roll[Trial]):
    type = "ruines.check"
    inputs = Trial
    rule = staticmethod(check)

    difficulty: Difficulty = 10

    def summary(self, campaign: Campaign) -> Text:
        return Text("ruines.because", what=self.skill.label, why=difficulty_label(self.difficulty))

    def run(self, draft: Draft) -> Trial:
        roller = draft.character(self.character)
        self._begin(draft, roller)
        own = self.attempt_by(draft, roller, self.skill, free=self.free)
        told = title("ruines.title.check", self.type, "die", name=own.name, skill=self.skill.label)
        return Trial(told, own, difficulty_bar(self.difficulty))


class Opposed(_Roll[Opposition]):
    type = "ruines.opposed"
    gm_fields = ("modifier", "target_modifier", "unresisted")
    inputs = Opposition
    rule = staticmethod(opposed)

    target: Id
    against: Skill = Skill.PERCEPTION
    target_modifier: Amount = 0
    unresisted: bool = False

    def run(self, draft: Draft) -> Opposition:
        actor, target = draft.character(self.character), draft.character(self.target)
        if actor == target:
            raise Invalid("ruines.self-target", field="target")
        self._begin(draft, actor)
        own = self.attempt_by(draft, actor, self.skill, free=self.free)
        told = title("ruines.title.opposed", self.type, "die", name=own.name, target=target.named)
        if self.unresisted or is_down(draft.campaign, target):
            bar = unresisting(target, self.against, self.target_modifier, self.type)
            return Opposition(told, own, bar)
        rival = attempt(
            draft.campaign, target, self.against, by_gm(self.target_modifier), free=True
        )
        about = "-".join(sorted((self.skill, self.against)))
        stake = stake_between(draft.campaign, actor.id, target.id, about)
        return Opposition(told, own, rival, about, stake)


class GroupCheck(_Roll[Trial]):
    """The best of the group rolls, and each of the others helps, servants included.

    The action, if one is spent, is that of whoever calls for the roll.
    """

    type = "ruines.group"
    inputs = Trial
    rule = staticmethod(check)

    others: Company = ()
    difficulty: Difficulty = 10
    free: bool = True

    def run(self, draft: Draft) -> Trial:
        group = _company(draft, self.character, self.others)
        self._begin(draft, group[0])
        weigh = partial(attempt, draft.campaign, skill=self.skill, free=self.free)
        best = max(group, key=lambda one: total(weigh(one).terms))
        sheets = map(sheet_of, group)
        helpers = len(group) - 1 + sum(s.servants for s in sheets if isinstance(s, HeroSheet))
        help = Term(Text("ruines.term.helpers"), helpers * numbers_of(draft.campaign).helper)
        told = title(
            "ruines.title.group", self.type, "user", name=best.named, skill=self.skill.label
        )
        own = self.attempt_by(draft, best, self.skill, help, free=self.free)
        return Trial(told, own, difficulty_bar(self.difficulty))


class MutualAid(_Roll[Ordeal]):
    """Everyone rolls the same check. Without `aid`, each is on their own."""

    type = "ruines.mutual-aid"
    access = Access.GM
    inputs = Ordeal
    rule = staticmethod(mutual_aid)

    others: Company = ()
    difficulty: Difficulty = 10
    aid: bool = True
    free: bool = True

    def run(self, draft: Draft) -> Ordeal:
        group = _company(draft, self.character, self.others)
        for member in group:
            self._begin(draft, member)
        names = tuple(one.named for one in group)
        told = title("ruines.title.all", self.type, "user", names=names, skill=self.skill.label)
        attempts = tuple(self.attempt_by(draft, one, self.skill, free=self.free) for one in group)
        return Ordeal(told, attempts, difficulty_bar(self.difficulty), self.aid)


def _company(draft: Draft, first: str, others: tuple[str, ...]) -> list[Character]:
    group = [draft.character(id) for id in dict.fromkeys((first, *others))]
    for member in group:
        require_standing(draft, member)
        if member.side is not group[0].side:
            raise Invalid("ruines.not-ally", field="others", name=member.named)
    return group
