"""The game files that ship in a game's folder `starters`. Each one's id is its stem."""

import re
import tomllib
from functools import cache
from pathlib import Path

from app.folders import of_each_game
from app.formats.game_files.reading import files_of
from app.rules.hooks.files import Heading
from app.world.refusal import Invalid


@cache
def starter_files(game: str) -> dict[str, Path]:
    folder = of_each_game("starters").get(game)
    return {file.stem: file for file in sorted(folder.glob("*.toml"))} if folder else {}


def starter_file(game: str, id: str) -> Path:
    if id not in starter_files(game):
        raise Invalid("invalid.choice", field="starter")
    return starter_files(game)[id]


@cache
def read_starter(game: str, id: str, language: str) -> object:
    """The server's own files need no process of their own."""
    document = tomllib.loads(starter_file(game, id).read_text("utf-8"))
    return files_of(game).read(document, language)


@cache
def starters(game: str, language: str) -> dict[str, Heading]:
    """The home page lists them, so this neither imports the game nor reads whole files."""
    return {id: _heading(file, language) for id, file in starter_files(game).items()}


def _heading(file: Path, language: str) -> Heading:
    top = tomllib.loads(re.split(r"(?m)^\[", file.read_text("utf-8"), maxsplit=1)[0])
    return Heading(_words(top["name"], language), _words(top.get("pitch", ""), language))


def _words(given: str | dict[str, str], language: str) -> str:
    return given if isinstance(given, str) else given.get(language) or next(iter(given.values()))
