"""Carries an action out step by step, until it is over or has to wait for an answer."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from app.referee.catalogue import parse_command
from app.referee.permissions import check_free
from app.referee.table_play import TablePlay, Waiting
from app.rules.command import Action, Command
from app.rules.draft import Draft
from app.world.question import Pause
from app.world.refusal import Conflict, Invalid, Refusal
from app.world.text import Text


def carry_out(draft: Draft, command: Command) -> None:
    """Raises a `Refusal` if the command itself cannot be done; a step that it sets off lapses."""
    pause = Pause(id=f"pause-{draft.action:06x}", action=draft.action, command={})
    if _take_step(draft, pause, command, ()):
        _follow_up(draft, pause, ())


def resume(draft: Draft, pause: Pause) -> None:
    """Raises `Conflict` if the pause was saved by a version whose rule no longer fits it."""
    try:
        action = parse_command(draft.game, pause.command)
        queue = [parse_command(draft.game, body) for body in pause.queue]
        if not isinstance(action, Action):
            raise Invalid("unknown-command")
        inputs = _adapter(action.inputs).validate_python(pause.inputs)
    except (Invalid, ValidationError):
        raise Conflict("outdated-pause") from None
    draft.remove(pause)
    draft.override = action.override
    if _play(draft, pause, action, inputs, queue):
        _follow_up(draft, pause, queue)


def cancel(draft: Draft, pause: Pause) -> None:
    """Drops an unfinished step, and gives back what was paid for it."""
    draft.refund(*(cost for costs in pause.paid.values() for cost in costs))
    draft.remove(pause)


def _follow_up(draft: Draft, pause: Pause, queue: Sequence[Command]) -> None:
    while queue := [*draft.next, *queue]:
        draft.next = []
        command, *queue = queue
        pause = pause.but(step=pause.step + 1)
        campaign, told = draft.campaign, len(draft.lines)
        try:
            if not _take_step(draft, pause, command, queue):
                return
        except Refusal as refusal:
            draft.campaign, draft.lines, draft.next = campaign, draft.lines[:told], []
            draft.note(Text("journal.step-lapsed", reason=refusal.text), secret=True)


def _take_step(draft: Draft, pause: Pause, command: Command, queue: Sequence[Command]) -> bool:
    """True once the step is over, and False while it waits."""
    check_free(draft.campaign, command)
    draft.override, draft.paid = command.override, []
    inputs = command.run(draft)
    if not isinstance(command, Action):
        return True
    pause = pause.but(
        command=command.to_json(),
        inputs=_adapter(command.inputs).dump_python(inputs, mode="json", exclude_none=True),
        paid={"start": tuple(draft.paid)},
        story=(),
    )
    return _play(draft, pause, command, inputs, queue)


def _play(
    draft: Draft, pause: Pause, action: Action[Any], inputs: object, queue: Sequence[Command]
) -> bool:
    play = TablePlay(draft, pause)
    try:
        action.rule(play, inputs)
    except Waiting as waiting:
        asked = {question.prompt.character for question in waiting.questions}
        paused = pause.but(
            cast=tuple(sorted({action.character, *asked} - {""})),
            answers=play.answers,
            paid=play.paid,
            story=tuple(play.story),
            questions=waiting.questions,
            queue=tuple(command.to_json() for command in (*draft.next, *queue)),
        )
        draft.put(paused)
        draft.next = []
        return False
    play.finish()
    return True


@cache
def _adapter(inputs: type) -> TypeAdapter[Any]:
    return TypeAdapter(inputs)
