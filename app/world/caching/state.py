"""A state that never changes, and the ways to avoid working anything out about it twice."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, fields
from functools import cache, wraps
from itertools import chain, repeat
from operator import attrgetter, is_
from typing import Any, NamedTuple, Self, TypeVar, TypeVarTuple

from app.world.caching.recent import Recent
from app.world.caching.recording import recording_fields

S = TypeVar("S", bound="State")
T = TypeVar("T")
Given = TypeVarTuple("Given")
Query = tuple[Any, ...]
"""A `derived` function, then its arguments."""
_BY_VALUE: set[Callable[..., object]] = set()
_UNKNOWN: Any = object()
_SOURCES: dict[frozenset[str], frozenset[str]] = {}
"""One copy of each: thousands of answers have the same few."""


class _Answer(NamedTuple):
    value: Any
    sources: frozenset[str]
    """The fields that it was worked out from, directly or through other answers."""


class _Finding(NamedTuple):
    """An answer, with all that was read and asked on the way to it."""

    answer: _Answer
    names: tuple[str, ...]
    queries: tuple[Query, ...]
    seen: tuple[Any, ...]
    """The value of each of those fields, then the answer to each of those queries."""

    def holds_for(self, state: "State") -> bool:
        now = chain(map(getattr, repeat(state), self.names), map(state._ask, self.queries))
        return all(map(is_, now, self.seen))

    def after(self, old: _Answer, by_value: bool) -> "_Finding":
        """With the old answer if it is as good, so that what was built on that still holds."""
        value, sources = self.answer
        if not (value is old.value or (by_value and value == old.value)):
            return self
        answer = old if sources <= old.sources else _Answer(old.value, sources | old.sources)
        return _Finding(answer, self.names, self.queries, self.seen)


@dataclass(frozen=True)
class State:
    """Threads may share one. Two that work out the same thing at once get the same answer."""

    def __post_init__(self) -> None:
        self._memo: dict[Hashable, Any]
        self._answers: dict[Query, _Answer]
        self._ask_instead: Callable[[Query], _Answer] | None
        self._findings: Recent[_Finding]
        self._branches: Recent[Recent[_Finding]]
        vars(self).update(_memo={}, _answers={}, _ask_instead=None)
        vars(self).update(_findings=Recent(), _branches=Recent())

    def but(self, **changed: Any) -> Self:
        """A copy with some fields replaced, which inherits what has been found out so far."""
        findings = self._findings.copy()
        findings.age()
        return self._copy(**changed, _answers={}, _ask_instead=None, _findings=findings)

    def branch(self, name: Hashable, **changed: Any) -> Self:
        """The same, but it inherits from the last copy of that name, which is more like it."""
        findings = self._branches.get(name) or self._findings.copy()
        findings.age()
        self._branches.put(name, findings)
        self._branches.age()
        return self._copy(**changed, _answers={}, _ask_instead=None, _findings=findings)

    def recording(self, path: str, reads: set[str], **given: object) -> Self:
        """An equal state, which adds `path.field` to `reads` for each field that is read.

        So do its copies. A `derived` answer counts as a read of all its sources. What is `given`
        repeats a field, which is then not recorded.
        """

        def ask(query: Query) -> _Answer:
            answer = self._ask(query)
            reads.update(_paths(path, answer.sources, left_out))
            return answer

        left_out = tuple(given)
        caches = {"_findings": self._findings, "_branches": self._branches, "_ask_instead": ask}
        return recording_fields(self, path, reads, **given, **caches, _memo={}, _answers={})

    def replaced_since(self, earlier: Self, names: Iterable[str]) -> list[str]:
        """Those of the fields that differ from a state that it is a copy of.

        One that neither has set is not read, so a `recording` does not come to depend on them all.
        """
        now, then = vars(self), vars(earlier)
        held = [name for name in names if name in now or name in then]
        return [name for name in held if getattr(self, name) is not getattr(earlier, name)]

    @property
    def twin(self) -> Self:
        """An equal state, which does not refer to this one. It shares its `derived` answers."""
        return self.remembered(State, self._copy)

    def remembered(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Something that follows from this state alone, worked out once for all who ask.

        If it needs to hold the state, give it the `twin`. A cycle would keep both in memory.
        """
        found: T = self._memo.get(key, _UNKNOWN)
        if found is _UNKNOWN:
            found = self._memo.setdefault(key, work_out())
        return found

    def _copy(self, **changed: Any) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self))
        vars(copy).update(changed, _memo={})
        return copy

    def _ask(self, query: Query) -> _Answer:
        if answer := self._answers.get(query):
            return answer
        if self._ask_instead:
            return self._answers.setdefault(query, self._ask_instead(query))
        found = old = self._findings.get(query)
        if found is None or not found.holds_for(self):
            kind: type = self.__class__
            found = _tracker_for(kind).find(self, query)
            found = found.after(old.answer, query[0] in _BY_VALUE) if old else found
            self._findings.put(query, found)
        return self._answers.setdefault(query, found.answer)


def derived(work_out: Callable[[S, *Given], T]) -> Callable[[S, *Given], T]:
    """Keeps an answer from one state to the next, until something that it was read from changes.

    The arguments must be few and hashable, such as ids. The answer must never be edited, nor
    hold on to the state.
    """

    @wraps(work_out)
    def asking(state: S, *given: *Given) -> T:
        query = (work_out, *given)
        value: T = (state._answers.get(query) or state._ask(query)).value
        return value

    return asking


def derived_value(work_out: Callable[[S, *Given], T]) -> Callable[[S, *Given], T]:
    """`derived`, and while its answer comes out equal, what was worked out from it lasts too.

    Not for an answer that holds entities, which are told apart by identity.
    """
    _BY_VALUE.add(work_out)
    return derived(work_out)


class ReadTracker(State):
    """Stands in for a state while a `derived` function runs, and notes what it looks at."""

    _state: State
    _read: dict[str, Any]

    @classmethod
    def find(cls, state: State, query: Query) -> _Finding:
        tracker = object.__new__(cls)
        read: dict[str, Any] = {}
        asked: dict[Query, _Answer] = {}
        vars(tracker).update(_memo={}, _state=state, _read=read, _answers=asked)
        try:
            value = query[0](tracker, *query[1:])
        finally:
            vars(tracker).clear()
        sources = frozenset(read).union(*map(attrgetter("sources"), asked.values()))
        answer = _Answer(value, _SOURCES.setdefault(sources, sources))
        return _Finding(answer, tuple(read), tuple(asked), (*read.values(), *asked.values()))

    @property
    def twin(self) -> Self:
        """Itself, to go on tracking. What it remembers is cleared when the function ends."""
        return self

    def __getattr__(self, name: str) -> Any:
        """Python only calls this the first time, since the field is then set."""
        if not vars(self):
            raise TypeError("A derived answer has held on to its state.")
        value = vars(self)[name] = getattr(self._state, name)
        if not name.startswith("_"):
            self._read[name] = value
        return value

    def _ask(self, query: Query) -> _Answer:
        answer = self._answers[query] = self._state._ask(query)
        return answer

    def _copy(self, **changed: Any) -> Any:
        for field in fields(self):  # Nothing tracks the copy, so all of it counts as read.
            getattr(self, field.name)
        return self._state._copy(**changed)


@cache
def _tracker_for(kind: type) -> type[ReadTracker]:
    return type(f"Tracked{kind.__name__}", (ReadTracker, kind), {})


@cache
def _paths(path: str, names: frozenset[str], left_out: tuple[str, ...]) -> frozenset[str]:
    return frozenset(f"{path}.{name}" for name in names.difference(left_out))
