"""The server's files: private, the service's own, and without leftovers."""

import os
import signal
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from app.settings import CannotStart, Settings
from app.store.backups.folder import BackupFolder, BackupReason
from app.store.disk.scratch import scratch
from app.store.rows import pictures
from app.web.factory import create_app
from tests.helpers.data.data_folder import RELEASED, file_in, install_the_release
from tests.helpers.data.long_journal import served
from tests.helpers.server.driver import Caller, eventually
from tests.helpers.server.forked import FORKS
from tests.helpers.server.host import tablee

IS_ROOT = os.geteuid() == 0
SERVICE = 65534 if IS_ROOT else os.geteuid()
BACKUP = RELEASED / "backup.zip"


@pytest.fixture
def store():
    return "sqlite"


@pytest.fixture
def folder():
    """The service's, and open to all, as systemd makes it."""
    umask = os.umask(0o022)
    with TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        os.chown(name, SERVICE, -1)
        yield Path(name)
    os.umask(umask)


@contextmanager
def as_the_service():
    """Root may write anywhere, but rights are asked about in the name of the real user."""
    user = os.getuid()
    os.setresuid(SERVICE, -1, -1)
    try:
        yield
    finally:
        os.setresuid(user, -1, -1)


def open_to_others(folder):
    return [path.name for path in folder.iterdir() if path.stat().st_mode & 0o077]


def not_the_services(folder):
    return [path for path in folder.rglob("*") if path.stat().st_uid != SERVICE]


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("elsewhere", [False, True])
def test_no_other_user_can_read_any_file(serve, folder, tmp_path, elsewhere, released):
    file = (tmp_path if elsewhere else folder) / "tablee.sqlite"
    if released:
        install_the_release(file)
        for left in (folder / "backups", file.with_name("replaced-20300331T120000000000Z")):
            left.mkdir(mode=0o755)
        for left in (folder / "host-key", folder / "host-key.lock", Path(f"{file}-wal")):
            left.touch(mode=0o644)
    options = "--data", folder, "--database", f"sqlite:///{file}"
    server = serve(*options, "--port", "0", forked=True)
    server.client.get(server.link, follow_redirects=True)
    assert server.client.post("/host/backups").status_code == 303
    assert tablee("backup", folder / "all.zip", *options).exit_code == 0

    assert Path(f"{file}-wal").exists() and Path(f"{file}-shm").exists()
    assert open_to_others(folder) == open_to_others(file.parent) == []
    server.kill()
    assert tablee("restore", folder / "all.zip", *options).exit_code == 0
    assert open_to_others(folder) == open_to_others(file.parent) == []


def test_what_root_restores_and_backs_up_is_the_services(folder):
    data = folder / "new" / "data"
    for words in (("restore", BACKUP), ("restore", BACKUP), ("backup", data / "all.zip")):
        assert tablee(*words, "--data", data).exit_code == 0
        assert not_the_services(folder) == []
    assert list(data.glob("backups/pictures/*.zip"))


def test_a_database_that_cannot_be_written_is_not_served(folder):
    settings = Settings(data=folder)
    with served(settings) as client, as_the_service():
        assert client.get("/healthz").status_code == 200
        file_in(settings).chmod(0o400)
        eventually(lambda: client.get("/healthz").status_code == 503)
    with as_the_service(), pytest.raises(CannotStart, match=f"write to {file_in(settings)},"):
        create_app(settings)


def _die_midway(data, what):
    def die(*_):
        os.kill(os.getpid(), signal.SIGKILL)

    pictures.add_part = pictures.parts_of = die
    if what == "hourly":
        BackupFolder.of(Settings(data=data)).add(BackupReason.HOURLY, datetime.now(UTC))
    tablee(what, BACKUP if what == "restore" else data / "all.zip", "--data", data)


@pytest.mark.parametrize("then", ["start", "restore"])
@pytest.mark.parametrize("what", ["restore", "backup", "hourly"])
def test_what_was_killed_leaves_no_folder_after_the_next_start_or_restore(folder, what, then):
    assert tablee("restore", BACKUP, "--data", folder).exit_code == 0
    process = FORKS.Process(target=_die_midway, args=(folder, what))
    process.start()
    process.join()
    [left] = folder.rglob(".unfinished-*")
    assert left.stat().st_uid == SERVICE

    if then == "restore":
        assert tablee("restore", BACKUP, "--data", folder).exit_code == 0
    else:
        with served(Settings(data=folder)):
            pass
    assert not list(folder.rglob(".unfinished-*"))


def test_a_start_leaves_alone_the_folder_of_a_backup_under_way(settings):
    with scratch(settings.data) as work, served(settings) as client:
        assert Caller.open_campaign(client, sample=False) and work.exists()
