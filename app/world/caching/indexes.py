"""Looking entities up by a field, and editing a collection without copying it."""

from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, Sequence, ValuesView
from itertools import compress, filterfalse, islice
from operator import attrgetter, is_not
from typing import Any, TypeVar

from app.world.entity import Entity

E = TypeVar("E", bound=Entity)
MOST_EDITS = 64
"""That lie over a collection, to be read at each look-up, before they are merged into a copy."""


def differing(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    """The ids that were changed or removed, then the new ones. It runs no Python for the others."""
    if before is after:
        return []
    (base, early), (other, late) = _layers(before), _layers(after)
    if base is other:
        ids = (id for id in early.keys() | late.keys() if before.get(id) is not after.get(id))
        return sorted(ids, key=lambda id: (id not in before, id))
    before, after = (
        each.flat if isinstance(each, EditedCollection) else each for each in (before, after)
    )
    old = list(compress(before, map(is_not, before.values(), map(after.get, before))))
    has_new = len(after) > len(before) - sum(id not in after for id in old)
    return [*old, *filterfalse(before.__contains__, after)] if has_new else old


def differences(before: Mapping[str, E], after: Mapping[str, E]) -> Iterator[E]:
    """The entities that one has and the other has not."""
    for id in differing(before, after):
        yield from filter(None, (before.get(id), after.get(id)))


class IndexedCollection(dict[str, E]):
    """A collection, which is grouped by a field the first time that it is searched by it."""

    __slots__ = ("_groups",)

    def __init__(self, entities: Mapping[str, E]) -> None:
        super().__init__(entities)
        self._groups: dict[str, dict[str, list[E]]] = {}

    def where(self, field: str, value: str) -> Sequence[E]:
        """In the order of their ids."""
        if field not in self._groups:
            self._groups[field] = _grouped(self.values(), field)
        return self._groups[field].get(value, ())

    def edited(self, edits: Mapping[str, E | None]) -> "EditedCollection[E]":
        return (
            EditedCollection(self, edits)
            if len(edits) <= MOST_EDITS
            else EditedCollection(self.merged(edits), {})
        )

    def merged(self, edits: Mapping[str, E | None]) -> "IndexedCollection[E]":
        """A copy in the order of the ids, with each edited entity set, or with None, gone."""
        copy, added = IndexedCollection(self), 0
        for id, entity in edits.items():
            if entity is None:
                copy.pop(id, None)
            else:
                added += id not in copy
                copy[id] = entity
        last = list(islice(reversed(copy), added + 1))
        if last != sorted(last, reverse=True):
            ids = sorted(copy)
            copy = IndexedCollection(dict(zip(ids, map(copy.__getitem__, ids), strict=True)))
        copy._groups = {field: self._regrouped(field, edits) for field in self._groups.copy()}
        return copy

    def _regrouped(self, field: str, edits: Mapping[str, E | None]) -> dict[str, list[E]]:
        """Only the groups that an entity has left or joined are made again."""
        groups, joined = self._groups[field].copy(), _grouped(filter(None, edits.values()), field)
        for value in {*joined, *(getattr(self[id], field) for id in edits if id in self)}:
            kept = [one for one in groups.pop(value, ()) if one.id not in edits]
            if kept := kept + joined.get(value, []):
                groups[value] = sorted(kept, key=attrgetter("id"))
        return groups


class EditedCollection(Mapping[str, E]):
    """A collection with a few edits laid over it. It is copied only if it is gone through."""

    __slots__ = ("_flat", "base", "edits")

    def __init__(self, base: IndexedCollection[E], edits: Mapping[str, E | None]) -> None:
        self.base, self.edits = base, edits
        self._flat = None if edits else base

    @property
    def flat(self) -> IndexedCollection[E]:
        if self._flat is None:
            self._flat = self.base.merged(self.edits)
        return self._flat

    def edited(self, edits: Mapping[str, E | None]) -> "EditedCollection[E]":
        return self.base.edited({**self.edits, **edits})

    def where(self, field: str, value: str) -> Sequence[E]:
        edits = self.edits
        kept = [one for one in self.base.where(field, value) if one.id not in edits]
        new = [one for one in edits.values() if one and getattr(one, field) == value]
        return sorted(kept + new, key=attrgetter("id")) if new else kept

    def get(self, id: str, default: Any = None) -> Any:
        found = self.edits[id] if id in self.edits else self.base.get(id)
        return default if found is None else found

    def __getitem__(self, id: str) -> E:
        found = self.edits[id] if id in self.edits else self.base[id]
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


def _layers(entities: Mapping[str, object]) -> tuple[object, Mapping[str, object]]:
    """What lies under its edits, and those."""
    return (
        (entities.base, entities.edits)
        if isinstance(entities, EditedCollection)
        else (entities, {})
    )


def _grouped(entities: Iterable[E], field: str) -> dict[str, list[E]]:
    groups: dict[str, list[E]] = {}
    for entity in entities:
        groups.setdefault(getattr(entity, field), []).append(entity)
    return groups
