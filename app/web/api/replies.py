"""Long replies. A worker writes them, since FastAPI would do it on the event loop."""

from collections.abc import Iterable

from fastapi import Response
from pydantic import BaseModel


def json_list(items: Iterable[BaseModel]) -> Response:
    """One item at a time: no other thread runs while pydantic writes."""
    body = ",".join(item.model_dump_json() for item in items)
    return Response(f"[{body}]", media_type="application/json")
