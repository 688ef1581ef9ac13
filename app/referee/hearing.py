"""Who reads an action that rolls dice, when it is not the whole table."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entry import Kind
from app.world.line import GM, Audience, Line
from app.world.refusal import Missing
from app.world.talk import Secrecy
from app.world.text import Text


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
    is_private = waits or any(line.roll for line in draft.lines)
    draft.audience = hearers if is_private else None
    if is_private:
        draft.say(_notice(draft, command))


def _hearers(draft: Draft, heard_by: str) -> Audience:
    """The GM hears every roll of the game, even one that is shared with another player."""
    if heard_by == Secrecy.BLIND:
        return (GM,)
    if heard_by == Secrecy.GM:
        return GM, draft.seat.id
    seat = draft.campaign.seated(heard_by)
    if seat is None or seat.screen:
        raise Missing("not-found", field="heard_by")
    return GM, draft.seat.id, seat.id


def _notice(draft: Draft, command: Command) -> Line:
    """Of a blind roll, it is all that the roller reads."""
    if command.heard_by == Secrecy.BLIND:
        roller = draft.campaign.controller(command.subject(draft.campaign))
        return Line(Text("roll.blind", seat=roller.name), icon="hidden", audience=(GM, roller.id))
    if command.heard_by == Secrecy.GM:
        return Line(Text("roll.secret"), icon="hidden")
    return Line(
        Text("roll.shared", seat=draft.campaign.seats[command.heard_by].name), icon="hidden"
    )
