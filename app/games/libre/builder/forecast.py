"""All that can be said of an action before it is rolled: its odds, its faces, and what it deals."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from app.games.libre.actions.odds import bounded_odds, odds_of_action
from app.games.libre.actions.perform import take_each_step
from app.games.libre.actions.prepared_action import PreparedAction
from app.games.libre.actions.progress import Progress
from app.games.libre.blueprint.actions import ChangeStep, OfferStep, RollStep
from app.games.libre.builder.faces import bands_by_face
from app.games.libre.builder.sentences.scope import look_of
from app.games.libre.formulas.faces import ALL
from app.games.libre.formulas.sites import OFFERS
from app.rules.odds import Odds
from app.rules.play import Verdict
from app.world.text import Words

MOST_FACES = 20
"""Those of a larger die are shown as ranges."""


@dataclass(frozen=True, slots=True)
class BandShare:
    label: Words
    look: str
    chance: Fraction
    faces: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Swing:
    """The least and the most that one gauge moves by, when it moves and nothing is spent."""

    gauge: str
    is_on_target: bool
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Forecast:
    success: Fraction | None = None
    shares: tuple[BandShare, ...] = ()
    with_reroll: Fraction | None = None
    """The chance of success for one who takes, once, the reroll that is offered on a failure."""
    swing: Swing | None = None


@lru_cache(maxsize=64)
def forecast_of(prepared: PreparedAction) -> Forecast:
    odds, roll = odds_of_action(prepared), prepared.mechanics.action.verdict_roll
    if not (odds and roll):
        return Forecast(swing=_swing(prepared))
    faces = bands_by_face(prepared)
    shares = (
        BandShare(it.label, look_of(roll, band), odds.of(it.name), tuple(_faces(faces, it.name)))
        for band, it in zip(roll.bands, odds.outcomes, strict=True)
    )
    again = _with_reroll(prepared, roll, odds)
    return Forecast(odds.success, tuple(shares), again, _swing(prepared))


def _faces(faces: list[tuple[str, str]], band: str) -> Iterator[str]:
    for name, run in groupby(faces, key=lambda face: face[1]):
        shown = [face for face, _ in run] if name == band else []
        yield from [f"{shown[0]}–{shown[-1]}"] if shown[1:] and faces[MOST_FACES:] else shown


def _with_reroll(prepared: PreparedAction, roll: RollStep, odds: Odds) -> Fraction | None:
    """Only where the second throw is sure to be like the first."""
    first, offer, *_ = (*prepared.mechanics.action.steps, None)
    if first is not roll or not isinstance(offer, OfferStep) or offer.reroll != ALL:
        return None
    if roll.only_if or roll.is_on_target or offer.is_on_target:
        return None
    if any(OFFERS in band.when.lower() for band in roll.bands):
        return None
    numbers = dict(prepared.actor.numbers)
    if not all(due.isdecimal() and int(due) <= numbers[g] for g, due in offer.cost.items()):
        return None
    failures = (band for band in roll.bands if not roll.succeeds(band))
    offered = [b for b in failures if offer.only_if in ("", f"@{roll.roll}.{b.key}")]
    again = sum((odds.of(band.name) for band in offered), Fraction())
    return odds.success * (1 + again) if again else None


def _swing(prepared: PreparedAction) -> Swing | None:
    """Of the first gauge that it changes, the target's if it can."""
    changes = (step for step in prepared.mechanics.action.steps if isinstance(step, ChangeStep))
    change = min(changes, key=lambda step: not step.is_on_target, default=None)
    if change is None:
        return None
    whose = prepared.targets[0] if change.is_on_target else prepared.actor
    before = dict(whose.numbers)[change.gauge]

    def conclude(progress: Progress) -> None:
        take_each_step(progress)
        after = progress.numbers[whose.name.character][change.gauge]
        progress.play.conclude(Verdict("", damage=after - before))

    odds = bounded_odds(prepared, conclude)[0]
    moves = odds.damage_range("") if odds else None
    return Swing(change.gauge, change.is_on_target, *moves) if moves else None
