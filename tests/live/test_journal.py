"""Each read must give the same answer from memory, from the database, and across the two."""

from datetime import UTC, datetime

import pytest

from app.live import journal as module
from app.live.journal import ActionRecord, Journal
from app.store.rows import campaigns, entries
from app.world.journal.entry import Entry, Kind

pytestmark = pytest.mark.both_stores

ACTIONS = [1, 2, 3, 2, 5, 6, 7, 3, 9, 10, 9, 12]
UNDOES = {6: (2, 5), 12: (9,)}
ENTRIES = [
    Entry(
        seq=seq,
        action=action,
        kind=Kind.ACTION,
        at=datetime(2030, 1, 1, tzinfo=UTC),
        undoes=UNDOES.get(seq, ()),
    )
    for seq, action in enumerate(ACTIONS, 1)
]
RECORDS = [
    ActionRecord(action, tuple(e for e in ENTRIES if e.action == action), action in (2, 5, 9))
    for action in sorted(set(ACTIONS))
]


@pytest.fixture(params=[1, 2, 5, 200])
def journal(request, database, monkeypatch):
    monkeypatch.setattr(module, "TAIL", request.param)
    monkeypatch.setattr(module, "KEPT", request.param)
    with database.writing() as writer:
        campaigns.create(writer, "c")
        entries.append(writer, "c", ENTRIES)
    return Journal(database, "c").plus(ENTRIES)


def test_entries_after_any_point(journal):
    for seq in range(15):
        assert journal.after(seq, 4) == ENTRIES[seq : seq + 4]


def test_history_runs_back_to_the_first_entry(journal):
    assert list(journal.newest_first()) == ENTRIES[::-1]


def test_the_last_actions_come_whole(journal):
    assert journal.last_actions(3) == RECORDS[-3:]
    assert journal.last_actions(50) == RECORDS
    for before in range(15):
        earlier = [record for record in RECORDS if record.action < before]
        assert journal.last_actions(3, before) == earlier[-3:]


def test_chosen_actions_come_whole_and_in_order(journal):
    chosen = [record for record in RECORDS if record.action in (2, 3, 9)]
    assert journal.actions([9, 3, 4, 2, 2, 99]) == chosen


def test_it_reads_nothing_that_was_committed_after_it(journal, database):
    earlier = Journal(database, "c").plus(ENTRIES[:7])
    assert earlier.after(0) == ENTRIES[:7]
    assert [record.entries for record in earlier.actions([3])] == [(ENTRIES[2],)]


def test_the_latest_entry_costs_no_query(journal, database, monkeypatch):
    monkeypatch.setattr(database, "reading", None)
    assert journal.after(11) == [next(journal.newest_first())] == ENTRIES[-1:]
    assert journal.last_actions(1) == RECORDS[-1:]
