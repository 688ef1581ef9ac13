"""Reads what a request carries, and refuses what cannot be read."""

import json
import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from fastapi import Request
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException

from app.live.workers.pool import in_worker
from app.referee.validation import check_storable
from app.world import limits
from app.world.refusal import Invalid

T = TypeVar("T")

SHORT = 4096
"""Bytes. The worst text of that length takes a few milliseconds to read."""
MOST_FIELDS = 1000
URL_ENCODED = "application/x-www-form-urlencoded"
ESCAPES = re.compile(r"(?:%[0-9a-fA-F]{2})+")


async def read_aside(length: int, read: Callable[[], T]) -> T:
    """A long text is read by a worker. A short one would only lose time in their queue."""
    return read() if length <= SHORT else await in_worker(read)


async def json_body(request: Request, parse: Callable[[dict[str, object]], T]) -> T:
    """Raises `Invalid` unless it is a JSON object that could be stored. Any media type will do."""
    body = await request.body()
    return await read_aside(len(body), lambda: parse(_json_object(body)))


async def form_body(
    request: Request, parse: Callable[[FormData], T], most_fields: int = MOST_FIELDS
) -> T:
    """`parse` gets the text fields. Starlette would decode each in one go, on the event loop."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() == URL_ENCODED:
        body = await request.body()
        return await read_aside(len(body), lambda: parse(_decoded(body, most_fields)))
    async with request.form(max_fields=most_fields) as form:
        texts = [(name, value) for name, value in form.multi_items() if isinstance(value, str)]
    length = sum(1 + len(name) + len(value) for name, value in texts)
    return await read_aside(length, lambda: parse(FormData(list(texts))))


async def filled_in(request: Request, *names: str) -> dict[str, str]:
    """Those of a form's text fields that are not blank, safe to be shown again."""
    return await form_body(request, lambda form: texts_in(form, names))


def texts_in(form: FormData, names: Iterable[str]) -> dict[str, str]:
    values = {name: form.get(name) for name in names}
    return {
        name: value.encode(errors="replace").decode()
        for name, value in values.items()
        if isinstance(value, str) and value.strip()
    }


def _decoded(body: bytes, most_fields: int) -> FormData:
    fields = list(filter(None, body.decode("latin-1").split("&")))
    if len(fields) > most_fields:
        raise HTTPException(400)
    pairs = (field.partition("=") for field in fields)
    return FormData([(_unquoted(name), _unquoted(value)) for name, _, value in pairs])


def _unquoted(text: str) -> str:
    """As `unquote_plus`, which spends 60 ms in two C calls on a megabyte of accents."""
    return ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        text.replace("+", " "),
    )


def _json_object(text: bytes) -> dict[str, object]:
    try:
        body = json.loads(text.decode("utf-8-sig"))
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
