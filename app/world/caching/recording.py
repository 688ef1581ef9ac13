"""Notes which fields of a value are read, so that what was made from it can be made again."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")


def recording_fields(source: T, path: str, reads: set[str], /, **given: object) -> T:
    """Stands in for a dataclass, methods and all, and adds `path.field` to `reads` for each read.

    What is `given` is its own, and is not recorded.
    """
    kind: type = type(source)
    stand_in: T = object.__new__(_recorder_for(kind, path, tuple(given)))
    vars(stand_in).update(given, _source=source, _reads=reads)
    return stand_in


def recording_attributes(source: T, path: str, reads: set[str], /) -> T:
    """The same for any object with no methods: a property counts as a field."""
    return cast(T, _Attributes(source, path, reads))


@dataclass(frozen=True, slots=True)
class _RecordedField:
    name: str
    path: str

    def __get__(self, stand_in: Any, owner: type) -> object:
        """Python only calls this the first time, since the field is then set."""
        stand_in._reads.add(self.path)
        value = vars(stand_in)[self.name] = getattr(stand_in._source, self.name)
        return value


@cache
def _recorder_for(kind: type, path: str, given: tuple[str, ...]) -> type:
    """`__class__` has `==` and `replace` take it for the real thing."""
    recorded = {
        each.name: _RecordedField(each.name, f"{path}.{each.name}") for each in fields(kind)
    }
    members = {**recorded, **dict.fromkeys(given), "__class__": kind}
    return type(f"Recording{kind.__name__}", (kind,), members)


class _Attributes:
    def __init__(self, source: object, path: str, reads: set[str]) -> None:
        self._source, self._path, self._reads = source, path, reads

    def __getattr__(self, name: str) -> object:
        value = vars(self)[name] = getattr(self._source, name)
        self._reads.add(f"{self._path}.{name}")
        return value
