"""The difference between two states, field by field. It can be applied and taken back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import JsonValue

from app.world.caching.indexes import differing
from app.world.campaign import ENTITIES, Campaign

Path = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Change:
    """An empty path is the whole entity. None stands for what is not there."""

    collection: str
    id: str
    path: Path
    before: JsonValue = None
    after: JsonValue = None

    def reversed(self) -> "Change":
        return Change(self.collection, self.id, self.path, self.after, self.before)

    def overlaps(self, other: "Change") -> bool:
        depth = min(len(self.path), len(other.path))
        same_entity = (self.collection, self.id) == (other.collection, other.id)
        return same_entity and self.path[:depth] == other.path[:depth]


def changes_between(old: Campaign, new: Campaign) -> tuple[Change, ...]:
    changes: list[Change] = []
    for collection in ENTITIES:
        before, after = old.collection(collection), new.collection(collection)
        for id in differing(before, after):
            was = before[id].to_json() if id in before else None
            now = after[id].to_json() if id in after else None
            changes += (Change(collection, id, *found) for found in _differences((), was, now))
    return tuple(changes)


def apply(campaign: Campaign, changes: Iterable[Change]) -> Campaign:
    """A change to a field of an entity that is gone has nothing to apply to, and is skipped."""
    patched: dict[tuple[str, str], JsonValue] = {}
    copies = _CopyOnWrite()
    for change in changes:
        key = change.collection, change.id
        if not change.path:
            patched[key] = change.after
        elif (body := patched[key] if key in patched else read(campaign, *key, ())) is not None:
            patched[key] = copies.with_value(body, change.path, change.after)
    return campaign.with_entities(
        {
            (collection, id): None if body is None else ENTITIES[collection].model_validate(body)
            for (collection, id), body in patched.items()
        }
    )


def read(campaign: Campaign, collection: str, id: str, path: Path) -> JsonValue:
    entity = campaign.collection(collection).get(id)
    return value_at(entity.to_json(), path) if entity else None


def value_at(body: JsonValue, path: Path) -> JsonValue:
    for key in path:
        body = body.get(key) if isinstance(body, dict) else None
    return body


def with_value(body: JsonValue, path: Path, value: JsonValue) -> JsonValue:
    return _CopyOnWrite().with_value(body, path, value)


def strings_in(value: JsonValue) -> Iterator[str]:
    """Every key and string, at any depth: the ids that a value refers to are among them."""
    left = [value]
    while left:
        match left.pop():
            case str() as text:
                yield text
            case dict() as fields:
                yield from fields
                left += reversed(fields.values())
            case list() as items:
                left += reversed(items)


class _CopyOnWrite:
    """Copies a mapping the first time only: thousands of changes may be to one, such as walls."""

    def __init__(self) -> None:
        self._made: dict[int, dict[str, JsonValue]] = {}

    def with_value(self, body: JsonValue, path: Path, value: JsonValue) -> JsonValue:
        if not path:
            return value
        if (fields := self._made.get(id(body))) is None:
            given = body.items() if isinstance(body, dict) else ()
            fields = {key: field for key, field in given if field is not None}
            self._made[id(fields)] = fields
        fields[path[0]] = self.with_value(fields.get(path[0]), path[1:], value)
        if fields[path[0]] is None:
            del fields[path[0]]
        return fields


def _differences(
    path: Path, before: JsonValue, after: JsonValue
) -> Iterator[tuple[Path, JsonValue, JsonValue]]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in {**before, **after}:
            yield from _differences((*path, key), before.get(key), after.get(key))
    elif before != after:
        yield path, before, after
