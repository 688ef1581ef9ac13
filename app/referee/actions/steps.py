"""Carries an action out step by step, until it is over or has to wait for an answer."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, cast

from pydantic import TypeAdapter

from app.referee.actions.corrections import begin_as_first_taken
from app.referee.actions.real_play import START, RealPlay, Waiting
from app.referee.permissions import check_doable, check_free
from app.referee.validation import read_command
from app.rules.command import Access, Action, Command, SeparateStep
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.shared.meeting import admit_attacker
from app.rules.shared.outsiders import refuse_outsiders
from app.rules.shared.unseen import narrowed, witnesses_of
from app.world.campaign import Campaign
from app.world.entity import Json, upgraded
from app.world.journal.change import Change, apply, changes_between, read
from app.world.line import GM, Audience
from app.world.refusal import Conflict, Invalid, Refusal
from app.world.text import Text
from app.world.waiting.question import PausedAction

Queue = Sequence[tuple[str, Command]]
"""Steps are named by their place under the step that set them off, and not counted: if a
correction makes one lapse, the others still find their own dice."""


def carry_out(draft: Draft, command: Command) -> None:
    """Raises a `Refusal` if the command itself cannot be done; a step that it sets off lapses."""
    pause = PausedAction(id=f"pause-{draft.action:06x}", action=draft.action, command={})
    if _take_step(draft, pause, command, ()):
        _follow_up(draft, pause, ())


def begin(draft: Draft, command: Command) -> object:
    """The rules that hold in every game, then the command's own. Returns an action's inputs."""
    check_doable(draft, command)
    admit_attacker(draft, command)
    refuse_outsiders(draft, command)
    return command.run(draft)


def resume(draft: Draft, pause: PausedAction) -> None:
    """Raises `Conflict` if the pause was saved by a version whose rule no longer fits it."""
    try:
        action = read_command(draft.command_types, pause.command)
        queue = [(step, read_command(draft.command_types, body)) for step, body in pause.queue]
        if not isinstance(action, Action):
            raise Invalid("unknown-command")
    except Invalid:
        raise Conflict("outdated-pause") from None
    inputs = _stored_inputs(pause, action)
    draft.remove(pause)
    draft.override, draft.as_of = action.override, dict(pause.as_of)
    if _play(draft, pause, action, inputs, queue, draft.campaign):
        _follow_up(draft, pause, queue)


def cancel(draft: Draft, pause: PausedAction) -> None:
    """Drops an unfinished step: refunds it, and takes back what nothing has changed since."""
    draft.refund(*(cost for costs in pause.paid.values() for cost in costs))
    for change in map(_adapter(Change).validate_python, reversed(pause.marks)):
        if read(draft.campaign, change.collection, change.id, change.path) == change.after:
            draft.campaign = apply(draft.campaign, [change.reversed()])
    draft.remove(pause)


def _stored_inputs(pause: PausedAction, action: Action[Any]) -> object:
    """A newer version's might fit the model, and mean something else."""
    if pause.inputs_version > len(action.upgrades) + 1:
        raise Conflict("outdated-pause")
    try:
        stored = upgraded(pause.inputs, pause.inputs_version, action.upgrades)
        return _adapter(action.inputs).validate_python(stored)
    except Exception:
        raise Conflict("outdated-pause") from None


def _follow_up(draft: Draft, pause: PausedAction, queue: Queue) -> None:
    _after_step(draft)
    while queue := _with_next(draft, pause, queue):
        (step, command), *queue = queue
        pause = pause.but(step=step, sequel=None)
        if isinstance(command, SeparateStep) and command.succeeded is None:
            audience, took_defaults = _audience_of(draft.campaign, command), draft.takes_defaults
            draft.takes_defaults |= audience == (GM,) and not draft.seat.is_gm
            with narrowed(draft, audience):
                _take_separately(draft, step, command)
            draft.takes_defaults = took_defaults
            continue
        with _lapsing(draft):
            if not _take_step(draft, pause, command, queue):
                return
        _after_step(draft)


@contextmanager
def _lapsing(draft: Draft, key: str = "journal.step-lapsed") -> Iterator[None]:
    """A step that is refused leaves nothing but a note for the GM."""
    campaign, told = draft.campaign, len(draft.lines)
    try:
        yield
    except Refusal as refusal:
        draft.campaign, draft.lines, draft.next = campaign, draft.lines[:told], []
        draft.note(Text(key, reason=refusal.text), secret=True)


def _audience_of(campaign: Campaign, step: SeparateStep) -> Audience:
    one = campaign.characters.get(step.character)
    return (GM,) if step.secret or one is None else witnesses_of(campaign, [one])


def _take_separately(draft: Draft, step: str, command: SeparateStep) -> None:
    """With a pause of its own, so that the rest of the action goes on while it waits."""
    id = f"pause-{draft.action:06x}-{step}"
    pause = PausedAction(id=id, action=draft.action, step=step, command={})
    has_rolled, draft.override = False, False
    with _lapsing(draft, "save.not-made"):
        if roll := command.first_roll(draft):
            if not _take_step(draft, pause.but(sequel=command.to_json()), roll, ()):
                return
            has_rolled = True
    if not has_rolled:
        draft.then(command.but(succeeded=False))
    _follow_up(draft, pause, ())


def _after_step(draft: Draft) -> None:
    found = draft.campaign
    game_of(draft).book.after_step(draft)
    draft.last_step = found


def _with_next(draft: Draft, pause: PausedAction, queue: Queue) -> Queue:
    """Moves what the step has set off to the front of the queue."""
    set_off, draft.next = cast(list[Command], draft.next), []
    return [*((f"{pause.step}-{place}", command) for place, command in enumerate(set_off)), *queue]


def _take_step(draft: Draft, pause: PausedAction, command: Command, queue: Queue) -> bool:
    """True once the step is over, and False while it waits."""
    before = draft.campaign
    if not pause.sequel:  # A save cannot be put off.
        check_free(before, command)
    draft.override, draft.paid = command.override, []
    inputs = begin_as_first_taken(draft, pause.step, partial(begin, draft, command))
    if not isinstance(command, Action):
        return True
    pause = pause.but(
        command=command.to_json(),
        inputs=_as_json(inputs),
        inputs_version=len(command.upgrades) + 1,
        paid={START: tuple(draft.paid)},
        marks=(),
        story=(),
    )
    return _play(draft, pause, command, inputs, queue, before)


def _play(
    draft: Draft,
    pause: PausedAction,
    action: Action[Any],
    inputs: object,
    queue: Queue,
    before: Campaign,
) -> bool:
    play = RealPlay(draft, pause, "" if action.access is Access.REFEREE else action.character)
    try:
        action.rule(play, inputs)
        succeeded = bool(pause.sequel) and play.has_succeeded(action.character)
    except Waiting as waiting:
        asked = {question.prompt.character for question in waiting.questions}
        paused = pause.but(
            cast=tuple(sorted({action.character, *asked} - {""})),
            answers=play.answers,
            as_of=draft.as_of,
            paid=play.paid,
            marks=(*pause.marks, *map(_as_json, _unpaid_changes(before, play))),
            audience=draft.audience,
            story=tuple(play.story),
            questions=waiting.questions,
            queue=tuple((step, each.to_json()) for step, each in _with_next(draft, pause, queue)),
        )
        draft.put(paused)
        return False
    play.finish()
    if pause.sequel:
        draft.then(read_command(draft.command_types, {**pause.sequel, "succeeded": succeeded}))
    return True


def _unpaid_changes(before: Campaign, play: RealPlay) -> list[Change]:
    payments = (*play.pause.paid.values(), *play.paid.values())
    paid_from = {(cost.id, cost.path) for costs in payments for cost in costs}
    changes = changes_between(before, play.draft.campaign)
    return [change for change in changes if (change.id, change.path) not in paid_from]


def _as_json(value: object) -> Json:
    kind: type = type(value)
    body: Json = _adapter(kind).dump_python(value, mode="json", exclude_none=True)
    return body


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
