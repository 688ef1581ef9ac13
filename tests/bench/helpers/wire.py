"""Pages without a browser: what they post, and when each push reaches them."""

import asyncio
import json
import re
import secrets
import time
from contextlib import suppress
from urllib.parse import urlencode, urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 30
SEQ = re.compile(r'<data id="seq"[^>]* value="(\d+)"')


class Listener:
    """Notes the time of each message, as soon as it has been read."""

    async def listen(self, address, **options):
        self.socket = await connect(
            address, compression=None, ping_interval=None, proxy=None, max_size=None, **options
        )
        self._awaited = []
        self._reading = asyncio.create_task(self._read())
        return self

    def when(self, is_wanted):
        """The time of the first such message from now on."""
        arrival = asyncio.get_running_loop().create_future()
        self._awaited.append((is_wanted, arrival))
        return arrival

    async def close(self):
        self._reading.cancel()
        await self.socket.close()

    async def _read(self):
        with suppress(ConnectionClosed):
            async for message in self.socket:
                now = time.perf_counter()
                for is_wanted, arrival in self._awaited:
                    if not arrival.done() and is_wanted(message):
                        arrival.set_result(now)
                self._awaited = [each for each in self._awaited if not each[1].done()]


class Page(Listener):
    """Signed in by its cookie. It writes its own HTTP: a library's would be most of the time."""

    async def open(self, seat):
        signed_in = seat.client.get(urlsplit(seat.reply["seat_url"]).path)
        seat.client.cookies.clear()
        self._path, self._url = signed_in.headers["location"], seat.client.base_url
        self._headers = {
            "Cookie": signed_in.headers["set-cookie"].partition(";")[0],
            "Origin": f"http://{self._url.netloc.decode()}",
            "Accept-Language": "fr-FR,fr;q=0.9",
        }
        self._reader = self._writer = None
        address = f"ws://{self._url.netloc.decode()}{self._path}/socket?after={seat.get()['seq']}"
        await self.listen(address, additional_headers=self._headers)
        await self.settle()
        return self

    async def settle(self):
        """The second pong comes after any push that was under way."""
        for _ in range(2):
            pong = self.when(lambda message: message.startswith('{"pong"'))
            await self.socket.send("ping")
            await asyncio.wait_for(pong, PATIENCE)

    async def connect(self):
        """As a browser does, it keeps its connection for as long as the server will."""
        if self._reader is None or self._reader.at_eof():
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._url.port)

    def request(self, type, **fields):
        body = urlencode({"command": json.dumps({"type": type, **fields})})
        headers = self._headers | {
            "Host": self._url.netloc.decode(),
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": len(body),
            "Idempotency-Key": secrets.token_hex(16),
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"POST {self._path}/commands HTTP/1.1\r\n{lines}\r\n{body}".encode()

    async def post(self, request):
        """The sequence number of its entry."""
        try:
            self._writer.write(request)
            head = await self._reader.readuntil(b"\r\n\r\n")
        except (ConnectionError, asyncio.IncompleteReadError):  # It was closed for being idle.
            self._reader = None
            await self.connect()
            return await self.post(request)
        body = await self._reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), body.decode()
        return json.loads(body)["seq"]

    async def close(self):
        await super().close()
        if self._writer:
            self._writer.close()


def reaches(seq):
    """Whether a push brings a page at least that far in the journal."""
    return lambda message: (found := SEQ.search(message[-120:])) and int(found[1]) >= seq


async def slowest(arrivals):
    return max(await asyncio.wait_for(asyncio.gather(*arrivals), PATIENCE))
