"""The static files, held in memory, minified, compressed and fingerprinted."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from fastapi import Response
from rcssmin import cssmin
from rjsmin import jsmin

from app.cached import cached_property
from app.folders import STATIC, of_each_game

STYLESHEET = "css/all.css"
"""The files of `static/css` itself, as one. Those in its folders load with their markup."""
FOUNDATIONS = ("css/tokens.css", "css/base.css", "css/controls.css")

# Not from `mimetypes`: on Windows it reads the registry, which often has scripts as plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".png": "image/png",
}


@dataclass(frozen=True)
class Asset:
    content: bytes
    media_type: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    def response(self, accept_encoding: str, for_good: bool) -> Response:
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if for_good else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if "gzip" not in accept_encoding:
            return Response(self.content, 200, headers, self.media_type)
        return Response(self.gzipped, 200, headers | {"Content-Encoding": "gzip"}, self.media_type)


class Assets:
    """Ours, and each game's as `games/<id>/…`."""

    def __init__(self) -> None:
        folders = {"": STATIC} | {f"games/{id}/": at for id, at in of_each_game("static").items()}
        contents = {
            prefix + path.relative_to(folder).as_posix(): _minified(path)
            for prefix, folder in folders.items()
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        }
        common = (name for name in contents if name.rpartition("/")[0] == "css")
        sheets = dict.fromkeys([*FOUNDATIONS, *common])
        contents[STYLESHEET] = b"\n".join(contents[name] for name in sheets)
        self.files = {name: Asset(body, _media_type(name)) for name, body in contents.items()}
        self.version = hashlib.sha256(b"".join(contents.values())).hexdigest()[:10]
        """One fingerprint for all, as a folder, so that modules can import each other by name."""

    def path(self, name: str) -> str:
        """Raises `KeyError` for a file that is not there."""
        if name not in self.files:
            raise KeyError(name)
        return f"/static/{self.version}/{name}"

    def stylesheet(self, name: str) -> str:
        return self.path(f"{name}.css" if name.startswith("games/") else f"css/{name}.css")


def _minified(path: Path) -> bytes:
    """Comments and indentation are for whoever reads the source."""
    minify = {".css": cssmin, ".js": jsmin}.get("".join(path.suffixes))
    return bytes(minify(path.read_bytes())) if minify else path.read_bytes()


def _media_type(name: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
