"""The base of everything that a campaign stores, and the bounded types of its fields."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import reduce
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StringConstraints
from pydantic_core import from_json

from app.world.limits import NAME_LENGTH, PROSE_LENGTH
from app.world.visibility import Visibility, fields_named

Json = dict[str, JsonValue]
Upgrade = Callable[[Json], Json]
"""Turns what one version of a game stored into what the next one does."""

MAX_COUNT = 9999

Id = Annotated[str, StringConstraints(max_length=120)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=NAME_LENGTH)]
Title = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH)
]
Prose = Annotated[str, StringConstraints(max_length=PROSE_LENGTH)]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Amount = Annotated[int, Field(ge=-999, le=999)]


class NotJson(ValueError):
    """A text that was once a model's has been cut or overwritten."""


class Model(BaseModel):
    """Immutable, and strict about unknown fields. A field that may be None defaults to it."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **fields: Any) -> Self:
        """A copy with some fields replaced. They are trusted, not validated."""
        # As unpickling does it, which takes a third of the time of `model_copy`.
        copy = object.__new__(type(self))
        copy.__setstate__(
            {
                "__dict__": self.__dict__ | fields,
                "__pydantic_fields_set__": self.__pydantic_fields_set__.union(fields),
                "__pydantic_extra__": None,
                "__pydantic_private__": None,
            }
        )
        return copy

    def to_json(self) -> Json:
        return self.model_dump(mode="json", exclude_none=True)

    def to_text(self) -> str:
        return self.model_dump_json(exclude_none=True)

    @classmethod
    def from_text(cls, text: str | bytes) -> Self:
        # Not `model_validate_json`: it has other rules than those that a command's JSON goes by.
        try:
            fields = from_json(text, allow_inf_nan=False)
        except ValueError as error:
            raise NotJson(*error.args) from None
        return cls.model_validate(fields)


class Entity(Model):
    """One row of a campaign."""

    collection: ClassVar[str]
    """The field of `Campaign` that holds it."""
    visibility: ClassVar[Visibility]
    """Who may see it. A seat's view of the campaign is made from these alone."""

    id: Annotated[Id, StringConstraints(pattern=r"^[A-Za-z0-9_-]*$")]
    """It goes as it is into addresses, selectors and cookies, and an archive may bring any."""

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        """A reply of the API may extend an entity. Only a class that starts a collection counts."""
        declared = vars(cls)
        if Entity not in cls.__bases__ and "collection" not in declared:
            return
        if not isinstance(declared.get("visibility"), Visibility):
            raise TypeError(f"{cls.__name__} must declare who may see it, as its `visibility`.")
        if unknown := set(fields_named(cls.visibility)) - cls.model_fields.keys():
            raise TypeError(f"The visibility of {cls.__name__} names no field: {min(unknown)}.")
        if _held:
            _check_held(cls)
        _defined.append(cls)


_defined: list[type[Entity]] = []
_held: dict[str, type[Entity]] = {}


def allow_only(held: Mapping[str, type[Entity]]) -> None:
    """Raises for any other class of entity, whether it is defined already or later."""
    _held.update(held)
    for kind in _defined:
        _check_held(kind)


def _check_held(kind: type[Entity]) -> None:
    if _held.get(getattr(kind, "collection", "")) is not kind:
        raise TypeError(f"{kind.__name__} needs a field of `Campaign`, named as its `collection`.")


M = TypeVar("M", bound=Model)
MOST_PARSED = 4096
_parsed: dict[tuple[type[Model], int], tuple[Json, Any]] = {}


def parsed(model: type[M], body: Json) -> M:
    """Stored JSON as its model. Rules read a sheet many times, and it is never edited in place."""
    key = model, id(body)
    found = _parsed.get(key)
    if found is None:
        if len(_parsed) >= MOST_PARSED:
            _parsed.clear()
        # Holding on to the body keeps its id from being given to another.
        found = _parsed[key] = body, model.model_validate(body)
    value: M = found[1]
    return value


def upgraded(body: Json, version: int, upgrades: Sequence[Upgrade]) -> Json:
    """Versions count from 1, so the latest is one more than the number of upgrades."""
    return reduce(lambda older, upgrade: upgrade(older), upgrades[version - 1 :], deepcopy(body))
