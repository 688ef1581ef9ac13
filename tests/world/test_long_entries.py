"""An entry of thousands of changes is written and read in short calls, as the same JSON."""

import json

import pytest

from app.world.caching.indexes import differing
from app.world.journal.change_text import AT_ONCE
from app.world.journal.entry import Entry
from tests.helpers.memory.large_libraries import counted_calls, table_with_library


@pytest.fixture(scope="module")
def entry():
    return table_with_library(500).journal[-1]


def test_its_text_is_what_one_call_would_have_written(entry):
    with counted_calls() as calls:
        text = entry.to_text()
    assert text == entry.model_dump_json(exclude_none=True)
    assert calls["to_json"] >= len(entry.changes) / AT_ONCE > 5


def test_it_comes_back_equal_and_is_written_again_the_same(entry):
    stored = Entry.from_stored(entry.to_text())
    assert stored == entry
    assert entry == stored
    assert list(reversed(stored.changes)) == list(reversed(entry.changes))
    assert stored.to_text() == entry.to_text()


def test_reading_its_lines_costs_the_same_whatever_it_changed(entry):
    def work(text):
        with counted_calls() as calls:
            assert Entry.from_stored(text).lines == entry.lines
        return calls.total()

    texts = entry.to_text(), entry.but(changes=entry.changes * 10).to_text()
    work(texts[0])
    assert work(texts[0]) == work(texts[1]) < len(entry.changes)


@pytest.mark.parametrize("command", [{"a": [], "undoes": [1]}, {"changes": [{"collection": ""}]}])
def test_a_command_that_looks_like_an_entry_is_not_taken_for_one(entry, command):
    for changes in (entry.changes, ()):
        odd = entry.but(command=command, changes=changes)
        assert Entry.from_stored(odd.to_text()) == odd
        assert json.loads(odd.to_text())["command"] == command


def test_what_differs_is_told_by_identity():
    same, equal = [], []
    before = {"a": same, "b": same, "c": same}
    assert differing(before, dict(before)) == []
    assert differing(before, {"0": same, "a": same, "c": equal}) == ["b", "c", "0"]
    assert differing(before, {"a": same}) == ["b", "c"]
    assert differing({}, before) == ["a", "b", "c"]
