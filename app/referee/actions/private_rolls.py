"""Who reads an action that rolls dice, when it is not the whole table."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.rules.command import Command
from app.rules.draft import Draft
from app.world.journal.entry import Kind
from app.world.line import GM, Audience, Line, Style
from app.world.refusal import Conflict, Missing
from app.world.seats.saved_roll import Secrecy
from app.world.text import Text

NOTICES = ("roll.secret", "roll.shared", "roll.blind")
"""The messages that end a private action, to say who has heard it."""


@contextmanager
def in_private(draft: Draft, command: Command) -> Iterator[None]:
    """Narrows the action to its `heard_by`. One that turns out to roll nothing stays public."""
    if not command.heard_by or command.kind not in (Kind.ACTION, Kind.ROLL):
        yield
        return
    draft.audience = hearers = _hearers(draft, command.heard_by)
    yield
    if draft.audience not in (hearers, None):
        return  # The command has an audience of its own.
    waits = any(pause.action == draft.action for pause in draft.campaign.pauses.values())
    is_private = waits or draft.has_thrown or any(line.roll for line in draft.lines)
    draft.audience = hearers if is_private else None
    if is_private:
        _say_so(draft, command)


def _hearers(draft: Draft, heard_by: str) -> Audience:
    """The GM hears every roll of the game, even one that is shared with another player."""
    if heard_by == Secrecy.BLIND:
        return (GM,)
    if heard_by == Secrecy.GM:
        return GM, draft.seat.id
    seat = draft.campaign.seats.get(heard_by)
    if seat is None or seat.screen:
        raise Missing("not-found", field="heard_by")
    if seat.removed:
        raise Conflict("hearer-gone", seat=seat.name)
    return GM, draft.seat.id, seat.id


def _say_so(draft: Draft, command: Command) -> None:
    campaign = draft.campaign
    if command.heard_by == Secrecy.GM:
        draft.note(Text("roll.secret"), icon="hidden")
    elif command.heard_by != Secrecy.BLIND:
        draft.note(Text("roll.shared", seat=campaign.seats[command.heard_by].name), icon="hidden")
    else:
        roller = campaign.controller(command.subject(campaign))
        told = Text("roll.blind", seat=roller.name)
        draft.note(told, icon="hidden")
        if not roller.is_gm:  # It is all that they read, so it heads their card.
            draft.say(Line(told, Style.TITLE, icon="hidden", audience=(roller.id,)))
