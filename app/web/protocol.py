"""uvicorn's HTTP, with the bounds on a request's head that it lacks."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.world import limits


class BoundedHttp(HttpToolsProtocol):
    _head_bytes: int | None = 0
    """None from the end of a head to the end of its request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_the_rest()

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes and not self.transport.is_closing():
            if self._head_bytes > limits.HEADER_BYTES:
                self.send_400_response("The request's headers are too long.")
            else:
                self._await_the_rest()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def _await_the_rest(self) -> None:
        """uvicorn cancels this timer as soon as anything comes."""
        self.timeout_keep_alive_task = self.loop.call_later(
            limits.SILENT_SECONDS, self.transport.close
        )
