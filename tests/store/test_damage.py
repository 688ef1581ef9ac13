"""A database that is not what was written: it is noticed, and the host is told what to restore."""

import html
import os
import re
import shlex
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from app.settings import CannotStart, Settings
from app.store import damage
from app.store.backups.file import is_restorable
from app.store.backups.folder import BackupFolder, BackupReason
from app.web.factory import create_app
from app.world.refusal import Damaged
from tests.helpers.data.data_folder import (
    PAGE,
    file_in,
    install_the_release,
    noise,
    page_with,
    root_page,
    zero_page,
)
from tests.helpers.data.long_journal import lengthen, served
from tests.helpers.server.driver import HOST_KEY, Caller, eventually
from tests.helpers.server.host import error_line, everything, sign_in_host, tablee

NOON = datetime(2020, 3, 31, 12, tzinfo=UTC)
LAST_WORDS = "The end of a long speech."


@pytest.fixture
def store():
    return "sqlite"


@pytest.fixture(autouse=True)
def _english_terminal(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
def played(settings):
    """A stopped server's GM, with 300 entries, then one that ends on a page of its own."""
    with served(settings) as client:
        gm = Caller.open_campaign(client, sample=False)
    lengthen(settings, gm.reply, 300)
    with served(settings) as client:
        Caller(client, gm.reply).do("chat.say", text="\N{DRAGON}" * 1500 + LAST_WORDS)
    return gm.reply


@pytest.fixture
def backup(settings, played):
    return BackupFolder.of(settings).add(BackupReason.HOURLY, NOON)


def refusal_to_start(settings):
    with pytest.raises(CannotStart) as raised:
        create_app(settings)
    return str(raised.value)


def follow_advice(advice):
    words = shlex.split(re.search(r"restore [/'].*", advice)[0])
    assert tablee(*words).exit_code == 0


def tables_dropped(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA journal_mode = WAL")


DAMAGES = {
    "emptied": lambda file: os.truncate(file, 0),
    "one byte": lambda file: os.truncate(file, 1),
    "one page": lambda file: os.truncate(file, PAGE),
    "half": lambda file: os.truncate(file, file.stat().st_size // 2),
    "missing": lambda file: file.unlink(),
    "no header": lambda file: zero_page(file, 1),
    "no campaigns": lambda file: zero_page(file, root_page(file, "campaigns")),
    "no tables": tables_dropped,
}


@pytest.mark.parametrize("spoil", DAMAGES)
def test_a_ruined_file_is_refused_with_the_command_that_mends_it(settings, played, backup, spoil):
    with served(settings) as client:
        before = everything(Caller(client, played))
    DAMAGES[spoil](file_in(settings))

    advice = refusal_to_start(settings)

    assert advice == refusal_to_start(settings) and str(backup) in advice
    follow_advice(advice)
    with served(settings) as client:
        assert everything(Caller(client, played)) == before


def test_an_emptied_file_is_refused_without_a_backup_too_and_its_log_is_kept(settings, played):
    os.truncate(file_in(settings), 0)
    (log := settings.data / "tablee.sqlite-wal").write_text("The last hour")
    assert "No backup" in refusal_to_start(settings)
    assert "emptied" in error_line(
        tablee("backup", settings.data / "a.zip", "--data", settings.data)
    )
    assert log.read_text() == "The last hour"

    file_in(settings).unlink()
    with served(settings) as client:
        assert Caller.open_campaign(client, sample=False)


def test_an_emptied_file_of_the_release_is_known_by_its_host_key(settings):
    (settings.data / "host-key").write_text("a-key\n")
    file_in(settings).touch()
    assert "emptied" in refusal_to_start(settings)


@pytest.mark.parametrize("step", ["app.store.opening.Database", "app.store.upgrade._create"])
@pytest.mark.parametrize("left", [None, "tablee.sqlite", "host-key"])
def test_a_first_start_that_was_cut_short_starts_again(settings, monkeypatch, step, left):
    def killed(*_):
        raise KeyboardInterrupt

    if left:
        (settings.data / left).touch()
    settings = settings.model_copy(update={"host_key": ""})
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(step, killed)
        create_app(settings)
    with served(settings.model_copy(update={"host_key": HOST_KEY})) as client:
        assert Caller.open_campaign(client, sample=False)


def test_the_advice_is_in_the_hosts_language_and_for_a_database_kept_elsewhere(
    tmp_path, monkeypatch
):
    file = tmp_path / "another disk.sqlite"
    settings = Settings(data=tmp_path / "data", database=f"sqlite:///{file}", host_key=HOST_KEY)
    with served(settings) as client:
        reply = Caller.open_campaign(client, sample=False).reply
    BackupFolder.of(settings).add(BackupReason.ASKED, NOON)
    os.truncate(file, 0)
    variables = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LC_CTYPE": "C.UTF-8"}
    for name, value in {**variables, "LANG": "fr_FR.UTF-8"}.items():
        monkeypatch.setenv(name, value)

    advice = refusal_to_start(settings)
    assert "a été vidée" in advice
    follow_advice(advice)
    with served(settings) as client:
        assert Caller(client, reply).get()["name"] == "The Ford"


def test_a_backup_that_cannot_be_read_is_not_advised(settings, backup):
    newer = BackupFolder.of(settings).add(BackupReason.ASKED, NOON + timedelta(hours=1))
    content = bytearray(newer.read_bytes())
    content[len(content) // 2] ^= 1
    newer.write_bytes(content)
    os.truncate(file_in(settings), 0)
    assert str(backup) in refusal_to_start(settings)


@pytest.mark.parametrize("spoil", ["emptied", "half", "no header"])
def test_the_next_backup_mends_a_picture_that_the_backups_share(settings, gm, spoil):
    backup_folder = BackupFolder.of(settings)
    gm.upload(noise(1, side=150))
    first = backup_folder.add(BackupReason.ASKED, NOON)
    DAMAGES[spoil](*backup_folder.path.glob("pictures/*.zip"))
    assert not is_restorable(first)
    second = backup_folder.add(BackupReason.ASKED, NOON + timedelta(hours=1))
    assert is_restorable(first) and is_restorable(second)


def test_a_damaged_database_of_the_release_is_not_upgraded(settings):
    install_the_release(file := file_in(settings))
    zero_page(file, root_page(file, "entries"))
    before = file.read_bytes()
    assert "is damaged" in refusal_to_start(settings)
    assert file.read_bytes() == before and not BackupFolder.of(settings).newest_first()


def test_whichever_page_is_zeroed_the_check_finds_it(settings, played):
    with served(settings) as client:
        Caller(client, played).upload(noise(1, side=150))
    file, url = file_in(settings), BackupFolder.of(settings).url
    damage.check(url)
    good = file.read_bytes()
    for number in range(1, len(good) // PAGE + 1):
        file.write_bytes(good)
        zero_page(file, number)
        with pytest.raises(Damaged):
            damage.check(url)


@pytest.mark.parametrize("worker", [False, True])
def test_damage_is_announced_just_after_the_start(settings, backup, caplog, monkeypatch, worker):
    if worker:
        monkeypatch.setattr("app.live.admin.damage_check.CHECKED_AT_ONCE", 0)
    zero_page(file_in(settings), page_with(file_in(settings), b"Line 50."))
    with served(settings) as client:
        assert str(backup) in eventually(lambda: caplog.text)
        assert str(backup) not in client.get("/").text
        sign_in_host(client)
        for path in ("/", "/host/campaigns"):
            page = html.unescape(client.get(path, headers={"Accept-Language": "fr"}).text)
            assert "est endommagée" in page and f"restore {backup} --data" in page


@pytest.mark.parametrize("words", ["Line 50.", LAST_WORDS])
def test_a_request_that_meets_damage_is_refused_and_the_host_is_told(
    settings, played, backup, caplog, monkeypatch, words
):
    monkeypatch.setattr(damage, "check", lambda _: None)
    zero_page(file_in(settings), page_with(file_in(settings), words.encode()))
    with served(settings) as client:
        for path in ("/export", "/journal"):
            reply = Caller(client, played).fetch(path)
            assert (reply.status_code, reply.json()["code"]) == (503, "database-damaged")
        assert str(backup) in eventually(lambda: caplog.text)
        sign_in_host(client)
        assert str(backup) in client.get("/host/campaigns").text


def test_a_damaged_picture_is_refused_before_a_download_begins(settings):
    with served(settings) as client:
        gm = Caller.open_campaign(client, sample=False)
        gm.do("note.create", title="Plan", picture=(art := gm.upload(noise(1))))
        middle = gm.fetch(f"/pictures/{art}").content[100_000:100_016]
    zero_page(file_in(settings), page_with(file_in(settings), middle))
    with served(settings) as client:
        for path in ("/export", "/seat/archive", f"/pictures/{art}"):
            assert Caller(client, gm.reply).fetch(path).json()["code"] == "database-damaged"


@pytest.mark.parametrize("table", ["setups", "seats", "options", "credentials"])
def test_the_host_reaches_the_advice_whichever_table_is_damaged(settings, played, backup, table):
    with served(settings) as client:
        client.get(played["seat_url"])
        sign_in_host(client)
        cookies = client.cookies
    zero_page(file_in(settings), root_page(file_in(settings), table))
    with served(settings) as client:
        client.cookies = cookies
        for path in ("/", "/host/campaigns"):
            assert eventually(lambda path=path: str(backup) in client.get(path).text)


def test_a_damaged_database_is_not_backed_up_and_pushes_no_backup_out(settings, played, backup):
    """Its index is not copied, so nothing but a check would notice."""
    backup_folder, file = BackupFolder.of(settings), file_in(settings)
    zero_page(file, root_page(file, "ix_credentials_campaign"))
    with pytest.raises(Damaged):
        backup_folder.add(BackupReason.HOURLY, NOON + timedelta(minutes=1))
    advice = error_line(tablee("backup", settings.data / "all.zip", "--data", settings.data))
    with served(settings) as client:
        sign_in_host(client)
        reply = client.post("/host/backups")

    assert reply.status_code == 503 and str(backup) in reply.text
    assert [each.file for each in backup_folder.newest_first()] == [backup]
    follow_advice(advice)
    damage.check(backup_folder.url)
    assert len(list(settings.data.glob("replaced-*/tablee.sqlite"))) == 1
