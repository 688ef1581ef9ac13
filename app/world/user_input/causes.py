"""Why pydantic refused a value, as a refusal of our own."""

from pydantic_core import ErrorDetails

from app.world.refusal import Invalid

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
    "step": ("step", ""),
    "enum": ("choice", ""),
    "literal_error": ("choice", ""),
}


def explain(error: ErrorDetails, within: str = "") -> Invalid:
    cause, limit = CAUSES.get(error["type"], ("value", ""))
    field = ".".join(str(part) for part in (within, *error["loc"]) if part != "")
    bound = error.get("ctx", {}).get(limit, 0)
    return Invalid(f"invalid.{cause}", field=field, limit=str(bound) if bound % 1 else int(bound))
