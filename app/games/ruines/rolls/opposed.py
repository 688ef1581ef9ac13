"""Jet d'opposition."""

from dataclasses import dataclass
from functools import partial

from app.games.ruines.character.condition import is_down
from app.games.ruines.rolls import narration
from app.games.ruines.rolls.double_or_nothing import double_or_nothing, stake_between
from app.games.ruines.rolls.rolling import AnySkill, attempt_of, gm_modifier, roll_skill
from app.games.ruines.rolls.spending.after_roll import spend_after_roll
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.difficulty import Difficulty
from app.games.ruines.sheet import sheet_of
from app.games.ruines.skills import Skill
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.line import Line
from app.world.refusal import Invalid


@dataclass(frozen=True, slots=True)
class Opposition:
    title: Line
    attempt: Attempt
    rival: Attempt | Difficulty
    about: str = ""
    """The two skills, which a double or nothing has to be tried again with."""
    stake: int = 1


def opposed(play: Play, opposition: Opposition) -> None:
    """Page 12. The margin is the gap between the two totals, in `values/contest.py`."""
    play.say(opposition.title)
    rolls = roll_against(play, opposition.attempt, opposition.rival, opposition.stake)
    play.conclude(rolls.verdict(rolls.actor))
    rolls = spend_after_roll(play, rolls, "opposed")
    double_or_nothing(play, rolls, opposition.about)


def roll_against(
    play: Play, attempt: Attempt, rival: Attempt | Difficulty, stake: int = 1
) -> Contest:
    if isinstance(rival, Difficulty):
        return Contest(roll_skill(play, "actor", attempt), rival)
    ours, theirs = play.opposing(
        (partial(roll_skill, play, "actor", attempt), partial(roll_skill, play, "rival", rival))
    )
    return Contest(ours, theirs, stake)


def bare_score(target: Character, skill: Skill, modifier: int, rule: str) -> Difficulty:
    """Page 12. Whoever cannot resist rolls no die."""
    # Ruling: it is the score on the sheet, with no fatigue, condition or bonus.
    score = sheet_of(target).score(skill) + modifier
    return Difficulty(score, narration.bare_score(target.named, skill, score), rule)


class Opposed(AnySkill[Opposition]):
    """Rolls a skill against a skill of `target`. A tie starts a double or nothing."""

    type = "ruines.opposed"
    gm_fields = ("modifier", "target_modifier", "unresisted")
    inputs = Opposition
    rule = staticmethod(opposed)

    target: Id
    against: Skill = Skill.PERCEPTION
    """The target's skill."""
    target_modifier: Amount = 0
    """Added to the target's side."""
    unresisted: bool = False
    """The target rolls no die: its bare score is the difficulty."""

    def run(self, draft: Draft) -> Opposition:
        actor, target = draft.character(self.character), draft.character(self.target)
        if actor == target:
            raise Invalid("ruines.self-target", field="target")
        self.begin(draft, actor)
        campaign = draft.campaign
        attempt = self.attempt_by(draft, actor, self.skill, free=self.free)
        told = narration.opposed_begins(actor.named, target.named)
        if self.unresisted or is_down(campaign, target):
            score = bare_score(target, self.against, self.target_modifier, self.type)
            return Opposition(told, attempt, score)
        # Ruling: outside an attack, resisting takes no action.
        rival = attempt_of(
            campaign, target, self.against, gm_modifier(self.target_modifier), free=True
        )
        about = "-".join(sorted((self.skill, self.against)))
        stake = stake_between(campaign, actor.id, target.id, about)
        return Opposition(told, attempt, rival, about, stake)
