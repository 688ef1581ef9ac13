"""A corrected action reads the campaign as it was, and its results apply to it as it is."""

from collections.abc import Callable
from itertools import takewhile

from app.referee.upgrades import check_up_to_date
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.campaign import Campaign
from app.world.journal.change import apply, changes_between, read
from app.world.refusal import Conflict
from app.world.text import names_in

FIRST_STEP = "0"


def begin_as_first_taken(draft: Draft, step: str, begin: Callable[[], object]) -> object:
    """Begins a step now or, in a correction, on what it found when it was first taken."""
    if FIRST_STEP not in draft.as_of:
        if draft.seq != draft.action:
            draft.as_of[step] = draft.seq
        return begin()
    present, told = draft.campaign, len(draft.lines)
    past = draft.campaign = _as_it_was(draft, step)
    check_up_to_date(game_of(draft), past)
    inputs = begin()
    for name in names_in(inputs):
        if name.character not in present.characters:
            raise Conflict("correction-gone", name=name)
    changes = changes_between(past, draft.campaign)
    if all(read(present, each.collection, each.id, each.path) == each.before for each in changes):
        draft.campaign = apply(present, changes)
        return inputs
    # A step that the correction adds would erase later play: it is taken in the present.
    draft.campaign, draft.lines, draft.paid, draft.next = present, draft.lines[:told], [], []
    return begin()


def _as_it_was(draft: Draft, step: str) -> Campaign:
    """The campaign when the step was first taken, with the correction in place of the original."""
    original = draft.as_of[FIRST_STEP]
    taken = draft.as_of.get(step, original)
    since = list(takewhile(lambda entry: entry.seq >= original, draft.history()))
    dropped = [entry for entry in since if entry.seq >= taken or entry.action == original]
    corrected = [entry for entry in reversed(since) if entry.action == draft.action]
    return apply(
        draft.before,
        [
            *(change.reversed() for entry in dropped for change in reversed(entry.changes)),
            *(change for entry in corrected for change in entry.changes),
            *changes_between(draft.before, draft.campaign),
        ],
    )
