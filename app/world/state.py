"""A state that never changes, and the ways to avoid working anything out about it twice."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, fields
from functools import cache, wraps
from itertools import chain, repeat
from operator import is_
from typing import Any, NamedTuple, Self, TypeVar, TypeVarTuple

S = TypeVar("S", bound="State")
T = TypeVar("T")
Given = TypeVarTuple("Given")
Query = tuple[Any, ...]
"""A `lasting` function, then its arguments."""
_STEADY: set[Callable[..., object]] = set()


class _Finding(NamedTuple):
    """An answer, with all that was read and asked on the way to it."""

    answer: Any
    names: tuple[str, ...]
    queries: tuple[Query, ...]
    seen: tuple[Any, ...]
    """The value of each of those fields, then the answer to each of those queries."""

    def holds_for(self, state: "State") -> bool:
        now = chain(map(getattr, repeat(state), self.names), map(state._ask, self.queries))
        return all(map(is_, now, self.seen))


@dataclass(frozen=True)
class State:
    def __post_init__(self) -> None:
        self._memo: dict[Hashable, Any]
        self._findings: dict[Query, _Finding]
        self._branches: dict[Hashable, dict[Query, _Finding]]
        vars(self).update(_memo={}, _findings={}, _branches={})

    def but(self, **changed: Any) -> Self:
        """A copy with some fields replaced, which inherits what has been found out so far."""
        return self._copy(changed, self._findings.copy())

    def branch(self, name: Hashable, **changed: Any) -> Self:
        """The same, but it inherits from the last copy of that name, which is more like it."""
        if name not in self._branches:
            self._branches[name] = self._findings.copy()
        copy = self._copy(changed, self._branches[name])
        self._memo[State, id(copy)] = copy
        return copy

    def forget(self) -> None:
        """What it remembers may refer back to it, and keep it alive until a full collection."""
        while self._memo:
            if isinstance(value := self._memo.popitem()[1], State):
                value.forget()

    def remembered(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Something that follows from this state alone, worked out once for all who ask."""
        if key not in self._memo:
            self._memo[key] = work_out()
        found: T = self._memo[key]
        return found

    def _copy(self, changed: dict[str, Any], findings: dict[Query, _Finding]) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self))
        vars(copy).update(changed, _memo={}, _findings=findings)
        return copy

    def _ask(self, query: Query) -> Any:
        if query in self._memo:
            return self._memo[query]
        found = old = self._findings.get(query)
        if found is None or not found.holds_for(self):
            kind: type = type(self)
            found = _witness_of(kind).find(self, query)
            if old and query[0] in _STEADY and old.answer == found.answer:
                found = found._replace(answer=old.answer)
            self._findings[query] = found
        self._memo[query] = found.answer
        return found.answer


def lasting(work_out: Callable[[S, *Given], T]) -> Callable[[S, *Given], T]:
    """Keeps an answer from one state to the next, until something that it was read from changes.

    The arguments must be few and hashable, such as ids. The answer must never be edited, nor
    hold on to the state.
    """

    @wraps(work_out)
    def asking(state: S, *given: *Given) -> T:
        query = (work_out, *given)
        answer: T = state._memo[query] if query in state._memo else state._ask(query)
        return answer

    return asking


def steady(work_out: Callable[[S, *Given], T]) -> Callable[[S, *Given], T]:
    """`lasting`, and while its answer comes out equal, what was worked out from it lasts too.

    Not for an answer that holds entities, which are told apart by identity.
    """
    _STEADY.add(work_out)
    return lasting(work_out)


class _Witness(State):
    """Stands in for a state while a `lasting` function runs, and notes what it looks at."""

    _state: State
    _read: dict[str, Any]
    _asked: dict[Query, Any]

    @classmethod
    def find(cls, state: State, query: Query) -> _Finding:
        witness = object.__new__(cls)
        vars(witness).update(_memo={}, _state=state, _read={}, _asked={})
        answer = query[0](witness, *query[1:])
        read, asked = witness._read, witness._asked
        vars(witness).clear()
        return _Finding(answer, tuple(read), tuple(asked), (*read.values(), *asked.values()))

    def __getattr__(self, name: str) -> Any:
        """Python only calls this the first time, since the field is then set."""
        if not vars(self):
            raise TypeError("A lasting answer has held on to its state.")
        value = vars(self)[name] = getattr(self._state, name)
        if not name.startswith("_"):
            self._read[name] = value
        return value

    def _ask(self, query: Query) -> Any:
        answer = self._memo[query] = self._asked[query] = self._state._ask(query)
        return answer

    def _copy(self, changed: dict[str, Any], findings: dict[Query, _Finding]) -> Any:
        for field in fields(self):  # Nothing watches the copy, so all of it counts as read.
            getattr(self, field.name)
        return self._state._copy(changed, findings)


@cache
def _witness_of(kind: type) -> type[_Witness]:
    return type(f"Watched{kind.__name__}", (_Witness, kind), {})
