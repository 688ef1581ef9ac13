"""Entraide."""

from dataclasses import dataclass
from functools import partial

from app.games.ruines.rolls import narration, questions
from app.games.ruines.rolls.group import group_of
from app.games.ruines.rolls.rolling import AnySkill, Company, roll_skill
from app.games.ruines.rolls.spending.after_roll import spend_after_roll
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.difficulty import Difficulty, difficulty_of
from app.games.ruines.sheet import Score
from app.games.ruines.upgrades import bar_to_difficulty
from app.rules.command import Access
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.line import Line


@dataclass(frozen=True, slots=True)
class SharedTrial:
    title: Line
    attempts: tuple[Attempt, ...]
    difficulty: Difficulty
    aid: bool
    """False where helping makes no sense, as against a poison."""


def mutual_aid(play: Play, trial: SharedTrial) -> None:
    """Page 14. Each rolls the same check, and those who succeed may then help."""
    play.say(trial.title)
    rolls = play.together(partial(roll_skill, play, each.id, each) for each in trial.attempts)
    results = {roll.id: Contest(roll, trial.difficulty) for roll in rolls}
    for id, result in results.items():
        play.say(*narration.account(result, id))
    if trial.aid:
        for giver in rolls:
            results = share_margin(play, results, giver.id)
    # Ruling: whoever still fails may then spend destiny or vaillance of their own.
    play.together(partial(spend_after_roll, play, result, id) for id, result in results.items())


def share_margin(play: Play, results: dict[str, Contest], giver: str) -> dict[str, Contest]:
    """Page 14. A positive margin makes up for the others' failures, point for point."""
    if results[giver].margin <= 0:
        return results
    gifts = _ask_for_gifts(play, results, giver)
    if gifts is None:
        return results
    for id, points in gifts.items():
        play.say(narration.aid_given(results[giver].actor.name, results[id].actor.name, points))
    shared = dict(results)
    for id, points in {**gifts, giver: -sum(gifts.values())}.items():
        roll = results[id].actor
        shared[id] = results[id].changed(roll, aid=roll.aid + points)
        play.say(*narration.account(shared[id], id))
    return shared


def _ask_for_gifts(play: Play, results: dict[str, Contest], giver: str) -> dict[str, int] | None:
    """The points given to each, or None if nobody has failed."""
    # A share is named by a place in the group, as the id of a hidden character is a secret.
    failed = {
        str(place): result for place, result in enumerate(results.values(), 1) if result.margin < 0
    }
    if not failed:
        return None
    given = play.ask(f"aid.{giver}", questions.whom_to_aid(results[giver], failed)).shares
    return {result.actor.id: given[place] for place, result in failed.items() if given.get(place)}


class MutualAid(AnySkill[SharedTrial]):
    """Everyone rolls the same check, and those who succeed can share their margin."""

    type = "ruines.mutual-aid"
    access = Access.GM
    inputs = SharedTrial
    upgrades = (bar_to_difficulty,)
    rule = staticmethod(mutual_aid)

    others: Company = ()
    """Those who roll besides `character`."""
    difficulty: Score = 10
    aid: bool = True
    """Without it, each is on their own."""
    free: bool = True
    """In a fight it then takes nobody's action."""

    def run(self, draft: Draft) -> SharedTrial:
        group = group_of(draft, self.character, self.others)
        for member in group:
            self.begin(draft, member)
        attempts = tuple(self.attempt_by(draft, one, self.skill, free=self.free) for one in group)
        told = narration.mutual_aid_begins(tuple(one.named for one in group), self.skill)
        return SharedTrial(told, attempts, difficulty_of(self.difficulty), self.aid)
