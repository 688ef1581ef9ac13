"""A file over any limit of the manual gets a 413 that names that limit."""

import io
import struct
import zipfile
import zlib

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from app.world import limits
from tests.helpers.data.pictures import plain, saved, universal_vtt
from tests.helpers.server.driver import HOST_KEY, bearer

MEGABYTE = 2**20


def padded(file, megabytes):
    return file.ljust(megabytes * MEGABYTE + 1, b"\0")


def vast():
    file = plain()
    header = b"IHDR" + struct.pack(">II", 12_500, 12_001) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def wordy():
    (text := PngInfo()).add_text("Comment", "a" * 65 * MEGABYTE, zip=True)
    return saved(Image.new("RGB", (8, 8)), pnginfo=text)


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zip:
        for name, content in files.items():
            zip.writestr(name, content)
    return file.getvalue()


def rows(count):
    return "\n".join(["name,text", *(f"Rope {n},Long" for n in range(count))]).encode()


FILES = {
    "a picture": ("/pictures", "art", lambda: padded(plain(), 50), "50 MB"),
    "a map": ("/imports", "map", lambda: padded(plain(), 50), "50 MB"),
    "its pixels": ("/imports", "map", vast, "150"),
    "its metadata": ("/pictures", "art", wordy, "64"),
    "a Universal VTT file": ("/imports", "map", lambda: padded(universal_vtt(), 80), "80 MB"),
    "a spreadsheet": ("/imports", "cards", lambda: padded(rows(1), 10), "10 MB"),
    "unzipped": ("/imports", "cards", lambda: zipped({"a": padded(b"", 200)}), "200 MB"),
    "its rows": ("/imports", "cards", lambda: rows(20_001), "20000"),
    "a roll table's rows": ("/imports", "table", lambda: rows(20_001), "200 rows"),
}


@pytest.mark.parametrize(("route", "kind", "make", "limit"), FILES.values(), ids=FILES)
def test_an_upload(gm, route, kind, make, limit):
    reply = gm.send(route, make(), kind=kind, use=kind)
    assert reply.status_code == 413, reply.text
    assert limit in reply.json()["detail"]


@pytest.mark.usefixtures("no_workers")
@pytest.mark.parametrize("name", ["campaign.json", "journal.jsonl"])
def test_a_part_of_an_archive(client, gm, monkeypatch, name):
    with zipfile.ZipFile(io.BytesIO(gm.fetch("/export").content)) as zip:
        files = {each: zip.read(each) for each in zip.namelist()}
    files[name] = b"{" + b" " * MEGABYTE + files[name][1:]
    monkeypatch.setattr(limits, "STATE_MEGABYTES", 1)
    reply = client.post(
        "/api/v1/campaigns/import", files={"file": zipped(files)}, headers=bearer(HOST_KEY)
    )
    assert (reply.status_code, reply.json()["code"]) == (413, "archive.too-big")
