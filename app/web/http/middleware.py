"""What is done to every request. Plain ASGI: FastAPI's decorator costs 2 ms each time."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.hosting.addresses import Addresses
from app.world import limits

_LIMIT = "tablee.body_limit"

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'"
)


@dataclass(frozen=True, slots=True)
class SubPath:
    """Takes the public prefix off the path, unless the proxy already has."""

    app: ASGIApp
    prefix: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.prefix and f"{scope.get('path', '')}/".startswith(f"{self.prefix}/"):
            scope["path"] = scope["path"].removeprefix(self.prefix) or "/"
        await self.app(scope, receive, send)


@dataclass(frozen=True, slots=True)
class SafetyHeaders:
    app: ASGIApp
    addresses: Addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = self._policy(scope)
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "no-referrer"
                headers["Cross-Origin-Resource-Policy"] = "same-origin"
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _policy(self, scope: Scope) -> str:
        origin = self.addresses.origin(HTTPConnection(scope))
        if "[" in origin:  # A policy has no way to name an IPv6 address.
            return POLICY
        # Safari before 15.4 does not count a page's own socket as 'self'.
        return f"{POLICY}; connect-src 'self' ws{origin.removeprefix('http')}"


@dataclass(slots=True)
class _Limit:
    most: int = limits.BODY_BYTES
    check: Callable[[], object] | None = None


def allow_body(connection: HTTPConnection, most: int) -> None:
    """Sets one request's limit. A body that says it is longer is refused before it is read."""
    if int(connection.headers.get("content-length", 0)) > most:
        raise HTTPException(413)
    connection.scope[_LIMIT].most = most


def check_while_reading(connection: HTTPConnection, check: Callable[[], object]) -> None:
    """A body can be slow to come, and its sender may have lost their seat by then."""
    connection.scope[_LIMIT].check = check


@dataclass(frozen=True, slots=True)
class BodyLimit:
    """Unlike Starlette's, it leaves the reply to our handlers, which translate it."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received, is_whole, limit = 0, False, scope.setdefault(_LIMIT, _Limit())

        async def receive_within_limit() -> Message:
            nonlocal received, is_whole
            if is_whole:
                return await receive()  # Only to learn that the client has left.
            try:
                async with asyncio.timeout(limits.SILENT_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408) from None
            is_whole = not message.get("more_body")
            received += len(message.get("body", b""))
            if received > limit.most:
                raise HTTPException(413)
            if limit.check:
                limit.check()
            return message

        await self.app(scope, receive_within_limit if scope["type"] == "http" else receive, send)
