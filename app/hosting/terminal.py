"""Tells the host of damage in the terminal, in the language of their system."""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager

from app.i18n.language import negotiate
from app.settings import CannotStart, cause_of
from app.store.backups.advice import Advice, advice_for
from app.store.backups.folder import BackupFolder
from app.world.refusal import Damaged

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""In the order that gettext reads them."""


def in_one_line(advice: Advice, cause: str = "") -> str:
    # Windows sets no variable, and calls its locales `French_France`.
    names = (*map(os.environ.get, VARIABLES), locale.getlocale()[0])
    say = negotiate(next(filter(None, names), "")[:2])
    return " ".join(filter(None, (say(advice.problem), cause, say(advice.remedy), advice.command)))


@contextmanager
def advising(backup_folder: BackupFolder) -> Iterator[None]:
    """Turns `Damaged` into `CannotStart`."""
    try:
        yield
    except Damaged as error:
        # SQLite's own words tell a file that never was a database from one that is broken.
        cause = "" if cause_of(error) == error.code else f"({cause_of(error)})"
        raise CannotStart(in_one_line(advice_for(backup_folder), cause)) from None
