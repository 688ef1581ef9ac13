"""Makes the data ready to serve, in a time that does not grow with it."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from app.settings import CannotStart, cause_of
from app.store import damage, inventory
from app.store.backups.series import Occasion, Series
from app.store.database import Database
from app.store.files import beside, file_of, keep_private, unwritable
from app.store.space import make_shrinkable
from app.store.upgrade import revision_of, upgrade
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
    except (OSError, Unavailable) as error:
        raise CannotStart(
            f"cannot use the database {series.url.database} ({cause_of(error)})."
        ) from None
    keep_private(series.data, series.url)


def _open_file(file: Path, series: Series) -> None:
    # A first start that was killed leaves an empty file too, but neither this mark nor a backup.
    [started] = beside(file, ".started")
    has_lived = bool(series.kept()) or (file.exists() and started.exists())
    if damage.is_emptied(file) and has_lived:
        raise Damaged
    if not file.exists():
        started.unlink(missing_ok=True)
        file.touch(mode=0o600)  # SQLite gives its log the same mode.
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


def _upgrade(series: Series) -> None:
    upgrade(series.url, before=lambda: series.add(Occasion.UPGRADE, datetime.now(UTC)))
