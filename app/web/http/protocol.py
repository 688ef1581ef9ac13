"""uvicorn's HTTP and sockets, with the bounds that they lack, and refusals that name them."""

import asyncio

from starlette.requests import HTTPConnection
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import http11
from websockets.frames import Close, CloseCode, Frame, Opcode

from app.web.http.errors import bare_reply
from app.web.http.site import language_of
from app.world import limits
from app.world.refusal import TooLarge
from app.world.text import Text

# websockets reads a socket's head again, once `BoundedHttp` has let it through.
http11.MAX_LINE_LENGTH = http11.MAX_NUM_HEADERS = limits.HEADER_BYTES

API = b"/api/"


class BoundedHttp(HttpToolsProtocol):
    _waiting: "dict[BoundedHttp, None]"
    """The server's connections that have no request under way, the longest silent first."""
    _held_bytes = 0
    """Read since the parser last gave anything up: it keeps a header until it is whole."""
    _is_in_request = False
    _is_refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._waiting = self.app_state.setdefault("tablee.waiting", {})
        self._wait()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_refused:
            return
        self._stop_waiting()
        self._held_bytes += len(data)
        super().data_received(data)
        if self._held_bytes > limits.HEADER_BYTES:
            self._refuse(431, TooLarge("headers-too-long", limit=limits.HEADER_BYTES))
        is_ours = self in self.connections  # Until it becomes a socket.
        if is_ours and not self._is_answering():
            self._wait()

    def on_message_begin(self) -> None:
        self._is_in_request = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._held_bytes = 0
        if self._head_bytes() > limits.HEADER_BYTES:
            self._refuse(431, TooLarge("headers-too-long", limit=limits.HEADER_BYTES))
        elif len(self.url) > limits.ADDRESS_BYTES:
            self._refuse(414, TooLarge("address-too-long", limit=limits.ADDRESS_BYTES))
        if self._is_refused:
            raise ValueError  # Nothing else stops the parser.
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._held_bytes, self._is_in_request = 0, False
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if not self._is_answering():
            self._wait()

    def send_400_response(self, msg: str) -> None:
        if not self._is_refused:
            super().send_400_response(msg)

    def _head_bytes(self) -> int:
        line = len(self.parser.get_method()) + len(self.url) + len(b"  HTTP/1.1\r\n\r\n")
        return line + sum(len(name) + len(b": \r\n") + len(value) for name, value in self.headers)

    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _refuse(self, status: int, refusal: TooLarge) -> None:
        """The rest is read and dropped: closing on it would reset the connection, reply and all."""
        self._is_refused = True
        if self.scope is None or self._is_answering() or self.transport.is_closing():
            self.transport.close()  # It is no request, or another one's reply is on its way.
            return
        # From the API on, whatever sub-path comes before.
        path = b"".join(self.url.partition(b"?")[0].partition(API)[1:]).decode("latin-1")
        reply = bare_reply(HTTPConnection({**self.scope, "path": path}), refusal, status)
        headers = [*reply.raw_headers, (b"connection", b"close")]
        lines = b"".join(b"%s: %s\r\n" % header for header in headers)
        self.transport.write(STATUS_LINE[status] + lines + b"\r\n" + reply.body)
        self.transport.write_eof()

    def _wait(self) -> None:
        """A proxy may keep a new connection for later, so it gets as long as a used one."""
        self._stop_waiting()
        if self.transport.is_closing():
            return
        seconds = limits.SILENT_SECONDS if self._is_in_request else limits.IDLE_SECONDS
        self.timeout_keep_alive_task = self.loop.call_later(seconds, self.transport.close)
        self._waiting[self] = None
        if len(self._waiting) > limits.IDLE_CONNECTIONS:
            oldest = next(iter(self._waiting))
            oldest._stop_waiting()
            oldest.transport.close()

    def _stop_waiting(self) -> None:
        self._unset_keepalive_if_required()
        self._waiting.pop(self, None)


class BoundedSocket(WebSocketsSansIOProtocol):
    def handle_parser_exception(self) -> None:
        """Puts our words in place of the library's, for a message that is too long."""
        if self.conn.close_sent and self.conn.close_sent.code == CloseCode.MESSAGE_TOO_BIG:
            say = language_of(HTTPConnection(dict(self.scope)))
            reason = say(Text("refusal.message-too-long", limit=limits.FRAME_BYTES))
            close = Close(CloseCode.MESSAGE_TOO_BIG, reason)
            self.conn.data_to_send()
            self.transport.write(Frame(Opcode.CLOSE, close.serialize()).serialize(mask=False))
        super().handle_parser_exception()
