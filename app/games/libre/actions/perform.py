"""Playing an action: its steps, in order. The odds run this same rule."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from app.dice.tree import DiceError
from app.dice.weights import BoundedArithmetic, TooCostly
from app.games.libre.actions import narration
from app.games.libre.actions.change_step import change, note_excess
from app.games.libre.actions.mark_step import mark
from app.games.libre.actions.offer_step import go_round
from app.games.libre.actions.prepared_action import PreparedAction
from app.games.libre.actions.progress import Moment, Progress
from app.games.libre.actions.roll_step import roll, skip
from app.games.libre.actions.unseen import Common, leaves_no_sign, progress_for
from app.games.libre.blueprint.actions import (
    ChangeStep,
    MarkStep,
    OfferStep,
    OwnAction,
    RollStep,
    Step,
    Targets,
)
from app.games.libre.formulas.sites import RANK
from app.rules.play import Play, Verdict
from app.rules.rolls.expressions import refusal_of
from app.world.refusal import Invalid
from app.world.text import Text

PLAY_WORK = 750_000
"""Enough for the largest roll that the notation allows, and the steps around it."""
STEP_COST = 30


def perform(play: Play, prepared: PreparedAction) -> None:
    """Raises `Invalid` if these sheets make nonsense of a formula, or if it is too much work."""
    progress = Progress(play, prepared, BoundedArithmetic(PLAY_WORK), set())
    play.say(narration.action_begins(prepared))
    history = [Common.of(progress)]
    with _within_its_work():
        for steps in _together(progress.action):
            _take_or_refuse(progress, steps)
            history.append(Common.of(progress))
    work = BoundedArithmetic(PLAY_WORK)
    for target in prepared.unseen:
        _strike_unseen(progress_for(target, progress, work), history)
    _conclude(progress)


def _strike_unseen(progress: Progress, history: list[Common]) -> None:
    """A refusal would betray the target, so the GM is told instead."""
    [target] = progress.prepared.targets
    progress.play.say(narration.caught_unseen(target.name))
    try:
        with _within_its_work():
            for steps, common in zip(_together(progress.action), history, strict=False):
                common.lend_to(progress)
                place, step = steps[0]
                if isinstance(step, ChangeStep) and step.each:
                    note_excess(progress, _moments(progress, place, step)[0], step, 0)
                if leaves_no_sign(step):
                    _take_or_refuse(progress, steps)
            history[-1].lend_to(progress)
    except Invalid as refusal:
        progress.play.say(narration.left_to_the_gm(target.name, refusal.text))


@contextmanager
def _within_its_work() -> Iterator[None]:
    try:
        yield
    except TooCostly:
        raise Invalid("libre.too-much-work") from None


def take_each_step(progress: Progress) -> None:
    for steps in _together(progress.action):
        _take_or_refuse(progress, steps)


def _take_or_refuse(progress: Progress, steps: list[tuple[int, Step]]) -> None:
    try:
        _take(progress, steps)
    except DiceError as error:
        raise _failure(progress, steps, refusal_of(error).text) from None
    except KeyError as missing:  # A computed field that an earlier step has made fail.
        cause = Invalid("libre.no-value", name=missing.args[0]).text
        raise _failure(progress, steps, cause) from None


def take_steps(progress: Progress) -> None:
    """And then concludes with the band of its verdict."""
    take_each_step(progress)
    _conclude(progress)


def _conclude(progress: Progress) -> None:
    if verdict := progress.action.verdict_roll:
        first = progress.prepared.targets[0].name.character if progress.prepared.targets else ""
        rank = progress.rolled(first).get(f"{verdict.roll}.{RANK}")
        progress.play.conclude(Verdict(verdict.bands[rank - 1].name if rank else ""))
        if rank:
            progress.play.settle(verdict.succeeds(verdict.bands[rank - 1]) != verdict.is_on_target)


def _together(action: OwnAction) -> Iterator[list[tuple[int, Step]]]:
    """Each step alone with its place, except that offers in a row share their group."""
    steps: list[tuple[int, Step]] = []
    for place, step in enumerate(action.steps):
        if steps and not (_group_of(step) and _group_of(step) == _group_of(steps[0][1])):
            yield steps
            steps = []
        steps.append((place, step))
    if steps:
        yield steps


def _group_of(step: Step) -> str:
    return step.group if isinstance(step, OfferStep) else ""


def _take(progress: Progress, steps: list[tuple[int, Step]]) -> None:
    moments = [moment for place, step in steps for moment in _moments(progress, place, step)]
    progress.work.spend(STEP_COST * len(moments))
    if isinstance(steps[0][1], OfferStep):
        go_round(progress, moments)
    elif isinstance(steps[0][1], RollStep):  # All who throw their own dice are asked at once.
        progress.play.together(partial(_take_one, progress, moment) for moment in moments)
    else:
        for moment in moments:
            _take_one(progress, moment)


def _moments(progress: Progress, place: int, step: Step) -> list[Moment]:
    targets = [one.name.character for one in progress.prepared.targets]
    if progress.action.target is not Targets.MANY:
        return [Moment(step, place, targets[0] if targets else "")]
    return [Moment(step, place, id, True) for id in targets] if step.each else [Moment(step, place)]


def _take_one(progress: Progress, moment: Moment) -> None:
    step, values = moment.step, progress.values(moment.target)
    match step, progress.holds(step, values):
        case RollStep() as it, True:
            roll(progress, moment, it, values)
        case RollStep() as it, False:
            skip(progress, moment, it)
        case ChangeStep() as it, True:
            change(progress, moment, it, values)
        case ChangeStep() as it, False:
            note_excess(progress, moment, it, 0)
        case MarkStep() as it, True:
            mark(progress, moment, it, values)


def _failure(progress: Progress, steps: list[tuple[int, Step]], cause: Text) -> Invalid:
    label = progress.prepared.words.of(progress.action.label)
    return Invalid("libre.step-fails", action=label, step=steps[0][0] + 1, cause=cause)
