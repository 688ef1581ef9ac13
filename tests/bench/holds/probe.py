"""Repeats one request from a process of its own, which the benchmark's work cannot keep waiting."""

import time
from http.client import HTTPConnection

from tests.bench.helpers.wire import PATIENCE
from tests.helpers.server.forked import FORKS


class Probe:
    def __init__(self, port, pause, *request):
        """The request is a method and a path, then perhaps a body and headers."""
        self._pipe, theirs = FORKS.Pipe()
        self._process = FORKS.Process(
            target=_repeat, args=(theirs, port, pause, request), daemon=True
        )
        with theirs:
            self._process.start()
        self._pipe.recv()

    def stop(self):
        """The milliseconds that its slowest answer took."""
        with self._pipe:
            self._pipe.send("stop")
            slowest = self._pipe.recv()
        self._process.join()
        return 1000 * slowest


def _repeat(pipe, port, pause, request):
    connection = HTTPConnection("127.0.0.1", port, timeout=4 * PATIENCE)

    def timed():
        start = time.perf_counter()
        connection.request(*request)
        reply = connection.getresponse()
        body = reply.read()
        assert reply.status == 200, body
        return time.perf_counter() - start

    timed()
    pipe.send("ready")
    slowest = timed()
    while not pipe.poll(pause):
        slowest = max(slowest, timed())
    pipe.send(slowest)
