"""Games as packages, in a folder of their own that a server is told to look in."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from html import unescape
from pathlib import Path
from urllib.parse import urlsplit

from tests.helpers.server.driver import HOST_KEY, ROOT, Server

EXAMPLE = ROOT / "docs/examples/joust"
FRENCH = {"Accept-Language": "fr"}


def install(project, site):
    """Builds and installs it with no index, so it would fail if it had anything to fetch."""
    uv = shutil.which("uv") or shutil.which("uv", path=Path(sys.prefix).parent / ".tools/uv/bin")
    offline = ["--offline", "--no-index", "--no-build-isolation", "--no-cache", "--no-config"]
    words = [uv, "pip", "install", *offline, "--python", sys.executable, "--target", site, project]
    subprocess.run(words, check=True)


def declare(site, distribution, **entry_points):
    """What an installer leaves beside a package."""
    (info := site / f"{distribution}-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {distribution}\nVersion: 1.0\n")
    lines = (f"{name} = {target}\n" for name, target in entry_points.items())
    (info / "entry_points.txt").write_text("[tablee.games]\n" + "".join(lines))


def joust_as(site, id, entry_point=None, target="game:Joust"):
    """Joust under another id. Returns its folder, for a test to alter."""
    folder = site / f"tablee_{id}"
    shutil.copytree(EXAMPLE / "tablee_joust", folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in folder.rglob("*.*"):
        file.write_text(file.read_text("utf-8").replace("joust", id), "utf-8")
    declare(site, f"tablee_{id}", **{entry_point or id: f"tablee_{id}.{target}"})
    return folder


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


@contextmanager
def serving(data, site="", cwd=ROOT):
    """A real server, whose client is signed in as the host."""
    path = os.pathsep.join(map(str, filter(None, (site, cwd))))
    variables = {"PYTHONPATH": path, "TABLEE_HOST_KEY": HOST_KEY, "TABLEE_RATE_LIMIT": "0"}
    server = Server("--data", data, "--port", "0", cwd=cwd, **variables)
    try:
        server.client.get(server.link)
        yield server
    finally:
        server.client.close()
        server.kill()


def table_of(seat):
    """Signs its client in, and returns the path of its page."""
    return seat.client.get(urlsplit(seat.reply["seat_url"]).path).headers["location"]


def words_of(reply, status=200):
    assert reply.status_code == status, reply.text[-1500:]
    return unescape(reply.text).replace("\N{NO-BREAK SPACE}", " ")
