from datetime import UTC, datetime

import pytest

from app.store.rows import campaigns, entries
from app.world.journal.entry import Entry, Kind


@pytest.mark.both_stores
def test_a_rewind_can_take_back_more_actions_than_a_statement_has_parameters(database):
    def entry(seq, undoes=()):
        at = datetime(2030, 1, 1, tzinfo=UTC)
        return Entry(seq=seq, action=seq, kind=Kind.EDIT, at=at, undoes=undoes)

    last = 260_000
    with database.writing() as writer:
        campaigns.create(writer, "c")
        entries.append(writer, "c", [entry(1), entry(2), entry(last)])
        entries.append(writer, "c", [entry(last + 1, range(last, 1, -1))])
        found = entries.of_actions(writer, "c", (1, 2, last))
    assert [undone for _, undone in found] == [False, True, True]
