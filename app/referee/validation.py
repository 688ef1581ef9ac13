"""Turns untrusted JSON into typed values, or into a refusal that names the field and the cause."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import reduce
from itertools import dropwhile
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from app.rules.command import Command
from app.world import limits
from app.world.refusal import Invalid
from app.world.user_input.causes import explain
from app.world.user_input.numbers import plain_number

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")
Misspelt = tuple[tuple[int | str, ...], bool]
"""Where a number is in a body, and whether it may have decimals."""
_STRICT = json.JSONEncoder(allow_nan=False, ensure_ascii=False)


def read_command(types: Mapping[str, type[Command]], body: object) -> Command:
    """Raises `Invalid` unless the body is a well-formed command of one of those types."""
    if not isinstance(body, dict):
        raise Invalid("invalid.json")
    name = body.get("type")
    if not isinstance(name, str) or name not in types:
        raise Invalid("unknown-command", field="type")
    return validated(types[name], {k: v for k, v in body.items() if k != "type"})


def validated(model: type[M], body: object, within: str = "") -> M:
    """Raises `Invalid`. `within` is the field that the body came in, for the message."""
    check_storable(body)
    return read(model.model_validate, body, within)


def read(validate: Callable[[Any], T], body: object, within: str = "") -> T:
    """Only the model knows which texts are numbers, so those that it stops at are respelt."""
    try:
        return validate(body)
    except ValidationError as error:
        if error.error_count() > limits.FAULTS:  # No other thread runs while pydantic lists them.
            raise Invalid("too-many-faults", limit=limits.FAULTS) from None
        faults = error.errors(include_url=False)
    numbers = [
        (fault["loc"], fault["type"] == "float_parsing")
        for fault in faults
        if fault["type"] in ("int_parsing", "float_parsing")
    ]
    if (respelt := _respelt(body, numbers)) == body:
        raise explain(faults[0], within)
    return read(validate, respelt, within)


def _respelt(body: Any, numbers: list[Misspelt]) -> Any:
    """A step of a place that is not in the body names a member of a union."""
    if isinstance(body, str):
        return reduce(plain_number, (decimals for _, decimals in numbers), body)
    if not (numbers and isinstance(body, dict | list | tuple)):
        return body
    inside: dict[Any, list[Misspelt]] = defaultdict(list)
    for place, decimals in numbers:
        if rest := tuple(dropwhile(lambda step: not _has(body, step), place)):
            inside[rest[0]].append((rest[1:], decimals))
    respelt: Any = dict(body) if isinstance(body, dict) else list(body)
    for step, found in inside.items():
        respelt[step] = _respelt(body[step], found)
    return respelt


def _has(body: Collection[object], step: int | str) -> bool:
    return step in body if isinstance(body, dict) else isinstance(step, int) and step < len(body)


def check_storable(body: object) -> None:
    """Refuses what JSON or a database cannot hold: NaN, half a surrogate pair, a null byte."""
    try:
        encoded = _STRICT.encode(body).encode()
    except UnicodeError:
        raise Invalid("invalid.text") from None
    except (ValueError, TypeError, RecursionError):
        raise Invalid("invalid.json") from None
    if b"\\u0000" in encoded.replace(b"\\\\", b""):
        raise Invalid("invalid.text")
