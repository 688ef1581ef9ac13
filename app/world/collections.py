"""Looking entities up by a field, and editing a collection without copying it."""

from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, Sequence, ValuesView
from itertools import islice
from operator import attrgetter
from typing import Any, Generic, TypeVar

from app.world.entity import Entity

E = TypeVar("E", bound=Entity)
MOST_EDITS = 64
"""That lie over a collection, to be read at each look-up, before they are merged into a copy."""


def merged(entities: Mapping[str, E], edits: Mapping[str, E | None]) -> dict[str, E]:
    """A copy in the order of the ids, in which each edited entity is set, or with None, gone."""
    copy = dict(entities.flat if isinstance(entities, Edited) else entities)
    added = 0
    for id, entity in edits.items():
        if entity is None:
            copy.pop(id, None)
        else:
            added += id not in copy
            copy[id] = entity
    last = list(islice(reversed(copy), added + 1))
    return copy if last == sorted(last, reverse=True) else {id: copy[id] for id in sorted(copy)}


def differences(before: Mapping[str, E], after: Mapping[str, E]) -> Iterator[E]:
    """The entities that one has and the other has not. Between edits, only those are read."""
    ids: Iterable[str]
    if isinstance(before, Edited) and isinstance(after, Edited) and before.base is after.base:
        ids = before.edits.keys() | after.edits.keys()
    else:
        ids = () if before is after else {*before, *after}
    for id in ids:
        if (old := before.get(id)) is not (new := after.get(id)):
            yield from filter(None, (old, new))


class Index(Generic[E]):
    """A collection, which is grouped by a field the first time that it is searched by it."""

    def __init__(self, entities: Mapping[str, E]) -> None:
        self.entities = entities
        self._groups: dict[str, dict[str, list[E]]] = {}

    def where(self, field: str, value: str) -> Sequence[E]:
        """In the order of their ids."""
        if field not in self._groups:
            groups: dict[str, list[E]] = {}
            for entity in self.entities.values():
                groups.setdefault(getattr(entity, field), []).append(entity)
            self._groups[field] = groups
        return self._groups[field].get(value, ())

    def edited(self, edits: Mapping[str, E | None]) -> "Edited[E]":
        return Edited(self, edits)


class Edited(Mapping[str, E]):
    """A collection with a few edits laid over it. It is copied only if it is gone through."""

    __slots__ = ("_flat", "base", "edits")

    def __init__(self, base: Index[E], edits: Mapping[str, E | None]) -> None:
        self.base, self.edits = base, edits
        self._flat: dict[str, E] | None = None

    @property
    def flat(self) -> dict[str, E]:
        if self._flat is None:
            self._flat = merged(self.base.entities, self.edits)
        return self._flat

    def edited(self, edits: Mapping[str, E | None]) -> "Edited[E]":
        if len(self.edits) < MOST_EDITS:
            return Edited(self.base, {**self.edits, **edits})
        return Edited(Index(self.flat), edits)

    def where(self, field: str, value: str) -> Sequence[E]:
        edits = self.edits
        kept = [one for one in self.base.where(field, value) if one.id not in edits]
        new = [one for one in edits.values() if one and getattr(one, field) == value]
        return sorted(kept + new, key=attrgetter("id")) if new else kept

    def get(self, id: str, default: Any = None) -> Any:
        found = self.edits[id] if id in self.edits else self.base.entities.get(id)
        return default if found is None else found

    def __getitem__(self, id: str) -> E:
        found = self.edits[id] if id in self.edits else self.base.entities[id]
        if found is None:
            raise KeyError(id)
        return found

    def __contains__(self, id: Any) -> bool:
        return self.get(id) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.flat)

    def __len__(self) -> int:
        return len(self.flat)

    def keys(self) -> KeysView[str]:
        return self.flat.keys()

    def values(self) -> ValuesView[E]:
        return self.flat.values()

    def items(self) -> ItemsView[str, E]:
        return self.flat.items()
