"""A relay between two loopback ports, which can lose traffic as a phone's network does."""

import socket
import threading
from contextlib import suppress

from tests.helpers.server.threaded import loopback_listener


class LossyProxy:
    def __init__(self, server_port: int) -> None:
        self._server = ("127.0.0.1", server_port)
        self._listener = loopback_listener()
        self._sockets: list[socket.socket] = []
        self._silenced: set[socket.socket] = set()
        self._is_down = False
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def go_silent(self) -> None:
        """Nothing passes any more, and neither end is told."""
        self._is_down = True
        self._silenced.update(self._sockets)

    def come_back(self) -> None:
        """New connections work. The old ones stay dead, and still look open."""
        self._is_down = False

    def close(self) -> None:
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                ends = (browser, socket.create_connection(self._server))
                self._sockets += ends
                if self._is_down:
                    self._silenced.update(ends)
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._silenced:
                    sink.sendall(data)
            if source not in self._silenced:
                sink.shutdown(socket.SHUT_WR)
