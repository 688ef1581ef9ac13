"""The real server on a loopback port, in a thread, so that a test can load its dice."""

import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler

import httpx

from app.cli.serve import server_on
from app.dice.die import Chance
from app.settings import Settings
from tests.helpers.server.driver import TLS


def loopback_listener() -> socket.socket:
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


@contextmanager
def hosted(settings: Settings, dice: Chance, listener: socket.socket) -> Iterator[httpx.Client]:
    """Gives a client of the server, and fails if the server logged an error."""
    server = server_on(listener, settings, dice)
    errors = BufferingHandler(capacity=1000)
    errors.setLevel(logging.ERROR)
    logging.getLogger("uvicorn.error").addHandler(errors)
    address = "http://{}:{}".format(*listener.getsockname())
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        with httpx.Client(base_url=address, timeout=60, trust_env=False, verify=TLS) as client:
            yield client
        logged = [errors.format(record) for record in errors.buffer]
    finally:
        logging.getLogger("uvicorn.error").removeHandler(errors)
        server.should_exit = True
        thread.join(30)
    assert not logged, "\n".join(logged)
