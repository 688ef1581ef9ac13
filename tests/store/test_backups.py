import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from app.settings import Settings
from app.store.backups.folder import BackupFolder, BackupReason, worth_keeping
from app.store.upgrade import revisions
from tests.helpers.data.long_journal import served
from tests.helpers.data.pictures import plain
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.host import error_line, everything, tablee

NOON = datetime(2030, 3, 31, 12, tzinfo=UTC)  # A Sunday.


def at(settings):
    return "--data", settings.data, "--database", settings.database


def read_back(settings, reply, art=""):
    with served(settings) as client:
        seat = Caller(client, reply)
        return everything(seat), art and seat.fetch(f"/pictures/{art}").raise_for_status().content


@pytest.fixture
def played(settings):
    """A stopped server's GM, and a picture of theirs."""
    with served(settings) as client:
        gm = Caller.open_campaign(client)
        gm.play_until_asked()
        return gm.reply, gm.upload(plain())


@pytest.fixture
def file(settings, played, tmp_path):
    file = tmp_path / "all.zip"
    assert tablee("backup", file, *at(settings)).exit_code == 0
    return file


@pytest.mark.both_stores
def test_a_restore_elsewhere_keeps_ids_tokens_and_pictures(settings, played, file, tmp_path):
    elsewhere = Settings(data=tmp_path / "new" / "folder", host_key=HOST_KEY)
    assert tablee("restore", file, *at(elsewhere)).exit_code == 0
    assert read_back(elsewhere, *played) == read_back(settings, *played)


def test_a_restore_moves_a_server_to_postgresql(settings, played, file, postgres, tmp_path):
    club = Settings(data=tmp_path / "club", database=postgres.new_database(), host_key=HOST_KEY)
    assert tablee("restore", file, *at(club)).exit_code == 0
    assert read_back(club, *played) == read_back(settings, *played)
    with served(club) as client:
        assert Caller(client, played[0]).do("journal.undo")


@pytest.mark.both_stores
def test_a_restore_keeps_what_it_replaces(settings, played, file):
    before = read_back(settings, *played)
    with served(settings) as client:
        Caller(client, played[0]).do("campaign.edit", name="Later")
    later = read_back(settings, *played)

    kept = tablee("restore", file, *at(settings)).stdout.split("kept in ")[1].removesuffix(".\n")

    assert read_back(settings, *played) == before
    assert tablee("restore", kept, *at(settings)).exit_code == 0
    assert read_back(settings, *played) == later != before


def test_a_restore_sets_a_ruined_database_aside(played, file, tmp_path):
    (ruined := tmp_path / "ruined").mkdir()
    (ruined / "tablee.sqlite").write_text("Rubble. " * 1000)
    kept = tablee("restore", file, "--data", ruined).stdout.split("kept in ")[1].removesuffix(".\n")
    assert (Path(kept) / "tablee.sqlite").read_text().startswith("Rubble.")
    assert read_back(Settings(data=ruined), *played)[0][0]["name"] == "The Ford"


@pytest.mark.both_stores
def test_a_bad_file_changes_nothing(settings, played, file):
    before, good = read_back(settings, *played), file.read_bytes()
    with zipfile.ZipFile(file) as zip:
        files = {name: zip.read(name) for name in zip.namelist()}
        inside = [member.header_offset + 30 + len(member.filename) + 9 for member in zip.infolist()]
    flipped = [good[:index] + bytes([good[index] ^ 1]) + good[index + 1 :] for index in inside]
    for content in (b"", good[: len(good) // 2], *flipped):
        file.write_bytes(content)
        assert "cannot read" in error_line(tablee("restore", file, *at(settings)))
    with zipfile.ZipFile(file, "w") as zip:
        today = f'"{revisions()[-1]}"'.encode()
        zip.writestr("backup.json", files["backup.json"].replace(today, b'"9999"'))
    assert "newer version" in error_line(tablee("restore", file, *at(settings)))
    assert "cannot read" in error_line(tablee("restore", file.with_name("absent"), *at(settings)))
    assert read_back(settings, *played) == before and BackupFolder.of(settings).newest_first() == []


@pytest.mark.both_stores
def test_a_server_is_backed_up_in_mid_play_and_is_not_restored_over(settings, serve, tmp_path):
    server = serve(
        *at(settings), "--port", "0", "--rate-limit", "0", forked=True, TABLEE_HOST_KEY=HOST_KEY
    )
    gm, file = Caller.open_campaign(server.client, sample=False), tmp_path / "all.zip"
    acknowledged = gm.do("character.create", name="Ox")
    with ThreadPoolExecutor(1) as thread:
        backup = thread.submit(tablee, "backup", file, *at(settings))
        for _ in range(400):
            if not backup.done():
                gm.do("character.create", name="Ox")
    assert backup.result().exit_code == 0
    assert "in use by another Tablée" in error_line(tablee("restore", file, *at(settings)))

    assert tablee("restore", file, "--data", tmp_path / "copy").exit_code == 0
    (state, journal, _), _ = read_back(Settings(data=tmp_path / "copy"), gm.reply)
    assert len(state["characters"]) + 1 == state["seq"] == len(journal) >= acknowledged


def test_a_backup_overwrites_only_a_backup_and_invents_no_database(settings, file, tmp_path):
    assert tablee("backup", file, *at(settings)).exit_code == 0
    file.write_text("My thesis")
    assert "is not a backup" in error_line(tablee("backup", file, *at(settings)))
    assert "cannot back up" in error_line(tablee("backup", tmp_path / "no" / "such", *at(settings)))
    assert "no database" in error_line(tablee("backup", file, "--data", tmp_path / "typo"))
    assert file.read_text() == "My thesis" and not (tmp_path / "typo").exists()


def test_a_year_of_hours_thins_out_to_a_day_a_week_and_two_months():
    kept = set()
    for hours in range(365 * 24, -1, -1):
        kept = worth_keeping({*kept, NOON - timedelta(hours=hours)})
    late = NOON.replace(hour=23)
    assert kept == {
        *(NOON - timedelta(hours=hours) for hours in range(24)),
        *(late - timedelta(days=days) for days in range(1, 7)),
        *(late - timedelta(weeks=weeks) for weeks in range(1, 8)),
    }


@pytest.mark.both_stores
def test_the_series_stores_a_picture_once_and_for_as_long_as_it_is_needed(settings, played):
    backup_folder, (reply, art) = BackupFolder.of(settings), played
    backup_folder.add(BackupReason.HOURLY, NOON)
    asked = backup_folder.add(BackupReason.ASKED, NOON)
    with served(settings) as client:
        client.get(reply["seat_url"])
        client.delete(f"/t/{reply['id']}/{reply['seat']}/unused-pictures")

    def pictures_after(minutes):
        backup_folder.add(BackupReason.HOURLY, NOON + timedelta(minutes=minutes))
        return [file.stem for file in (backup_folder.path / "pictures").iterdir()]

    assert pictures_after(1) == [art] and len(backup_folder.newest_first()) == 2
    asked.unlink()
    assert pictures_after(2) == []
