"""Turns untrusted JSON into typed values, or into a refusal that names the field and the cause."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from app.world.numbers import plain_number
from app.world.refusal import Invalid

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")
_STRICT = json.JSONEncoder(allow_nan=False, ensure_ascii=False)

# pydantic's error type -> our cause, and where its context keeps the limit
CAUSES = {
    "missing": ("missing", ""),
    "extra_forbidden": ("unknown-field", ""),
    "string_too_short": ("empty", ""),
    "string_too_long": ("too-long", "max_length"),
    "too_long": ("too-many", "max_length"),
    "too_short": ("too-few", "min_length"),
    "greater_than_equal": ("too-small", "ge"),
    "less_than_equal": ("too-big", "le"),
    "int_parsing": ("integer", ""),
    "int_type": ("integer", ""),
    "int_from_float": ("integer", ""),
    "float_parsing": ("number", ""),
    "float_type": ("number", ""),
    "finite_number": ("number", ""),
    "dice": ("dice", ""),
    "enum": ("choice", ""),
    "literal_error": ("choice", ""),
}


def validated(model: type[M], body: object, within: str = "") -> M:
    """Raises `Invalid`. `within` is the field that the body came in, for the message."""
    check_storable(body)
    return read(model.model_validate, body, within)


def read(validate: Callable[[Any], T], body: object, within: str = "") -> T:
    """Only the model knows which texts are numbers, so those that it stops at are respelt."""
    try:
        return validate(body)
    except ValidationError as error:
        faults, respelt = error.errors(), body
    for fault in faults:
        if fault["type"] in ("int_parsing", "float_parsing"):
            respelt = _respelt(respelt, fault["loc"], decimals=fault["type"] == "float_parsing")
    if respelt == body:
        raise explain(faults[0], within)
    return read(validate, respelt, within)


def _respelt(body: Any, place: Sequence[int | str], decimals: bool) -> Any:
    """A step of `place` that is not in the body names a member of a union."""
    if isinstance(body, str):
        return plain_number(body, decimals)
    match body, place:
        case dict(), [key, *rest] if key in body:
            return {**body, key: _respelt(body[key], rest, decimals)}
        case list() | tuple(), [int(at), *rest] if at < len(body):
            return [*body[:at], _respelt(body[at], rest, decimals), *body[at + 1 :]]
        case _, [_, *rest]:
            return _respelt(body, rest, decimals)
    return body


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


def explain(error: ErrorDetails, within: str = "") -> Invalid:
    cause, limit = CAUSES.get(error["type"], ("value", ""))
    field = ".".join(str(part) for part in (within, *error["loc"]) if part != "")
    bound = error.get("ctx", {}).get(limit, 0)
    return Invalid(f"invalid.{cause}", field=field, limit=str(bound) if bound % 1 else int(bound))
