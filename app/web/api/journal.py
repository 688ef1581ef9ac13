"""The journal as a seat may read it: by the page, or as it is written."""

from datetime import datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, WebSocket
from pydantic import BaseModel

from app.i18n.language import Language
from app.live.room import Room
from app.web.api.replies import json_list
from app.web.http.access import caller
from app.web.http.site import language_of
from app.web.http.sockets import check_current, converse, counted, messages, send
from app.world.journal.entry import Entry, Kind
from app.world.line import Line, Roll, Shown
from app.world.seats.seat import Seat

router = APIRouter(tags=["journal"])

MAX_PAGE = 500
After = Annotated[int, Query(ge=0, le=2**31 - 1)]
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]


class TermReply(BaseModel):
    label: str
    amount: int


class RollReply(BaseModel):
    by: str | None
    dice: tuple[Shown, ...]
    terms: list[TermReply]
    total: int | None
    more: int


class EntryReply(BaseModel):
    seq: int
    kind: Kind
    action: int
    actor: str | None
    at: datetime
    undoes: int | None
    rewinds: tuple[int, ...]
    text: str
    rules: list[str]
    rolls: list[RollReply]


@router.get("/campaigns/{id}/journal", response_model=list[EntryReply])
async def read_journal(
    request: Request, id: str, after: After = 0, limit: Limit = MAX_PAGE
) -> Response:
    """Oldest first. A page shorter than `limit` is the last."""
    room, seat = await caller(request, id)
    found: list[EntryReply] = []
    while len(found) < limit and after < room.campaign.seq:
        batch, after = await room.read(
            partial(_next_batch, room, seat, after, language_of(request))
        )
        found += batch
    return await room.read(lambda: json_list(found[:limit]))


@router.websocket("/campaigns/{id}/events")
async def follow_journal(socket: WebSocket, id: str, after: After = 0) -> None:
    room, seat = await caller(socket, id)
    say, restores = language_of(socket), room.now.restores

    async def push() -> None:
        sent = after
        while True:
            if sent >= room.campaign.seq:
                await watch.changed()
            else:
                batch, sent = await room.draw(partial(_next_batch, room, seat, sent, say))
                for entry in batch:
                    await send(socket, entry.model_dump_json())
            check_current(room, seat, restores)

    async def ignore() -> None:
        async for _ in messages(socket, room, seat.id):
            pass

    with counted(socket, room, seat), room.presence.watch(seat.id) as watch:
        await socket.accept()
        await converse(socket, push, ignore)


def _next_batch(room: Room, seat: Seat, after: int, say: Language) -> tuple[list[EntryReply], int]:
    """What the seat may see of the next entries, and how far they went."""
    now = room.now
    seen, entries = now.seen_by(seat), now.journal.after(after)
    visible = [_entry(entry, lines, say) for entry in entries if (lines := seen.lines(entry.lines))]
    return visible, entries[-1].seq if entries else after


def _entry(entry: Entry, lines: list[Line], say: Language) -> EntryReply:
    return EntryReply(
        seq=entry.seq,
        kind=entry.kind,
        action=entry.action,
        actor=entry.actor,
        at=entry.at,
        undoes=next(iter(entry.undoes), None),
        rewinds=entry.undoes[1:],
        text="\n".join(say(text) for line in lines for text in (line.text, line.detail) if text),
        rules=list(dict.fromkeys(line.rule for line in lines if line.rule)),
        rolls=[_roll(line.roll, say) for line in lines if line.roll],
    )


def _roll(roll: Roll, say: Language) -> RollReply:
    return RollReply(
        by=say(roll.by) if roll.by else None,
        dice=roll.dice,
        terms=[TermReply(label=say(term.label), amount=term.amount) for term in roll.terms],
        total=roll.total,
        more=roll.more,
    )
