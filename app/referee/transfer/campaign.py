"""A whole campaign as it leaves a server in its GM's hands, and as another imports it."""

from collections.abc import Container, Iterable
from dataclasses import replace

from app.games import GAMES
from app.referee.capacity import check_capacity
from app.referee.view.seat_view import View, view
from app.world.campaign import ENTITIES, Campaign, contents_of
from app.world.character import Character
from app.world.entity import parsed
from app.world.journal.change import Change, value_at
from app.world.journal.entry import Entry, Kind
from app.world.line import Line, Style, is_heard
from app.world.queries.references import has_broken_reference
from app.world.seats.seat import Seat
from app.world.text import Translate
from app.world.visibility import SeatAlone, gm_sees_all

QUOTED = "seat-archive.whisper"
"""The message of a whisper that a seat has brought back."""


def as_exported_by(gm: View, entry: Entry) -> Entry:
    """Less the players' whispers, and the changes to what the GM may not see."""
    lines = tuple(gm.lines(entry.lines))
    changes = tuple(change for change in entry.changes if _is_exported(change, entry, gm.seat))
    if entry.lines and not lines:
        entry = entry.but(answers={}, command=None, audience=None)
    return entry.but(lines=lines, changes=changes)


def _is_exported(change: Change, entry: Entry, gm: Seat) -> bool:
    """Of a private collection, only what an undo needs: the GM's own changes to their own."""
    visibility = ENTITIES[change.collection].visibility
    if gm_sees_all(visibility):
        return True
    if entry.kind.is_final or not isinstance(visibility, SeatAlone):
        return False
    whole = None if change.path else change.before or change.after
    return entry.actor == gm.id and value_at(whole, (visibility.field,)) in (None, gm.id)


def is_whisper(entry: Entry, line: Line, gm: Seat) -> bool:
    """Something said or rolled in private, or a deed told to anyone but the GM."""
    if line.audience is None or line.style is Style.QUIET:
        return False
    is_talk = entry.kind in (Kind.CHAT, Kind.ROLL)
    return is_talk or (entry.kind.is_play and not is_heard(line.audience, gm))


def seats_with_private_data(campaign: Campaign, entries: Iterable[Entry]) -> set[str]:
    """The seats that have notes or whispers which the GM may not read."""
    gm = campaign.gm
    return {
        *(note.author for note in campaign.notes.values() if not note.is_for(gm)),
        *(bin_item.owner for bin_item in campaign.scraps.values() if bin_item.owner != gm.id),
        *(
            seat
            for entry in entries
            for line in entry.lines
            if is_whisper(entry, line, gm) or line.text.key == QUOTED
            if not is_heard(line.audience, gm)
            for seat in line.audience or ()
        ),
    }


def with_archives_missing(campaign: Campaign, seats: Container[str | None]) -> Campaign:
    lacking = (each for each in campaign.people if each.id in seats and not each.is_gm)
    return campaign.with_entities(
        {(each.collection, each.id): each.but(archive_missing=True) for each in lacking}
    )


def as_a_copy(campaign: Campaign) -> Campaign:
    """The original may still be in play, and nobody has asked for a seat of this one."""
    return replace(
        campaign,
        claims={id: claim for id, claim in campaign.claims.items() if claim.approved},
        characters={id: _copied(one) for id, one in campaign.characters.items()},
    )


def _copied(one: Character) -> Character:
    return one.but(passport=one.passport.but(is_copy=True)) if one.passport else one


def check_playable(campaign: Campaign, translate: Translate) -> None:
    """Reads it as a server would. A campaign that no command could have made raises."""
    game, [gm] = GAMES[campaign.setup.game], [seat for seat in campaign.people if seat.is_gm]
    check_capacity(Campaign(campaign.id), campaign)
    if loose := [each.id for each in campaign.entities() if has_broken_reference(campaign, each)]:
        raise LookupError(loose)
    game.book.check_state(campaign)
    for bin_item in campaign.scraps.values():
        contents_of(bin_item)
    for one in campaign.characters.values():
        parsed(game.sheet(one.side), one.sheet)
    for one in campaign.cast:
        game.status(campaign, one)
    for seat in campaign.people:
        view(campaign, seat)
    for _, question in view(campaign, gm).questions:
        translate(question.prompt.title)


def check_readable(entry: Entry, translate: Translate) -> None:
    for line in entry.lines:
        translate(line.text)
        if line.detail:
            translate(line.detail)
