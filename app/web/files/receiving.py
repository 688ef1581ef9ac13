"""Takes in a file that is too big for any other route, and has it read away from the tables."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import IO, Any, Generic, TypeVar

from anyio import to_thread
from fastapi import Request
from pydantic import BaseModel
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.formats.worker import read_in_process
from app.referee.validation import validated
from app.web.http.bodies import filled_in, texts_in
from app.web.http.middleware import allow_body
from app.web.http.site import site_of
from app.world.refusal import Invalid, TooLarge

T = TypeVar("T")
F = TypeVar("F")
M = TypeVar("M", bound=BaseModel)

ENVELOPE_BYTES = 100_000
"""Room for the form's other fields."""


@dataclass(frozen=True, slots=True)
class Upload(Generic[F]):
    fields: F
    _file: UploadFile
    _request: Request

    @property
    def name(self) -> str:
        return self._file.filename or ""

    @property
    def file(self) -> IO[bytes]:
        return self._file.file

    @property
    def size(self) -> int:
        return self._file.size or 0

    async def read(self, reader: Callable[[bytes], T], gigabytes: int = 0) -> T:
        workers, file = site_of(self._request).workers, self.file
        value = await to_thread.run_sync(read_in_process, reader, file, gigabytes, limiter=workers)
        if await self._request.is_disconnected():  # Its sender has pressed Cancel.
            raise ClientDisconnect
        return value


@asynccontextmanager
async def upload(request: Request, fields: type[M], megabytes: int) -> AsyncIterator[Upload[M]]:
    """The form's `file`, and its other fields. Check who is asking first."""
    form = await _form(request, megabytes)
    try:
        given = {name: form[name] for name in fields.model_fields if form.get(name)}
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise Invalid("file.missing", field="file")
        if (file.size or 0) > megabytes * 2**20:
            raise TooLarge("file.too-big", limit=megabytes)
        yield Upload(validated(fields, given), file, request)
    finally:
        await form.close()


@asynccontextmanager
async def optional_upload(
    request: Request, names: tuple[str, ...], megabytes: int
) -> AsyncIterator[tuple[dict[str, str], Upload[None] | None]]:
    """For a plain form: those of its texts that are filled in, and its `file` if one was chosen."""
    if not _is_multipart(request):
        yield await filled_in(request, *names), None
        return
    form = await _form(request, megabytes)
    try:
        file = form.get("file")
        sent = Upload(None, file, request) if isinstance(file, UploadFile) else None
        yield texts_in(form, names), sent if sent and sent.name else None
    finally:
        await form.close()


def takes_a_file(fields: type[BaseModel]) -> dict[str, Any]:
    """A route's `openapi_extra`."""
    schema = fields.model_json_schema()
    schema["properties"]["file"] = {"type": "string", "format": "binary"}
    schema["required"] = ["file", *schema.get("required", ())]
    content = {"multipart/form-data": {"schema": schema}}
    return {"requestBody": {"required": True, "content": content}}


def _is_multipart(request: Request) -> bool:
    return request.headers.get("content-type", "").startswith("multipart/form-data")


async def _form(request: Request, megabytes: int) -> FormData:
    if not _is_multipart(request):
        raise Invalid("file.missing", field="file")
    try:
        allow_body(request, megabytes * 2**20 + ENVELOPE_BYTES)
        return await request.form(max_files=1, max_fields=20)
    except HTTPException as error:
        if error.status_code == 413:
            raise TooLarge("file.too-big", limit=megabytes) from None
        raise
