"""Reads what a request carries, and refuses what cannot be read."""

import json
from collections.abc import Iterable

from fastapi import Request

from app.referee.validation import check_storable
from app.world import limits
from app.world.refusal import Invalid


async def json_body(request: Request) -> dict[str, object]:
    """Raises `Invalid` unless it is a JSON object that could be stored. Any media type will do."""
    try:
        body = json.loads((await request.body()).decode("utf-8-sig"))
    except UnicodeError:
        raise Invalid("invalid.text") from None
    except RecursionError:
        raise Invalid("too-deep", limit=limits.NESTING) from None
    except ValueError:
        raise Invalid("invalid.json") from None
    if not isinstance(body, dict):
        raise Invalid("invalid.json")
    _check_depth(body)
    check_storable(body)
    return body


async def filled_in(request: Request, *names: str) -> dict[str, str]:
    """Those of a form's text fields that are not blank, safe to be shown again."""
    async with request.form() as form:
        values = {name: form.get(name) for name in names}
    return {
        name: value.encode(errors="replace").decode()
        for name, value in values.items()
        if isinstance(value, str) and value.strip()
    }


def _check_depth(body: object) -> None:
    level = [body]
    for _ in range(limits.NESTING):
        level = [child for value in level for child in _children(value)]
    if level:
        raise Invalid("too-deep", limit=limits.NESTING)


def _children(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()
