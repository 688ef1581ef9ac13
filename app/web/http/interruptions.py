"""Ends a request that cannot be finished, without a traceback in the host's terminal."""

import asyncio
import logging
from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.settings import cause_of
from app.web.http.errors import bare_reply
from app.world.refusal import Unavailable

log = logging.getLogger("tablee")


@dataclass(frozen=True, slots=True)
class Interruptions:
    """A reply that has begun is left unfinished, so uvicorn cuts its connection."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        has_begun = False

        async def send_and_note(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        try:
            await self.app(scope, receive, send_and_note)
        except asyncio.CancelledError:  # By uvicorn, whose time to stop is up.
            if not has_begun:
                reply = bare_reply(HTTPConnection(scope), Unavailable("server-stopping"), 503)
                await reply(scope, receive, send)
        except RuntimeError as error:  # Starlette's, for a refusal that comes too late.
            if not isinstance(error.__cause__, Unavailable):
                raise
            log.error("tablee: a download was cut short (%s).", cause_of(error))
