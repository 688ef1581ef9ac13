"""Points de destin, in the order of the book's table. Surviving is in `conditions/vaillance/`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines.rolls import narration
from app.games.ruines.rolls.spending import questions
from app.games.ruines.rolls.spending.choosing_feats import take_feat
from app.games.ruines.rolls.spending.decision import Decision
from app.games.ruines.rolls.values.attempt import Feat
from app.games.ruines.rolls.values.contest import Contest, Outcome
from app.games.ruines.rolls.values.skill_roll import D12, SkillRoll
from app.games.ruines.sheet import sheet_cost
from app.rules.play import Landed
from app.world.waiting.question import Option


def buy_bonus(contest: Contest, side: SkillRoll) -> Iterator[Decision]:
    """Page 15. 1 point for each +1. It is offered singly, or just enough to turn the result."""
    gap = contest.against(side).total - side.total
    reached = {contest.outcome_of(side)}
    for bonus in sorted({1, max(1, gap), max(1, gap + 1)}):
        price = bonus * side.attempt.numbers.boost_cost
        if price > side.destiny_left:
            return
        after = _spend(contest, side, price, bonus=side.bonus + bonus)
        outcome = after.outcome_of(after.current(side))
        if outcome not in reached:
            yield _decision(questions.bonus(after, bonus, outcome), side, price, after)
        elif bonus == 1:
            yield _decision(questions.bonus(after, bonus), side, price, after)
        reached.add(outcome)


def buy_feat(contest: Contest, side: SkillRoll, feats: list[Feat]) -> Iterator[Decision]:
    """Page 15. 2 points. The feat that changes the damage most has a button of its own."""
    price = side.attempt.numbers.feat_cost
    if price > side.destiny_left:
        return
    after = _spend(contest, side, price, feats_bought=side.feats_bought + 1)
    best = max(feats, key=lambda feat: feat.damage + feat.protection)
    if best.changes_damage:
        taken = take_feat(after, after.current(side), best)
        costs = (sheet_cost(side.id, "destiny", price), *best.costs)
        option = replace(taken.option, id=f"buy.{best.id}", costs=costs, group=questions.DESTINY)
        yield replace(taken, option=option, told=narration.feat_bought(side.name, best, price))
        feats = [feat for feat in feats if feat is not best]
    if feats:
        yield _decision(questions.any_feat(feats), side, price, after)


def buy_reroll(contest: Contest, side: SkillRoll) -> Iterator[Decision]:
    """Page 15. 3 points, and only once."""
    price = side.attempt.numbers.reroll_cost
    # Ruling: it is too late once a feat has been taken.
    too_late = side.feats or side.feats_bought or side.gave_up_damage
    if side.rerolled or too_late or price > side.destiny_left:
        return
    after = _spend(contest, side, price, rerolled=True)
    yield _decision(questions.reroll(_outcomes_of_a_new_die(contest, side)), side, price, after)


def _outcomes_of_a_new_die(contest: Contest, side: SkillRoll) -> Counter[Outcome]:
    futures = (contest.changed(side, die=Landed(face)) for face in D12.faces)
    return Counter(future.outcome_of(future.current(side)) for future in futures)


def _spend(contest: Contest, side: SkillRoll, price: int, **fields: int) -> Contest:
    return contest.changed(side, destiny_spent=side.destiny_spent + price, **fields)


def _decision(option: Option, side: SkillRoll, price: int, after: Contest) -> Decision:
    option = replace(option, costs=(sheet_cost(side.id, "destiny", price),))
    return Decision(option, after, narration.destiny_spent(side.name, price, option.label))
