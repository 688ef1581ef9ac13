"""A game file with one of everything, and ways to change it and to write it again."""

from pathlib import Path

from app.formats.game_files.writing import write_game_file
from tests.helpers.memory.table import ENGLISH, Table

TIDES = Path(__file__).with_name("tides.toml").read_text("utf-8")
BARE = 'format = 1\nname = "Bare"\n'


def changed(old, new):
    assert old in TIDES
    return TIDES.replace(old, new, 1)


def opened(game=TIDES, sample=False, tongue=ENGLISH):
    return Table("libre", sample, starter=game, tongue=tongue)


def exported(table, language="en", ready=True):
    document = table.view().game.files.write(table.campaign, language, ready)
    return write_game_file(document).decode()
