"""Spending destiny on the roll itself: +1 a point, or a second die."""

from collections import Counter
from collections.abc import Iterator

from app.games.ruines.chances.chance import SecondChance
from app.games.ruines.contest import D12, Contest, Outcome, Throw
from app.games.ruines.telling import consequence
from app.games.ruines.vaillance import sheet_cost
from app.rules.play import Landed
from app.world.line import Line
from app.world.text import Percent, Text
from app.world.waiting.question import Option

DESTINY = Text("ruines.group.destiny")


def boosts(contest: Contest, throw: Throw) -> Iterator[SecondChance]:
    """One point at a time, or just enough to turn the result."""
    gap = contest.against(throw).total - throw.total
    reached: set[Outcome] = {contest.outcome(throw)}
    for points in sorted({1, max(1, gap), max(1, gap + 1)}):
        price = points * throw.of.numbers.boost_cost
        after = spend(contest, throw, price, boost=throw.boost + points)
        outcome = after.outcome(after.current(throw))
        if price > throw.destiny or (points > 1 and outcome in reached):
            continue
        aim = "more" if outcome in reached else outcome
        reached.add(outcome)
        label = Text(f"ruines.boost.{aim}", n=points)
        yield of_destiny(f"boost.{points}", label, consequence(after), throw, price, after)


def reroll(contest: Contest, throw: Throw) -> Iterator[SecondChance]:
    price = throw.of.numbers.reroll_cost
    committed = throw.rerolled or throw.feats or throw.feats_bought or throw.tactical
    if committed or price > throw.destiny:
        return
    futures = (contest.with_throw(throw, die=Landed(face)) for face in D12.faces)
    tally = Counter(future.outcome(future.current(throw)) for future in futures)
    key = "ruines.odds.three" if tally[Outcome.TIE] else "ruines.odds.two"
    odds = Text(key, **{outcome: Percent(tally[outcome] / D12.size) for outcome in Outcome})
    after = spend(contest, throw, price, rerolled=True)
    yield of_destiny("reroll", Text("ruines.reroll"), odds, throw, price, after)


def spend(contest: Contest, throw: Throw, price: int, **fields: int) -> Contest:
    return contest.with_throw(throw, destiny_spent=throw.destiny_spent + price, **fields)


def of_destiny(
    id: str, label: Text, detail: Text, throw: Throw, price: int, after: Contest
) -> SecondChance:
    cost = sheet_cost(throw.of.id, "destiny", price)
    option = Option(id, label, detail, (cost,), "star", DESTINY)
    told = Text("ruines.destiny-spent", name=throw.of.name, n=price, what=label)
    return SecondChance(option, after, Line(told, rule="ruines.destiny", icon="star"))
