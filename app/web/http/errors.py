"""Turns whatever is refused into a reply: JSON for a program or a script, or else a page."""

from collections.abc import Mapping

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError, WebSocketRequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from app.formats.worker import NO_ROOM
from app.i18n.language import Language
from app.web.http.site import drawn_page, is_api, language_of
from app.world import limits
from app.world.refusal import (
    AgainstRule,
    Conflict,
    DiskFull,
    Forbidden,
    Invalid,
    Missing,
    Refusal,
    TooLarge,
    TooMany,
    Unavailable,
    Unknown,
)
from app.world.text import Text
from app.world.user_input.causes import explain

STATUSES = {
    Unknown: 401, Forbidden: 403, Missing: 404, Conflict: 409, TooLarge: 413, Invalid: 422,
    TooMany: 429, DiskFull: 507, Unavailable: 503,
}  # fmt: skip
HTTP_REFUSALS = {
    404: ("no-such-address", 0),
    405: ("wrong-method", 0),
    408: ("too-slow", limits.SILENT_SECONDS),
    413: ("too-large", limits.BODY_BYTES // 1000),
}
"""For each status, its code and the limit that its message names."""
MAX_FIELD_LENGTH = 120
"""The name of an unknown field is the caller's own text, of any length."""


class Error(BaseModel):
    code: str
    detail: str
    field: str | None = None
    rule: str | None = None


def status_of(refusal: Refusal) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(refusal, kind)), 400)


def http_refusal(error: HTTPException) -> Refusal:
    code, limit = HTTP_REFUSALS.get(error.status_code, ("bad-request", 0))
    return Refusal(code, limit=limit)


def bare_reply(connection: HTTPConnection, refusal: Refusal, status: int) -> Response:
    """For a request that never reaches the app. A page would get its styles refused too."""
    words = language_of(connection)(refusal.text)
    return _as_json(connection, refusal, status) or PlainTextResponse(words, status)


def handle_errors(app: FastAPI) -> None:
    for kind in (
        Refusal,
        HTTPException,
        RequestValidationError,
        WebSocketRequestValidationError,
        ClientDisconnect,
        OSError,
    ):
        app.add_exception_handler(kind, _handle)


async def _handle(connection: HTTPConnection, error: Exception) -> Response:
    match error:
        case TooMany(text=Text(params={"n": seconds})):
            return await _reply(connection, error, 429, {"Retry-After": str(seconds)})
        case OSError() if error.errno in NO_ROOM:
            return await _handle(connection, DiskFull("disk-full"))
        case OSError():
            raise error
        case HTTPException(__cause__=OSError() as cause):
            return await _handle(connection, cause)
        case Refusal():
            return await _reply(connection, error, status_of(error))
        case RequestValidationError() | WebSocketRequestValidationError():
            first = error.errors()[0]
            first["loc"] = first["loc"][1:]  # Less the "query" or "path" that FastAPI puts first.
            return await _reply(connection, explain(first), 422)
        case HTTPException(status_code=status):
            return await _reply(connection, http_refusal(error), status, error.headers)
    return await _reply(connection, Refusal("bad-request"), 400)


async def _reply(
    connection: HTTPConnection,
    refusal: Refusal,
    status: int,
    headers: Mapping[str, str] | None = None,
) -> Response:
    response = _as_json(connection, refusal, status)
    if response is None:
        here = connection.scope["path"] if connection.scope.get("method") == "GET" else "/"
        response = await drawn_page(
            connection, "lobby/error.html", status, refusal=refusal, here=here
        )
    response.headers.update(headers or {})
    return response


def _as_json(connection: HTTPConnection, refusal: Refusal, status: int) -> Response | None:
    if is_api(connection):
        body = _describe(refusal, language_of(connection)).model_dump(exclude_none=True)
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return JSONResponse(body, status, challenge)
    if connection.headers.get("accept") == "application/json":
        return JSONResponse({"message": language_of(connection)(refusal.text)}, status)
    return None


def _describe(refusal: Refusal, language: Language) -> Error:
    field, detail = refusal.field[:MAX_FIELD_LENGTH], language(refusal.text)
    return Error(
        code=refusal.code,
        detail=language.translate("error.in-field", field=field, cause=detail) if field else detail,
        field=field or None,
        rule=refusal.rule if isinstance(refusal, AgainstRule) else None,
    )
