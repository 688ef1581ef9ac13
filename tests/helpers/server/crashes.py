"""Commands to send at a server that is about to be killed, and what must be left of them."""

from dataclasses import replace

import httpx

from app.store.rows import campaigns, entries
from app.world.campaign import Campaign
from app.world.journal.change import apply


def create_scene(gm, name):
    """A scene and its two doors: three rows and an entry, so that half of it would show."""
    doors = [{"ends": [1, 1, 2, 1]}, {"ends": [3, 3, 4, 3]}]
    return gm.post({"type": "scene.create", "name": name, "doors": doors}, Idempotency_Key=name)


def create_scenes_until_killed(gm, prefix):
    """The `seq` of each command that was acknowledged, and the name of the one that was not."""
    acknowledged = {}
    for name in (f"{prefix}-{number}" for number in range(900)):
        try:
            acknowledged[name] = create_scene(gm, name).raise_for_status().json()["seq"]
        except httpx.TransportError:
            return acknowledged, name
    raise AssertionError("the server was never killed")


def check_database(database, id, acknowledged):
    """The rows are what the journal adds up to, and the journal has what was acknowledged."""
    with database.snapshot() as reader:
        if not database.is_shared:
            assert reader.exec_driver_sql("PRAGMA integrity_check").all() == [("ok",)]
            assert reader.exec_driver_sql("PRAGMA foreign_key_check").all() == []
        stored, journal = campaigns.load(reader, id), entries.between(reader, id, 1, 2**30)
    assert [entry.seq for entry in journal] == list(range(1, stored.seq + 1))
    changes = (change for entry in journal for change in entry.changes)
    assert replace(apply(Campaign(id), changes), seq=stored.seq) == stored
    built = {entry.lines[0].text.params["name"]: entry.seq for entry in journal[1:]}
    assert len(built) == len(journal) - 1 and built.items() >= acknowledged.items()
