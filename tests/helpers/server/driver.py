"""Drives the server from outside: through its API, in this process or in one of its own."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psutil

ROOT = Path(__file__).parents[3]
HOST_KEY = "the-host-key"
TLS = httpx.create_ssl_context()
"""Or each client would load the certificates again."""


def eventually(condition: Callable[[], Any], seconds: float = 30) -> Any:
    """Its first true value, for what another process is about to do."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


@contextmanager
def frozen(pid: int) -> Iterator[None]:
    """A process and its children. Their connections stay open, and nothing answers on them."""
    (parent := psutil.Process(pid)).suspend()
    with ExitStack() as thaw:
        thaw.callback(parent.resume)
        for child in parent.children():
            with suppress(psutil.NoSuchProcess):
                child.suspend()
                thaw.callback(child.resume)
        yield


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


@dataclass
class Caller:
    """One seat, as a bot would hold it."""

    client: httpx.Client
    reply: dict[str, str]
    """What the server answered when it gave the seat."""

    @staticmethod
    def open_campaign(
        client: httpx.Client, sample: bool = True, game: str = "ruines", **more: str
    ) -> "Caller":
        body = {"name": "The Ford", "game": game, "sample": sample, **more}
        reply = client.post("/api/v1/campaigns", json=body, headers=bearer(HOST_KEY))
        return Caller(client, reply.raise_for_status().json())

    def invite(self, name: str, **fields: str) -> "Caller":
        body = {"invite": self.reply["invite"], "name": name, **fields}
        reply = self.client.post("/api/v1/join", json=body)
        return Caller(self.client, reply.raise_for_status().json())

    @property
    def seat(self) -> str:
        return self.reply["seat"]

    @property
    def path(self) -> str:
        return f"/api/v1/campaigns/{self.reply['campaign']}"

    @property
    def headers(self) -> dict[str, str]:
        return bearer(self.reply["token"])

    def get(self, path: str = "", **query: Any) -> Any:
        reply = self.client.get(self.path + path, params=query, headers=self.headers)
        return reply.raise_for_status().json()

    def post(self, command: dict[str, Any], to: str = "/commands", **headers: str) -> Any:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return self.client.post(self.path + to, json=command, headers=self.headers | headers)

    def do(self, type: str, **fields: Any) -> int:
        reply = self.post({"type": type, **fields})
        assert reply.status_code == 200, reply.text
        return reply.json()["seq"]

    def send(self, to: str, file: bytes, filename: str = "file", **fields: Any) -> Any:
        files = {"file": (filename, file)}
        return self.client.post(self.path + to, data=fields, files=files, headers=self.headers)

    def upload(self, file: bytes, use: str = "art") -> str:
        return self.send("/pictures", file, use=use).raise_for_status().json()["id"]

    def fetch(self, path: str) -> Any:
        return self.client.get(self.path + path, headers=self.headers)

    def upload_map(self, content: bytes) -> str:
        path, files = f"{self.path}/pictures", {"file": ("map", content)}
        reply = self.client.post(path, headers=self.headers, files=files, data={"use": "map"})
        return str(reply.raise_for_status().json()["id"])

    def events(self, after: int) -> Any:
        address = f"{self.path}/events?after={after}"
        return self.client.websocket_connect(address, headers=self.headers)

    def heroes(self) -> list[dict[str, Any]]:
        return [each for each in self.get()["characters"] if each["side"] == "hero"]

    def play_until_asked(self) -> dict[str, Any]:
        """Rolls whatever is on offer until a question is open, and returns it."""
        for _ in range(50):
            offers = self.get("/offers")
            chosen = next((offer for offer in offers if offer["odds"]), offers[-1])
            self.do(**chosen["command"])
            if questions := self.get()["questions"]:
                return questions[0]
        raise AssertionError("nothing asked a question")


class Server:
    """`tablee serve` in a process of its own, on loopback."""

    def __init__(self, *options: str | Path, cwd: Path = ROOT, **variables: str) -> None:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("TABLEE_")}
        words = ["serve", "--no-open", *map(str, options)]
        self.process, self._printed = self._launch(words, cwd, inherited | variables)
        self.output = ""
        for line in self._printed:
            self.output += line
            if "/host?key=" in line:
                self.link = httpx.URL(line.strip())
                self.client = httpx.Client(base_url=self.link.join("/"), timeout=60, verify=TLS)
                return
        raise AssertionError(f"the server did not start:\n{self.kill()}")

    def kill(self) -> str:
        """Returns all that it printed."""
        if not self._printed.closed:
            self.process.kill()
            with self._printed:
                self.output += self._printed.read()
            self._wait()
        return self.output

    def _launch(self, words, cwd, variables):
        process = subprocess.Popen(
            [sys.executable, "-m", "app", *words],
            cwd=cwd,
            env={"PYTHONUTF8": "1"} | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        return process, process.stdout

    def _wait(self):
        self.process.wait()
