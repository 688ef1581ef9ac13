"""A seat's own notes and whispers, as they leave a campaign and as they come back to it.

Anyone can edit a file. So what comes back is for its bringer alone, and says where it came from.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from app.referee.commands.bin import move_to_bin
from app.referee.decide import Context, Outcome, decide
from app.referee.transfer.campaign import QUOTED, is_whisper
from app.referee.view.seat_view import View
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world import limits
from app.world.campaign import Campaign, contents_of
from app.world.journal.entry import Entry, Kind
from app.world.line import Line, Style
from app.world.refusal import Conflict, Forbidden, TooLarge
from app.world.seats.archive import WHISPER_LENGTH, KeptNote, SeatArchive, Whisper
from app.world.seats.bin_item import BinItem
from app.world.seats.note import Note
from app.world.seats.seat import Seat
from app.world.text import Text, Translate

ENTRY_BYTES = limits.PROSE_LENGTH
"""Whispers come back several to an entry of the journal, which is no longer than a message."""


def archive_of(campaign: Campaign, seat: Seat, whispers: list[Whisper]) -> SeatArchive:
    room = limits.WHISPER_MEGABYTES * limits.MEGABYTE
    fitting = sum(size <= room for size in accumulate(each.bytes for each in reversed(whispers)))
    return SeatArchive(
        campaign=campaign.setup.name,
        gm=campaign.gm.id,
        seat=seat.id,
        name=seat.name,
        notes=tuple(
            KeptNote(id=id, title=n.title, text=n.text, picture=n.picture, binned=bool(bin_item))
            for id, (n, bin_item) in _notes_of(campaign, seat).items()
        ),
        whispers=tuple(whispers[len(whispers) - fitting :]),
    )


def whispers_in(seen: View, entries: Iterable[Entry], translate: Translate) -> list[Whisper]:
    """Those that the seat has sent, been sent or brought back."""
    found, gm = [], seen.campaign.gm
    for entry in entries:
        lines = seen.lines(entry.lines)
        found += [_unquoted(line) for line in lines if line.text.key == QUOTED]
        told = [line for line in lines if is_whisper(entry, line, gm)]
        if text := "\n".join(translate(t) for n in told for t in (n.text, n.detail) if t):
            id = f"{entry.seq}-{entry.at:%Y%m%d%H%M%S%f}"
            found.append(Whisper(id=id, day=entry.at.date(), text=text[:WHISPER_LENGTH]))
    return found


def what_is_missing(
    campaign: Campaign, seat: Seat, archive: SeatArchive, here: list[Whisper]
) -> SeatArchive:
    """The archive, less what the seat has already. Raises a `Refusal` if it cannot have that."""
    if archive.gm != campaign.gm.id:
        raise Conflict("archive.other-campaign", name=archive.campaign)
    owner = campaign.seated(archive.seat)
    if owner and not seat.goes_by(owner.name):
        raise Forbidden("archive.other-seat", seat=owner.name)
    heard = {each.id for each in here}
    whispers = tuple(each for each in archive.whispers if each.id not in heard)
    size = sum(each.bytes for each in (*here, *whispers))
    if whispers and size > limits.WHISPER_MEGABYTES * limits.MEGABYTE:
        raise TooLarge("archive.too-many-whispers", limit=limits.WHISPER_MEGABYTES)
    return archive.but(notes=_missing_notes(campaign, seat, archive), whispers=whispers)


def bring_back(campaign: Campaign, seat: Seat, missing: SeatArchive, context: Context) -> Outcome:
    steps = [_QuoteWhispers(whispers=batch) for batch in _batches(missing.whispers)]
    entries: list[Entry] = []
    for step in (*steps, _RestoreNotes(notes=missing.notes, told=summary_of(missing))):
        outcome = decide(campaign, seat, step, context)
        campaign = outcome.campaign
        entries += outcome.entries
    return Outcome(campaign, tuple(entries))


def summary_of(missing: SeatArchive) -> Text:
    if not (missing.notes or missing.whispers):
        return Text("seat-archive.nothing-new")
    return Text(
        "seat-archive.back",
        notes=Text("seat-archive.notes", n=len(missing.notes)),
        whispers=Text("seat-archive.whispers", n=len(missing.whispers)),
    )


class _QuoteWhispers(Command):
    type = "seat.quote-whispers"
    kind = Kind.NOTE
    access = Access.ANYONE

    whispers: tuple[Whisper, ...]

    def run(self, draft: Draft) -> None:
        draft.audience = (draft.seat.id,)
        for each in self.whispers:
            # A speech's `seat` is what stands before its words.
            quoted = Text(QUOTED, seat=each.day.isoformat(), words=each.text)
            draft.say(Line(quoted, Style.SPEECH, Text("seat-archive.quoted"), slot=each.id))


class _RestoreNotes(Command):
    type = "seat.restore-notes"
    kind = Kind.NOTE
    access = Access.ANYONE

    notes: tuple[KeptNote, ...]
    told: Text

    def run(self, draft: Draft) -> None:
        seat = draft.put(draft.seat.but(archive_missing=False))
        own = _notes_of(draft.campaign, seat)
        for kept in self.notes:
            note, bin_item = own.get(kept.id) or (_written_anew(draft, kept), None)
            if bin_item:
                draft.remove(bin_item)
            draft.put(note)
            if kept.binned:
                move_to_bin(draft, note.title, note)
        draft.say(Line(self.told, icon="scroll", audience=(seat.id,)))


def _notes_of(campaign: Campaign, seat: Seat) -> dict[str, tuple[Note, BinItem | None]]:
    """By the id that each was first written under, and with its place in the bin."""
    notes: list[tuple[Note, BinItem | None]] = [
        (note, bin_item)
        for bin_item in campaign.scraps.values()
        if bin_item.kind == Note.collection
        for note in contents_of(bin_item)
        if isinstance(note, Note)
    ]
    notes += [(note, None) for note in campaign.notes.values()]
    return {n.origin or n.id: (n, bin_item) for n, bin_item in notes if n.author == seat.id}


def _missing_notes(campaign: Campaign, seat: Seat, archive: SeatArchive) -> tuple[KeptNote, ...]:
    """One that is in the bin comes out of it. Nothing leaves the bin to make way for another."""
    own = _notes_of(campaign, seat)
    not_binned = {id for id, (_, bin_item) in own.items() if not bin_item}
    wanted = [each for each in archive.notes if not each.binned and each.id not in not_binned]
    if wanted and len(not_binned) + len(wanted) > limits.NOTES:
        raise Conflict("archive.too-many-notes", limit=limits.NOTES)
    binned = [each for each in archive.notes if each.binned and each.id not in own]
    room = limits.BIN_ITEMS - len(own.keys() - not_binned - {each.id for each in wanted})
    return (*wanted, *binned[max(0, len(binned) - room) :])


def _written_anew(draft: Draft, kept: KeptNote) -> Note:
    fields = kept.model_dump(include={"title", "text", "picture"})
    return Note(id=draft.new_id(), author=draft.seat.id, origin=kept.id, **fields)


def _unquoted(line: Line) -> Whisper:
    params = line.text.params
    return Whisper.model_validate({"id": line.slot, "day": params["seat"], "text": params["words"]})


def _batches(whispers: Iterable[Whisper]) -> Iterator[tuple[Whisper, ...]]:
    batch, size = list[Whisper](), 0
    for each in whispers:
        if batch and size + each.bytes > ENTRY_BYTES:
            yield tuple(batch)
            batch, size = [], 0
        batch.append(each)
        size += each.bytes
    if batch:
        yield tuple(batch)
