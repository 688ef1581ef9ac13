"""Asks each side what it does about the dice, until the result stands."""

from collections.abc import Iterator
from itertools import count
from typing import TypeVar, cast

from app.games.ruines.conditions.vaillance.exhausted import exhaustion
from app.games.ruines.rolls import narration
from app.games.ruines.rolls.spending import questions
from app.games.ruines.rolls.spending.choosing_feats import take_feat, useful_feats
from app.games.ruines.rolls.spending.decision import Decision, Decisions
from app.games.ruines.rolls.spending.destiny import buy_bonus, buy_feat, buy_reroll
from app.games.ruines.rolls.spending.sacrifice import sacrifice
from app.games.ruines.rolls.spending.surpass import surpass
from app.games.ruines.rolls.values.contest import Contest, Outcome
from app.games.ruines.rolls.values.skill_roll import D12, SkillRoll
from app.rules.play import Play
from app.world.waiting.question import Answer, Option

C = TypeVar("C", bound=Contest)


def spend_after_roll(play: Play, contest: C, key: str, for_winner: Decisions | None = None) -> C:
    """Pages 13 and 15. An attack adds the decisions that are only `for_winner`."""
    decided: set[str] = set()
    for step in count():
        undecided = [side for side in contest.sides if side.id not in decided]
        if not undecided or not play.spending:
            break
        # Ruling: the loser decides first, and each side may answer what the other spends.
        side = min(undecided, key=contest.margin_of)
        decisions = {each.option.id: each for each in _decisions(contest, side, for_winner)}
        play.say(*narration.account(contest, key, settled=False))
        options = tuple(decision.option for decision in decisions.values())
        answer = play.ask(f"{key}.{side.id}.{step}", questions.after_roll(contest, side, options))
        chosen = decisions[str(answer.value)]
        if chosen.leads_to != contest:
            decided.clear()
        contest = cast(C, _carry_out(play, f"{key}.{side.id}", side, chosen, answer))
        if chosen.final and contest.current(side).feats_owed <= 0:
            decided.add(side.id)
    play.say(*narration.account(contest, key))
    return contest


def _decisions(
    contest: Contest, side: SkillRoll, for_winner: Decisions | None
) -> Iterator[Decision]:
    feats = useful_feats(contest, side)
    is_owed_a_feat = side.feats_owed > 0 and bool(feats)
    if not contest.surpassed:
        if contest.is_worth_improving(side):
            yield from buy_bonus(contest, side)
            yield from buy_reroll(contest, side)
        if feats and not is_owed_a_feat:
            yield from buy_feat(contest, side, feats)
    if for_winner and contest.outcome_of(side) is Outcome.WIN:
        yield from for_winner(contest, side)
    if is_owed_a_feat:
        yield from (take_feat(contest, side, feat) for feat in feats)
        # There must be an answer that costs nothing, whatever is lost during the pause.
        if not all(feat.costs for feat in feats):
            return
    if contest.is_worth_surpassing(side):
        yield from surpass(contest, side)
        yield from sacrifice(contest, side)
    yield _accept(contest, side)


def _accept(contest: Contest, side: SkillRoll) -> Decision:
    option = questions.accept(contest, side)
    if side.feats_owed > 0:  # A feat that nothing can be done with is let go.
        contest = contest.changed(side, feats_bought=side.feats_bought - side.feats_owed)
    return Decision(option, contest, final=True)


def _carry_out(play: Play, key: str, side: SkillRoll, chosen: Decision, answer: Answer) -> Contest:
    contest = chosen.leads_to
    if chosen.told:
        play.say(chosen.told)
    if answer.value == "reroll":
        die = play.roll(f"{key}.reroll", D12, by=side.id)
        return contest.changed(contest.current(side), die=die)
    if answer.value == "sacrifice":
        play.say(*narration.sacrificed(side, answer.shares))
    if _takes_vaillance(chosen.option, answer):
        play.at_once(f"{key}.exhaustion", exhaustion, side.id)
    return contest


def _takes_vaillance(option: Option, answer: Answer) -> bool:
    in_its_costs = any(cost.path[-1] == "vaillance" for cost in option.costs)
    return in_its_costs or bool(answer.shares.get("vaillance"))
