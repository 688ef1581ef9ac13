"""The difference between two states, field by field. It can be applied and taken back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pydantic import JsonValue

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
        return replace(self, before=self.after, after=self.before)

    def overlaps(self, other: "Change") -> bool:
        depth = min(len(self.path), len(other.path))
        same_entity = (self.collection, self.id) == (other.collection, other.id)
        return same_entity and self.path[:depth] == other.path[:depth]


def changes_between(old: Campaign, new: Campaign) -> tuple[Change, ...]:
    changes: list[Change] = []
    for collection in ENTITIES:
        before, after = old.collection(collection), new.collection(collection)
        if before is after:
            continue
        touched = [id for id in {**before, **after} if before.get(id) is not after.get(id)]
        for id in touched:
            was, now = (side[id].to_json() if id in side else None for side in (before, after))
            changes += (Change(collection, id, *found) for found in _differences((), was, now))
    return tuple(changes)


def apply(campaign: Campaign, changes: Iterable[Change]) -> Campaign:
    """A change to a field of an entity that is gone has nothing to apply to, and is skipped."""
    patched: dict[tuple[str, str], JsonValue] = {}
    for change in changes:
        key = change.collection, change.id
        if key not in patched:
            patched[key] = read(campaign, *key, ())
        if patched[key] is not None or not change.path:
            patched[key] = with_value(patched[key], change.path, change.after)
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
    if not path:
        return value
    fields = dict(body) if isinstance(body, dict) else {}
    fields[path[0]] = with_value(fields.get(path[0]), path[1:], value)
    return {key: field for key, field in fields.items() if field is not None}


def strings_in(value: JsonValue) -> Iterator[str]:
    """Every key and string, at any depth: the ids that a value refers to are among them."""
    match value:
        case str():
            yield value
        case dict():
            yield from value
            yield from strings_in(list(value.values()))
        case list():
            for item in value:
                yield from strings_in(item)


def _differences(
    path: Path, before: JsonValue, after: JsonValue
) -> Iterator[tuple[Path, JsonValue, JsonValue]]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in {**before, **after}:
            yield from _differences((*path, key), before.get(key), after.get(key))
    elif before != after:
        yield path, before, after
