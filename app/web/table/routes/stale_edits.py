"""Keeps a field that was saved late from overwriting what has been put there meanwhile."""

from itertools import takewhile

from app.live.snapshot import Snapshot
from app.referee.rehearsal import rehearse
from app.referee.view.seat_view import view
from app.rules.command import Command
from app.world.journal.change import changes_between
from app.world.refusal import Conflict
from app.world.seats.seat import Seat


def check_untouched(seat: Seat, command: Command, since: int | None, now: Snapshot) -> None:
    """Raises `Conflict` if the command would replace what a later entry than `since` wrote."""
    if since is None:
        return
    later = takewhile(lambda entry: entry.seq > since, now.journal.newest_first())
    if not (written := [change for entry in later for change in entry.changes]):
        return
    known = view(now.campaign, seat)
    for change in changes_between(known.campaign, rehearse(known, command).after):
        if any(other.path and change.overlaps(other) for other in written):
            current = change.before if isinstance(change.before, list) else [change.before]
            shown = ", ".join(str(each) for each in current if each is not None)
            raise Conflict("stale-edit", field="value", value=shown)
