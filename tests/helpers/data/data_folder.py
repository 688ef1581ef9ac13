"""What can happen to a server's files."""

import gzip
import random
import sqlite3
from contextlib import closing
from pathlib import Path

from PIL import Image

from tests.helpers.data.pictures import saved

PAGE = 4096
RELEASED = Path(__file__).parents[2] / "released" / "0001"


def file_in(settings):
    return settings.data / "tablee.sqlite"


def install_the_release(file):
    file.write_bytes(gzip.decompress((RELEASED / "tablee.sqlite.gz").read_bytes()))


def zero_page(file, number):
    """The first is 1."""
    with file.open("rb+") as stream:
        stream.seek((number - 1) * PAGE)
        stream.write(bytes(PAGE))


def page_with(file, content):
    return file.read_bytes().index(content) // PAGE + 1


def root_page(file, table):
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return database.execute(query, [table]).fetchone()[0]


def noise(seed, side=640):
    """A picture that does not compress: about 250 kB once it is stored."""
    return saved(Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side**2)))


def everything_in(folder):
    return {path for path in folder.rglob("*") if not path.name.endswith(("-wal", "-shm", ".lock"))}
