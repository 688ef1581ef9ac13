"""Long replies. A worker writes them, since FastAPI would do it on the event loop."""

from collections.abc import Iterable, Iterator

from fastapi import Response
from pydantic import BaseModel

PART_LENGTH = 100_000


def json_list(items: Iterable[BaseModel]) -> Response:
    return Response("".join(json_parts(items)), media_type="application/json")


def json_parts(items: Iterable[BaseModel]) -> Iterator[str]:
    """A list, of which only the last part ends in a bracket.

    One item at a time: no other thread runs while pydantic writes.
    """
    part = "["
    for number, item in enumerate(items):
        if len(part) > PART_LENGTH:
            yield part
            part = ""
        part += ("," if number else "") + item.model_dump_json()
    yield part + "]"
