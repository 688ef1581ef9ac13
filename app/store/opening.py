"""Makes the data ready to serve, in a time that does not grow with it."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from app.settings import CannotStart, cause_of
from app.store import damage
from app.store.backups.series import Occasion, Series
from app.store.connections.database import Database, sqlite_url
from app.store.disk.files import (
    beside,
    file_of,
    keep_private,
    put_in_place,
    unwritable,
    with_its_log,
)
from app.store.disk.scratch import scratch
from app.store.disk.space import make_shrinkable, make_whole
from app.store.rows import inventory
from app.store.upgrade import bring_up, revision_of, upgrade
from app.world.refusal import Damaged, Unavailable


def make_ready(series: Series) -> None:
    """Raises `Damaged` if there is nothing that could be served, or else `CannotStart`."""
    keep_private(series.data, series.url)
    series.sweep()
    try:
        if file := file_of(series.url):
            _open_file(file, series)
        else:
            _upgrade(series)
    except Damaged:
        raise
    except (OSError, DBAPIError, Unavailable) as error:
        raise CannotStart(
            f"cannot use the database {series.url.database} ({cause_of(error)})."
        ) from None
    keep_private(series.data, series.url)


def _open_file(file: Path, series: Series) -> None:
    # The host may have made an empty file for a first start. The first release left only its key.
    [started] = beside(file, ".started")
    marks = started, series.data / "host-key"
    has_lived = bool(series.kept()) or (file.exists() and any(map(Path.exists, marks)))
    if damage.is_emptied(file) and has_lived:
        raise Damaged
    if not file.exists():
        _create(file)
    if path := unwritable(file):
        raise CannotStart(
            f"cannot write to {path}, which the database needs. "
            "Give it to the user who runs Tablée, with the right to write."
        )
    with closing(Database(series.url)) as database, database.reading() as reader:
        if revision_of(reader):
            inventory.heads(reader)
        elif has_lived:
            raise Damaged
    _upgrade(series)
    started.touch(mode=0o600)
    make_shrinkable(file)


def _create(file: Path) -> None:
    """In one step, so that a first start that is killed leaves no empty file."""
    with scratch(file.parent) as work:
        bring_up(url := sqlite_url(work / file.name))
        with closing(Database(url)) as database:
            make_whole(database)
        for log in with_its_log(file):  # That of a database that was moved away.
            log.unlink()
        put_in_place(work / file.name, file)


def _upgrade(series: Series) -> None:
    upgrade(series.url, before=lambda: series.add(Occasion.UPGRADE, datetime.now(UTC)))
