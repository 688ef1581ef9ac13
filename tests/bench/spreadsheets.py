"""Times the import of cards and creatures, from the POST to its reply, on a real server.

Run it with `uv run python -m tests.bench.spreadsheets`.
"""

import tempfile
import time

from tests.serving import HOST_KEY, Caller, Server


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
    imported = time.perf_counter()
    gm.do("journal.undo")
    return imported - started, time.perf_counter() - imported


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        server = Server("--port", "0", "--data", data, TABLEE_HOST_KEY=HOST_KEY)
        try:
            for file in (cards, bestiary):
                for count in (20, 2_000, 20_000):
                    took, undone = seconds(server.client, file, count)
                    print(f"{file.__name__:>8} {count:6}: {took:5.2f} s, undone in {undone:5.2f} s")
        finally:
            server.kill()
