"""The step `roll`: the first band whose `when` holds is the result."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial

from app.dice.calculation import cost_of, given
from app.dice.formula import Formula
from app.dice.tallies import Standing, Tallies, Tally, Watched, tally_of
from app.dice.tree import Node, Sum
from app.games.libre.actions import narration
from app.games.libre.actions.progress import PART_COST, Moment, Progress, Rolled, Values
from app.games.libre.actions.throwing import tallies_of, throw
from app.games.libre.blueprint.actions import RollStep
from app.games.libre.formulas.sites import COUNT, NATURAL, OFFERS, RANK
from app.rules.play import Verdict
from app.world.text import total

Landing = tuple[Values, int]
"""What can be read of a roll's dice, and the rank of its band, which is 0 if it has none."""
TALLY_COST = 2


def roll(progress: Progress, moment: Moment, step: RollStep, values: Values) -> None:
    by = progress.subject(moment)
    terms = (
        progress.participants[by].terms
        if step.roll in progress.prepared.mechanics.first_rolls
        else ()
    )
    rolled = Rolled(step, moment, values, tuple(progress.rolled(moment.target)), terms)
    progress.rolls[step.roll, moment.scope] = rolled
    action = progress.action
    if step is action.steps[-1] is action.verdict_roll and not progress.prepared.targets[1:]:
        progress.play.conclude_among(partial(_verdicts, progress, rolled))
    _read(progress, rolled)


def skip(progress: Progress, moment: Moment, step: RollStep) -> None:
    """It reads as 0, and so do all its bands."""
    nothing = _without_dice(step.roll, progress.script.watched[step.roll], 0)
    _note(progress, moment, step, (nothing, 0), offers=0)


def read_again(progress: Progress, rolled: Rolled) -> None:
    """After an offer has changed it, or an earlier roll."""
    now = progress.rolled(rolled.moment.target)
    rolled.values |= {name: now[name] for name in rolled.earlier}
    _read(progress, rolled)


def _read(progress: Progress, rolled: Rolled) -> None:
    """Throws those of its dice that are not on the table yet, and finds its band."""
    landing = progress.play.grouped(
        partial(_at_the_table, progress, rolled), partial(landings, progress, rolled)
    )
    _note(progress, rolled.moment, rolled.step, landing, rolled.offers)


def landings(
    progress: Progress, rolled: Rolled, standing: Standing = ()
) -> list[tuple[Landing, int]]:
    """One for each way to fall that the action can tell from the others, with its weight."""
    name, script = rolled.step.roll, progress.script
    rank_of, cost = _band_finder(progress, rolled)
    if progress.is_plain(rolled.step.dice):
        plain = progress.value(rolled.step.dice, rolled.values) + total(rolled.terms)
        only = _without_dice(name, script.watched[name], plain)
        return [((only, rank_of(only)), 1)]
    node = _with_terms(rolled, progress.node(rolled.step.dice, rolled.values))
    found, weights = tallies_of(progress, node, script.watched[name], standing)
    progress.work.spend(len(weights) * (TALLY_COST + cost))
    facts = _all_facts(name, script.watched[name], found)
    ranks = list(map(rank_of, facts))
    if name in script.read_later:
        return list(zip(zip(facts, ranks, strict=True), weights.values(), strict=True))
    by_rank = Counter[int]()
    for rank, weight in zip(ranks, weights.values(), strict=True):
        by_rank[rank] += weight
    return [((facts[0], rank), weight) for rank, weight in by_rank.items()]


def _verdicts(progress: Progress, rolled: Rolled) -> list[tuple[Verdict, int]]:
    verdicts = [Verdict(band.name) for band in rolled.step.bands]
    return [(verdicts[rank - 1], weight) for (_, rank), weight in landings(progress, rolled)]


def rank_with(progress: Progress, rolled: Rolled, added: int) -> int:
    """The band that the dice on the table would reach with that much more."""
    name, now = rolled.step.roll, progress.readings[rolled.moment.scope]
    return _band_finder(progress, rolled)[0](now | {name: now[name] + added})


def _at_the_table(progress: Progress, rolled: Rolled) -> Landing:
    step, moment, by = rolled.step, rolled.moment, progress.subject(rolled.moment)
    # Dice that an offer throws again, or that its result adds, are new ones.
    key = f"{moment.key}.{rolled.offers}"
    own_dice = progress.node(step.dice, rolled.values)
    result, rolled.standing = throw(
        progress, _with_terms(rolled, own_dice), key, by, rolled.standing
    )
    rolled.result, watched = result, progress.script.watched[step.roll]
    facts = _facts(step.roll, watched, tally_of(result, watched))
    rank = _band_finder(progress, rolled)[0](facts)
    line = narration.rolled(progress, moment, by, step.dice, own_dice, result, terms=rolled.terms)
    lines = (line, *narration.band(progress, rolled, _known(rolled) | facts, rank))
    if lines != rolled.told:
        rolled.told = lines
        progress.play.say(*lines)
    return facts, rank


def _band_finder(progress: Progress, rolled: Rolled) -> tuple[Callable[[Values], int], int]:
    """With what one call of it costs."""
    step, values = rolled.step, _known(rolled)
    unknown = _unknown(step.roll, progress.script.watched[step.roll])
    formulas = [progress.script.formulas[band.when] for band in step.bands[:-1]]
    progress.work.spend(PART_COST * sum(formula.size for formula in formulas))
    calculations = (formula.calculation for formula in formulas)
    tests = [given(each, values, unknown) for each in calculations if each is not None]
    ranked, last = list(enumerate(tests, 1)), len(step.bands)

    def rank_of(facts: Values) -> int:
        for rank, holds in ranked:
            if holds(facts):
                return rank
        return last

    return rank_of, sum(_cost(formula, unknown) for formula in formulas)


@lru_cache(maxsize=1024)
def _cost(formula: Formula, unknown: tuple[str, ...]) -> int:
    return cost_of(formula.calculation or 0, unknown)


def _with_terms(rolled: Rolled, node: Node) -> Node:
    return Sum((node, total(rolled.terms))) if rolled.terms else node


def _known(rolled: Rolled) -> Values:
    return rolled.values | {f"{rolled.step.roll}.{OFFERS}": rolled.offers}


def _note(
    progress: Progress, moment: Moment, step: RollStep, landing: Landing, offers: int
) -> None:
    (facts, rank), name = landing, step.roll
    bands = {f"{name}.{band.key}": int(n == rank) for n, band in enumerate(step.bands, 1)}
    others = {f"{name}.{RANK}": rank, f"{name}.{OFFERS}": offers}
    progress.readings[moment.scope] |= facts | bands | others


@lru_cache(maxsize=256)
def _unknown(roll: str, watched: Watched) -> tuple[str, ...]:
    return roll, f"{roll}.{NATURAL}", *(f"{roll}.{COUNT}.{face}" for face in watched.faces)


def _facts(roll: str, watched: Watched, tally: Tally) -> Values:
    numbers = (tally.total, tally.natural, *tally.counts)
    return dict(zip(_unknown(roll, watched), numbers, strict=True))


def _without_dice(roll: str, watched: Watched, worth: int) -> Values:
    return _facts(roll, watched, Tally(worth, 0, (0,) * len(watched.faces)))


@lru_cache(maxsize=64)
def _all_facts(roll: str, watched: Watched, found: Tallies) -> list[Values]:
    return [_facts(roll, watched, tally) for tally in found.weights or ()]
