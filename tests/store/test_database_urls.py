"""A `--database` that cannot serve is refused in one line."""

import psycopg
import pytest

from app.settings import CannotStart, Settings
from app.store.connections.database import sqlite_url
from app.store.disk.locks import in_use
from tests.helpers.data.long_journal import served
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.host import error_line, tablee


def refusal(tmp_path, address):
    return error_line(tablee("serve", "--data", tmp_path, "--port", 0, "--database", address))


def encoded_in(postgres, encoding):
    address = postgres.new_database()
    with psycopg.connect(address, autocommit=True) as admin:
        admin.execute(
            f"CREATE DATABASE {admin.info.dbname}_ ENCODING {encoding} TEMPLATE template0"
        )
    return f"{address}_"


def test_a_file_that_is_being_served_is_refused_through_a_link_too(tmp_path):
    (link := tmp_path / "link.sqlite").symlink_to(file := tmp_path / "real.sqlite")
    with (
        in_use(sqlite_url(file)),
        pytest.raises(CannotStart, match="in use"),
        in_use(sqlite_url(link)),
    ):
        pass


def test_a_folder_is_refused_and_keeps_its_rights(tmp_path):
    (folder := tmp_path / "shared").mkdir()
    folder.chmod(0o755)
    assert "is not a file" in refusal(tmp_path, f"sqlite:///{folder}")
    assert folder.stat().st_mode & 0o777 == 0o755


@pytest.mark.parametrize("option", ["schema=public", "prepare_threshold=0", "port=http"])
def test_an_option_that_postgresql_lacks_is_named(tmp_path, postgres, option):
    line = refusal(tmp_path, f"{postgres.new_database()}?{option}")
    assert line.startswith("tablee: --database: ") and option.partition("=")[0] in line


def test_a_database_that_lacks_most_characters_is_not_set_up(tmp_path, postgres):
    assert "UTF8" in refusal(tmp_path, encoded_in(postgres, "LATIN1"))


def test_a_database_made_without_a_locale_keeps_any_text(tmp_path, postgres):
    settings = Settings(
        data=tmp_path, database=encoded_in(postgres, "SQL_ASCII"), host_key=HOST_KEY
    )
    with served(settings) as client:
        gm = Caller.open_campaign(client, sample=False)
        gm.do("campaign.edit", name="L’été \N{DRAGON}")
    with served(settings) as client:
        assert Caller(client, gm.reply).get()["name"] == "L’été \N{DRAGON}"
