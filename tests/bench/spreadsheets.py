"""Times the import of cards and creatures, from the POST to its reply, on a real server."""

import tempfile
import time

from tests.bench.helpers.figure import Figure
from tests.helpers.server.driver import HOST_KEY, Caller, Server


def cards(count):
    rows = (f"Épée {n};Arme;Forgée en l’an {n}, et lourde;{n % 9},5;{n % 7}" for n in range(count))
    return "\r\n".join(("Nom;Type;Description;Poids;Dégâts", *rows)).encode("cp1252")


def bestiary(count):
    rows = (f"Ogre {n};{10 + n % 9};{n % 12};Sabre" for n in range(count))
    return "\r\n".join(("Nom;Vaillance;Combat;Cartes", *rows)).encode("cp1252")


def seconds(client, file, count):
    gm, content = Caller.open_campaign(client), file(count)
    started = time.perf_counter()
    reply = gm.send("/imports", content, kind=file.__name__)
    assert reply.json()["count"] == count, reply.text
    return time.perf_counter() - started


def measure():
    with tempfile.TemporaryDirectory() as data:
        server = Server("--port", "0", "--data", data, TABLEE_HOST_KEY=HOST_KEY)
        server.client.timeout = 120
        try:
            for file in (cards, bestiary):
                for count, target in ((2_000, 3), (20_000, None)):
                    words = f"{file.__name__.title()}, {count:,} rows"
                    yield Figure(words, seconds(server.client, file, count), "s", target)
        finally:
            server.kill()
