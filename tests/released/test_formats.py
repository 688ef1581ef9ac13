"""Pitfall: empty-upgrade. Each format opens whole: as a database, a backup or an archive."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.folders import MIGRATIONS
from app.settings import CannotStart
from app.store import upgrade
from app.store.backups.folder import BackupFolder, BackupReason
from app.world.geometry.straight_walls import joined
from tests.helpers.data.long_journal import served
from tests.helpers.server.driver import Caller
from tests.helpers.server.host import imported, tablee

FORMATS = Path(__file__).parent

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{previous}"


def upgrade():
    with op.batch_alter_table("campaigns", recreate="always") as table:
        table.add_column(sa.Column("new", sa.Integer))
    {then}
"""


@pytest.fixture(params=upgrade.revisions())
def folder(request):
    return FORMATS / request.param


def seen_in(folder):
    return json.loads(gzip.decompress((folder / "seen.json.gz").read_bytes()))


def install(folder, settings):
    file = settings.data / "tablee.sqlite"
    file.write_bytes(gzip.decompress((folder / "tablee.sqlite.gz").read_bytes()))
    return file


def within(then, now):
    """`now`, less the fields that objects have gained since. Messages may have been reworded."""
    if isinstance(then, dict) and isinstance(now, dict):
        worded = (
            {"text", "title", "label", "detail", "by"}
            if {"seq", "action", "terms", "amount", "detail"} & then.keys()
            else ()
        )
        return {
            key: value if key in worded and now.get(key) else within(value, now.get(key))
            for key, value in then.items()
        }
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(within, then, now))
    return now


def as_a_player_gets_them(state):
    """A player's walls are joined, sorted and numbered, so that no secret door stands out."""
    for scene in state["scenes"]:
        walls = sorted(enumerate(joined(scene["walls"])), key=lambda each: str(each[0]))
        scene |= {"wall_ids": [str(n) for n, _ in walls], "walls": [[*ends] for _, ends in walls]}


def check_whole(seat, seen):
    if next(each["role"] for each in seen["state"]["seats"] if each["id"] == seat.seat) != "gm":
        as_a_player_gets_them(seen["state"])
    for part, now in (("state", seat.get()), ("journal", seat.get("/journal"))):
        assert within(seen[part], now) == seen[part]
    art = seat.heroes()[0]["portrait"]
    assert seat.fetch(f"/pictures/{art}").content.startswith(b"RIFF")


def check_playable(gm):
    assert gm.client.get(gm.reply["seat_url"], follow_redirects=True).status_code == 200
    asked = gm.get()["questions"]
    for question in asked:
        answer = {"question": question["id"], "option": question["options"][-1]["id"]}
        gm.do("question.answer", **answer)
        assert question not in gm.get()["questions"]
    gm.do("bin.restore", scrap=gm.get()["bin"][0]["id"])
    return len(asked)


def check_server(settings, folder):
    with served(settings) as client:
        answered = 0
        for seats in seen_in(folder).values():
            for seen in seats:
                check_whole(Caller(client, seen["reply"]), seen)
            answered += check_playable(Caller(client, seats[0]["reply"]))
        assert answered


def test_its_database_opens(settings, folder):
    install(folder, settings)
    check_server(settings, folder)


def test_its_backup_is_restored(settings, folder):
    assert tablee("restore", folder / "backup.zip", "--data", settings.data).exit_code == 0
    check_server(settings, folder)


@pytest.mark.usefixtures("no_workers")
def test_its_archives_are_imported(client, folder):
    for game, (seen, _) in seen_in(folder).items():
        gm = imported(client, (folder / f"{game}.zip").read_bytes())
        seen["state"]["id"] = gm.reply["id"]
        for one in (one for one in seen["state"]["characters"] if one["passport"]):
            one["passport"]["is_copy"] = True
        check_whole(gm, seen)
        check_playable(gm)


@pytest.fixture
def next_format(tmp_path, monkeypatch):
    """Adds a migration that rebuilds the table on which all others hang."""

    def add(then):
        copy = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        script = NEXT_MIGRATION.format(previous=upgrade.revisions()[-1], then=then)
        (copy / "versions" / "9000_next.py").write_text(script)
        monkeypatch.setattr(upgrade, "MIGRATIONS", copy)

    return add


def test_an_upgrade_is_backed_up_first_and_keeps_everything(settings, folder, next_format):
    install(folder, settings)
    next_format("")
    check_server(settings, folder)
    [kept] = BackupFolder.of(settings).newest_first()
    assert kept.reason is BackupReason.UPGRADE
    assert tablee("restore", kept.file, "--data", settings.data).exit_code == 0
    check_server(settings, folder)


@pytest.mark.parametrize("then", ["1 / 0", "op.execute('DELETE FROM campaigns')"])
def test_a_failed_upgrade_leaves_the_data_as_it_was(settings, folder, next_format, then):
    def dump():
        with closing(sqlite3.connect(file)) as connection:
            return list(connection.iterdump())

    file = install(folder, settings)
    before = dump()
    next_format(then)
    with pytest.raises(CannotStart, match="left as it was"), served(settings):
        pass
    assert dump() == before
