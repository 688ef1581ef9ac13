"""The yardstick: a bare relay, which commits one row and passes the message on."""

import asyncio
import sqlite3
import sys

import uvloop
from websockets.asyncio.server import broadcast, serve


async def relay(file):
    database = sqlite3.connect(file)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
    database.execute("CREATE TABLE messages (id INTEGER PRIMARY KEY, body TEXT)")

    async def listen(socket):
        async for message in socket:
            with database:
                database.execute("INSERT INTO messages (body) VALUES (?)", (message,))
            broadcast(server.connections - {socket}, message)

    async with serve(listen, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(relay(sys.argv[1]))
