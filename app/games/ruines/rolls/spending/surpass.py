"""Se surpasser."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines.rolls import narration
from app.games.ruines.rolls.spending import questions
from app.games.ruines.rolls.spending.decision import Decision
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.sheet import sheet_cost


def surpass(contest: Contest, side: SkillRoll) -> Iterator[Decision]:
    """Page 13. Vaillance pays for the margin of a failure, which then counts as 0."""
    price = contest.shortfall(side)
    reserves = side.attempt.reserves
    # Ruling: only heroes can, and they pay the whole margin, with temporary vaillance first.
    if price > reserves.vaillance + reserves.temporary:
        return
    temporary = min(price, reserves.temporary)
    paid = {"vaillance_temporary": temporary, "vaillance": price - temporary}
    costs = tuple(sheet_cost(side.id, field, points) for field, points in paid.items() if points)
    after = replace(contest, surpassed=True)
    left = reserves.vaillance - paid["vaillance"]
    option = questions.surpass(after, costs, reserves.vaillance, left)
    yield Decision(option, after, narration.surpassed(side.name, price), final=True)
