"""The step `offer`: paying to change a roll, after which every roll is read again."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from fractions import Fraction
from itertools import cycle

from app.dice.rolling import RolledDie, exact_value
from app.dice.tree import Node, has_dice
from app.dice.weights import BoundedArithmetic, TooCostly
from app.games.libre.actions import offer_narration
from app.games.libre.actions.progress import Moment, Progress, Rolled, Values
from app.games.libre.actions.roll_step import landings, rank_with, read_again
from app.games.libre.actions.throwing import amount
from app.games.libre.blueprint.actions import OfferStep
from app.games.libre.formulas.faces import ALL, rerolled_faces
from app.games.libre.gauges.limits import gauge_cost
from app.world.text import Term
from app.world.waiting.question import Prompt

FORECAST_WORK = 20_000


def go_round(progress: Progress, offers: Sequence[Moment]) -> None:
    """Until nobody takes one. Whoever declines is asked again only once another has been taken."""
    taken, passed = Counter[str](), 0
    for asked, moment in enumerate(cycle(offers)):
        step, key = moment.step, f"{moment.key}.offer.{asked // len(offers)}"
        assert isinstance(step, OfferStep)
        if taken[moment.key] < step.times and _is_taken(progress, moment, step, key):
            taken[moment.key] += 1
            passed = 0
        elif (passed := passed + 1) == len(offers):
            return


def _is_taken(progress: Progress, moment: Moment, step: OfferStep, key: str) -> bool:
    values, payer = progress.values(moment.target), progress.subject(moment)
    rolled = progress.rolled_for(step.offer, moment.target)
    if rolled is None or not progress.holds(step, values):
        return False
    price = {gauge: max(0, progress.value(text, values)) for gauge, text in step.cost.items()}
    dice = _rerolled(rolled, step)
    can_pay = all(progress.can_pay(payer, gauge, due) for gauge, due in price.items())
    if not (can_pay and (dice or step.add)):
        return False
    prompt = _prompt(progress, moment, step, rolled, price, dice, values)
    if progress.play.ask(key, prompt).value == offer_narration.KEEP:
        return False
    for gauge, due in price.items():
        progress.write(payer, gauge, progress.numbers[payer][gauge] - due)
    progress.play.say(offer_narration.offer_taken(progress, moment, step, rolled, price))
    _change(progress, moment, step, rolled, dice, values)
    for each in progress.rolls.values():
        if each.moment.place >= rolled.moment.place and rolled.moment.scope in (
            "",
            each.moment.scope,
        ):
            read_again(progress, each)
    return True


def _change(
    progress: Progress,
    moment: Moment,
    step: OfferStep,
    rolled: Rolled,
    dice: list[RolledDie],
    values: Values,
) -> None:
    rolled.offers += 1
    if step.add:
        added = amount(progress, moment, step.add, values, f".{rolled.offers}")
        rolled.terms += (Term(offer_narration.source_of(progress, step), added),)
    for die in dice:
        del rolled.standing[die.place]


def _rerolled(rolled: Rolled, step: OfferStep) -> list[RolledDie]:
    is_rerolled = rerolled_faces(step.reroll)
    if not (is_rerolled and rolled.result):
        return []
    everything = step.reroll.lower() == ALL
    return [
        d for d in rolled.result.dice if everything or (not d.rerolled and is_rerolled(d.value))
    ]


def _prompt(
    progress: Progress,
    moment: Moment,
    step: OfferStep,
    rolled: Rolled,
    price: Values,
    dice: list[RolledDie],
    values: Values,
) -> Prompt:
    payer, words = progress.subject(moment), progress.words_for
    costs = tuple(gauge_cost(payer, name, words(name), due) for name, due in price.items() if due)
    added = progress.node(step.add, values) if step.add else None
    chances: dict[int, Fraction] = {}
    if rolled.step.bands and len(progress.participants) <= 2:
        with suppress(TooCostly):
            chances = _forecast(progress, rolled, dice, added)
    return offer_narration.offer(progress, moment, step, rolled, costs, len(dice), added, chances)


def _forecast(
    progress: Progress, rolled: Rolled, dice: list[RolledDie], added: Node | None
) -> dict[int, Fraction]:
    """The chance of each of the roll's bands if the offer is taken, by rank."""
    if rolled.result is None or (added is not None and has_dice(added)):
        return {}
    apart, again = copy(progress), {die.place for die in dice}
    apart.work, apart.charged = BoundedArithmetic(FORECAST_WORK), set()
    kept = (die for die in rolled.result.dice if not (die.rerolled or die.place in again))
    standing = tuple((die.place[0], die.value) for die in kept)
    changed = replace(rolled, offers=rolled.offers + 1)
    if added is not None:
        return {rank_with(apart, changed, math.floor(exact_value(added))): Fraction(1)}
    ways = Counter[int]()
    for (_, rank), weight in landings(apart, changed, standing):
        ways[rank] += weight
    return {rank: Fraction(weight, ways.total()) for rank, weight in sorted(ways.items())}
