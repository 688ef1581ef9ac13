"""Stand-ins for `cloudflared` and for the DNS. Nothing here leaves this machine."""

import os
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import dns.asyncresolver
import dns.flags
import dns.message
import dns.rcode
import dns.rrset
import psutil
import pytest

from app.hosting.tunnel import dns_wait
from tests.helpers.server.driver import ROOT, eventually

NAME = "ford-of-wolves.trycloudflare.com"
PUBLIC = f"https://{NAME}"
LOST = "INF Lost connection with the edge connIndex=0"
BACK = "INF Registered tunnel connection connIndex=0 protocol=http2"


class NameServer(socketserver.UDPServer):
    """The house's resolver when it is asked to recurse, and otherwise the zone's own server."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.records = {
            "trycloudflare.com.": ("NS", "ns.example.test."),
            "ns.example.test.": ("A", "127.0.0.1"),
            f"{NAME}.": ("A", "127.0.0.1"),
        }
        self.is_intercepted = False
        self.cached_misses: list[str] = []
        self.misses = 0

    def finish_request(self, request, client_address) -> None:
        query = dns.message.from_wire(request[0])
        name, reply = str(query.question[0].name), dns.message.make_response(query)
        recurses = query.flags & dns.flags.RD
        if not recurses and self.is_intercepted:
            reply.set_rcode(dns.rcode.REFUSED)
        elif name in self.records:
            reply.answer.append(dns.rrset.from_text(name, 300, "IN", *self.records[name]))
        else:
            reply.set_rcode(dns.rcode.NXDOMAIN)
            self.misses += 1
            if recurses:
                self.cached_misses.append(name)
        if not recurses and not self.is_intercepted:
            reply.flags |= dns.flags.AA
        request[1].sendto(reply.to_wire(), client_address)


@dataclass
class Cloudflare:
    notes: Path
    names: NameServer

    def started(self) -> tuple[int, str]:
        """The program's process, and the origin that it publishes."""
        file = self.notes / "started"
        id, origin = eventually(lambda: file.exists() and file.read_text()).split()
        return int(id), origin

    def has_ended(self) -> bool:
        return eventually(lambda: not psutil.pid_exists(self.started()[0]))

    def say(self, *lines: str) -> None:
        with (self.notes / "log").open("a") as log:
            log.writelines(f"2030-01-01T00:00:00Z {line}\n" for line in lines)


@contextmanager
def fake_cloudflare(notes: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Cloudflare]:
    monkeypatch.setenv(
        "PATH", f"{ROOT / 'tests/helpers/services/fake_programs'}{os.pathsep}{os.environ['PATH']}"
    )
    monkeypatch.setenv("STAND_IN", str(notes))
    with NameServer() as names:
        resolver = dns.asyncresolver.Resolver(configure=False)
        resolver.port, resolver.nameservers = names.server_address[1], ["127.0.0.1"]
        monkeypatch.setattr(dns.asyncresolver, "default_resolver", resolver)
        monkeypatch.setattr(dns_wait, "PORT", resolver.port)
        monkeypatch.setattr(dns_wait, "RETRY_SECONDS", 0.02)
        threading.Thread(target=names.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield Cloudflare(notes, names)
        finally:
            names.shutdown()
