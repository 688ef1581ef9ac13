"""What a player knows of open questions and of called rolls."""

from dataclasses import replace

from app.referee.view.lines import LineFilter
from app.referee.view.viewer import Viewer, controls, hidden_from
from app.world.campaign import Campaign
from app.world.waiting.call import Call
from app.world.waiting.question import PausedAction, Question


def known_calls(campaign: Campaign, viewer: Viewer) -> dict[str, Call]:
    return {
        id: call
        for id, call in campaign.calls.items()
        if controls(campaign, viewer.seat, call.character)
        or not (call.secret or call.character in hidden_from(campaign, viewer.seat))
    }


def known_pauses(campaign: Campaign, viewer: Viewer) -> dict[str, PausedAction]:
    hidden = hidden_from(campaign, viewer.seat)
    reader = LineFilter(campaign, viewer.seat, viewer.whispers, hidden)
    return {
        id: _as_known(pause, reader)
        for id, pause in campaign.pauses.items()
        if not hidden.issuperset(pause.cast) and reader.hears(pause.audience)
    }


def _as_known(pause: PausedAction, reader: LineFilter) -> PausedAction:
    questions = [q for q in pause.questions if q.prompt.character not in reader.unnamed]
    return PausedAction(
        id=pause.id,
        action=pause.action,
        command={},
        cast=tuple(id for id in pause.cast if id not in reader.unnamed),
        story=tuple(reader.lines(pause.story)),
        questions=tuple(reader.masked(_question(question, reader)) for question in questions),
    )


def _question(question: Question, reader: LineFilter) -> Question:
    """Others see who is deciding, and not among what."""
    if controls(reader.campaign, reader.seat, question.prompt.character):
        return question
    return replace(question, prompt=replace(question.prompt, options=()))
