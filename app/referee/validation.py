"""Turns untrusted JSON into typed values, or into a refusal that names the field and the cause."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from app.world.refusal import Invalid

M = TypeVar("M", bound=BaseModel)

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
    try:
        return model.model_validate(body)
    except ValidationError as error:
        raise explain(error.errors()[0], within) from None


def check_storable(body: object) -> None:
    """Refuses what JSON or a database cannot hold: NaN, half a surrogate pair, a null byte."""
    try:
        encoded = json.dumps(body, allow_nan=False, ensure_ascii=False).encode()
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
