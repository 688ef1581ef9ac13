"""Space comes back, and a full disk stops nothing for good."""

import os
import resource
import subprocess
import sys
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from app.cli.backups import back_up
from app.formats.worker import run_in_process
from app.store.backups import file as backup_file
from app.store.backups.folder import BackupFolder, BackupReason
from app.store.connections.database import Database, database_url
from app.store.disk import space
from app.store.erasing import erase
from app.world.refusal import DiskFull
from tests.helpers.data.data_folder import PAGE, everything_in, file_in, install_the_release, noise
from tests.helpers.data.long_journal import lengthen, served
from tests.helpers.data.pictures import plain
from tests.helpers.server.crashes import create_scene
from tests.helpers.server.driver import HOST_KEY, ROOT, Caller
from tests.helpers.server.host import everything, sign_in_host


@pytest.fixture
def store():
    return "sqlite"


def size_of(settings):
    return sum(file.stat().st_size for file in settings.data.glob("tablee.sqlite*"))


def between_steps(monkeypatch, look):
    """Not by `time.sleep` itself, which other threads call too."""
    monkeypatch.setattr(space, "time", SimpleNamespace(monotonic=time.monotonic, sleep=look))


def bin_and_erase(client, gm):
    sign_in_host(client)
    for step in ("bin", "erase"):
        assert client.post(f"/host/campaigns/{gm['id']}/{step}").status_code == 303


@pytest.fixture
def large(settings):
    """A stopped server's GM, with about 2 MB of journal."""
    with served(settings) as client:
        reply = Caller.open_campaign(client, sample=False).reply
    lengthen(settings, reply, 4000)
    return reply


@pytest.mark.parametrize("released", [False, True])
def test_erasing_gives_the_space_back(settings, released):
    if released:
        install_the_release(file_in(settings))
    with served(settings) as client:
        other = Caller.open_campaign(client)
        expected = everything(other)
    before = size_of(settings)
    with served(settings) as client:
        gm = Caller.open_campaign(client)
        gm.upload(noise(1))
    lengthen(settings, gm.reply, 8000)
    assert size_of(settings) > before + 2_000_000

    with served(settings) as client:
        bin_and_erase(client, gm.reply)
        assert size_of(settings) < before + 150_000
        assert everything(Caller(client, other.reply)) == expected


def test_deleted_pictures_give_theirs_back_at_the_next_round(settings, client, gm):
    gm.upload(noise(1))
    client.get(gm.reply["seat_url"])
    client.delete(f"/t/{gm.reply['id']}/{gm.seat}/unused-pictures")
    with closing(Database(database_url(settings))) as database, database.reading() as reader:
        pages = reader.exec_driver_sql("PRAGMA page_count").scalar()
    client.portal.call(client.app.state.site.admin.maintain, datetime.now(UTC), False)
    assert file_in(settings).stat().st_size < pages * PAGE - 200_000


def test_no_step_of_erasing_writes_much(settings, large, monkeypatch):
    """So no command waits long for one, and the reserve is enough for any."""
    log, sizes = settings.data / "tablee.sqlite-wal", []
    between_steps(monkeypatch, lambda _: sizes.append(log.stat().st_size))
    with closing(Database(database_url(settings))) as database:
        erase(database, large["id"])
    assert 0 < max(sizes) < 1_300_000


def test_the_file_shrinks_as_erasing_goes(settings, large, monkeypatch):
    """Or the cost of each page would grow with the size of the campaign."""

    def count(_):
        with database.reading() as reader:
            unused.append(reader.exec_driver_sql("PRAGMA freelist_count").scalar())

    unused = []
    monkeypatch.setattr(space, "PAGES_AT_ONCE", 20)
    between_steps(monkeypatch, count)
    with closing(Database(database_url(settings))) as database:
        erase(database, large["id"])
    assert 0 < max(unused) < 100


def test_on_a_full_disk_a_campaign_is_erased_and_play_goes_on(serve, settings, large):
    options = "--data", settings.data, "--port", "0", "--rate-limit", "0"
    server = serve(*options, forked=True, TABLEE_HOST_KEY=HOST_KEY)
    gm = Caller.open_campaign(server.client, sample=False)
    limit = file_in(settings).stat().st_size + 1_000_000
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (limit, psutil.RLIM_INFINITY))
    assert any(create_scene(gm, f"Scene {number}").status_code == 507 for number in range(500))

    bin_and_erase(server.client, large)

    assert create_scene(gm, "After").status_code == 200
    assert file_in(settings).stat().st_size < 1_000_000


def test_on_a_nearly_full_disk_the_log_does_not_take_what_is_left(settings, gm, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    for number in range(60):
        gm.do("chat.say", text=f"Line {number}")
    assert (settings.data / "tablee.sqlite-wal").stat().st_size < 600_000


def test_a_worker_with_no_room_for_its_answer_says_so(monkeypatch, capfd):
    monkeypatch.setattr("app.formats.worker.TemporaryFile", lambda: Path("/dev/full").open("wb"))  # noqa: SIM115
    with pytest.raises(DiskFull):
        run_in_process(os.getpid)
    assert not capfd.readouterr().err


def test_the_reserve_is_lent_only_on_a_full_disk_and_is_taken_back(settings, database):
    def held():
        sizes = []
        for link in Path("/proc/self/fd").iterdir():
            with suppress(OSError):
                if link.readlink().parent == settings.data and not link.stat().st_nlink:
                    sizes.append(link.stat().st_size)
        return sum(sizes)

    def job():
        seen.append(held())
        if len(seen) == 2:
            raise DiskFull("disk-full")

    seen = []
    with closing(space.DiskReserve(database)) as reserve:
        reserve.fill()
        reserve.run_with_room(job)
        reserve.run_with_room(job)
        assert [*seen, held()] == [2**24, 2**24, 0, 2**24]


def test_a_backup_that_finds_no_room_says_so_and_leaves_nothing(serve, settings, large):
    options = "--data", settings.data, "--port", "0"
    server = serve(*options, forked=True, TABLEE_HOST_KEY=HOST_KEY)
    sign_in_host(server.client)
    before = everything_in(settings.data)
    for limit in (8_000, 1_000_000):  # As its tables are made, then as they are filled.
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_FSIZE, (limit, psutil.RLIM_INFINITY))
        reply = server.client.post("/host/backups")
        assert reply.status_code == 507 and "probably full" in reply.text
    assert everything_in(settings.data) - before == {settings.data / "backups"}
    assert "Traceback" not in server.kill()


def test_a_restore_with_no_room_for_its_last_step_changes_nothing(settings, tmp_path_factory):
    """The last pictures fit in the log, but the file cannot grow to take them."""
    with served(settings) as client:
        gm = Caller.open_campaign(client, sample=False)
        for seed in range(4):
            gm.upload(noise(seed))
    back_up(settings, backup := settings.data / "all.zip")
    limit = file_in(settings).stat().st_size - 100_000
    data = tmp_path_factory.mktemp("restored")

    restore = subprocess.run(
        [sys.executable, "-m", "app", "restore", backup, "--data", data],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )

    assert restore.returncode == 1 and restore.stderr.startswith("tablee: cannot restore")
    assert not everything_in(data)


def test_a_backup_that_fails_takes_back_the_pictures_that_it_added(settings, gm, monkeypatch):
    def second_fails(zip, reader, picture):
        if picture == max(pictures):
            raise OSError(os.strerror(28))
        add(zip, reader, picture)

    pictures, add = [gm.upload(plain(c)) for c in ("teal", "red")], backup_file._add_picture
    monkeypatch.setattr(backup_file, "_add_picture", second_fails)
    with pytest.raises(OSError, match="No space"):
        BackupFolder.of(settings).add(BackupReason.ASKED, datetime.now(UTC))
    assert not list(settings.data.rglob("*.zip"))
