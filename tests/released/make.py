"""Adds today's interface to what is promised, and with `--format`, writes today's fixtures.

Run it with `uv run python -m tests.released.make`. A format that has been released is never written
again: the next one gets a migration, and a folder of its own.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from PIL import Image

from app.formats.game_files.starters import starter_files
from app.games import GAMES
from app.settings import Settings
from app.store.upgrade import revisions
from tests.helpers.data.long_journal import served
from tests.helpers.data.pictures import plain, saved
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.host import sign_in_host, tablee
from tests.released.interface import PROMISED, broken, offered

FORMATS = Path(__file__).parent


def campaigns():
    """Each game's sample and, where it has starters, the first of them."""
    for game in GAMES:
        yield game, {"game": game}
        for starter in list(starter_files(game))[:1]:
            yield f"{game}-{starter}", {"game": game, "starter": starter}


def play(client, fields):
    gm = Caller.open_campaign(client, **fields)
    player, hero = gm.invite("Inès"), gm.heroes()[0]["id"]
    gm.do("character.edit", character=hero, field="portrait", value=gm.upload(plain()))
    gm.do(
        "scene.create", name="Cellar", picture=gm.upload(saved(Image.new("RGB", (400, 40))), "map")
    )
    gm.do("character.create", name="Extra")
    gm.do("character.delete", character=gm.heroes()[-1]["id"])
    player.do("note.create", title="Private")
    player.do("chat.say", text="Whispered", to="gm")
    gm.do("dice.roll", expr="4d6kh3")
    gm.do("journal.undo")
    # With physical dice, every game has something to ask.
    gm.do("campaign.edit", physical_dice=True)
    gm.do("seat.edit", own_dice=True)
    for offer in gm.get("/offers"):
        if not gm.get()["questions"] and offer["kind"] == "action":
            gm.post(offer["command"])
    return gm, player


def write_format(folder):
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        with served(Settings(data=data, host_key=HOST_KEY, rate_limit=0)) as client:
            sign_in_host(client)
            seen = {}
            for name, fields in campaigns():
                seats = play(client, fields)
                seen[name] = [
                    {"reply": seat.reply, "state": seat.get(), "journal": seat.get("/journal")}
                    for seat in seats
                ]
                archive = client.get(f"/host/campaigns/{seats[0].reply['id']}/export")
                (folder / f"{name}.zip").write_bytes(archive.content)
        assert tablee("backup", folder / "backup.zip", "--data", data).exit_code == 0
        (folder / "tablee.sqlite.gz").write_bytes(
            gzip.compress(Path(data, "tablee.sqlite").read_bytes())
        )
    (folder / "seen.json.gz").write_bytes(gzip.compress(json.dumps(seen).encode()))


def write_interface():
    with tempfile.TemporaryDirectory() as data, served(Settings(data=data)) as client:
        today = offered(client)
    if PROMISED.exists() and (lost := broken(json.loads(PROMISED.read_text()), today)):
        raise SystemExit("\n".join(lost))
    PROMISED.write_text(json.dumps(today, indent=0, sort_keys=True) + "\n")


if __name__ == "__main__":
    write_interface()
    if "--format" in sys.argv:
        write_format(FORMATS / revisions()[-1])
