"""Sacrifier son équipement."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from app.games.ruines.rolls.spending import questions
from app.games.ruines.rolls.spending.decision import Decision
from app.games.ruines.rolls.values.attempt import Piece
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.sheet import sheet_cost
from app.world.text import Words
from app.world.waiting.question import Cost, Share


@dataclass(frozen=True, slots=True)
class Means:
    """Something that can pay."""

    id: str
    name: Words
    points: int
    cost_of_one: Cost


def sacrifice(contest: Contest, side: SkillRoll) -> Iterator[Decision]:
    """Page 13. A point of damage or of protection pays for a point of margin, as vaillance does."""
    price = contest.shortfall(side)
    gear = _gear_of(side)
    means = [*gear, *_vaillance_of(side)]
    if not gear or price > sum(each.points for each in means):
        return
    after = replace(contest, surpassed=True)
    yield Decision(questions.sacrifice(after, _shares(means, price), price), after, final=True)


def _gear_of(side: SkillRoll) -> list[Means]:
    """In a fight: the weapon in hand and the armour worn. `Held.broken` is when one is at 0."""
    return [
        Means(piece.card, piece.name, piece.points, _wear_on(piece))
        for piece in side.attempt.reserves.gear
    ]


def _wear_on(piece: Piece) -> Cost:
    return Cost("cards", piece.card, ("counters", "wear"), 1, questions.GEAR, piece.full_points)


def _vaillance_of(side: SkillRoll) -> Iterator[Means]:
    reserves = side.attempt.reserves
    held = {"vaillance_temporary": reserves.temporary, "vaillance": reserves.vaillance}
    for field, points in held.items():
        if points:
            cost = sheet_cost(side.id, field, 1)
            yield Means(field, cost.unit, points, cost)


def _shares(means: list[Means], price: int) -> tuple[Share, ...]:
    """By default the least valuable gear pays first."""
    shares, owing = [], price
    for each in means:
        suggested = min(each.points, owing)
        label = questions.means(each.name, each.points)
        shares.append(Share(each.id, label, min(each.points, price), suggested, each.cost_of_one))
        owing -= suggested
    return tuple(shares)
