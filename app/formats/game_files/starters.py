"""The game files that ship in a game's folder `starters`. Each one's id is its stem."""

import tomllib
from functools import cache
from pathlib import Path

from app.folders import of_each_game
from app.formats.game_files.reading import files_of
from app.rules.hooks.files import Heading
from app.world.refusal import Invalid


@cache
def starter_files(game: str) -> dict[str, Path]:
    """It does not import the game."""
    folder = of_each_game("starters").get(game)
    return {file.stem: file for file in sorted(folder.glob("*.toml"))} if folder else {}


def starter_file(game: str, id: str) -> Path:
    if id not in starter_files(game):
        raise Invalid("invalid.choice", field="starter")
    return starter_files(game)[id]


@cache
def starters(game: str, language: str) -> dict[str, Heading]:
    return {
        id: files_of(game).heading(tomllib.loads(file.read_text("utf-8")), language)
        for id, file in starter_files(game).items()
    }
