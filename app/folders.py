"""Finds the folders that ship with the code."""

from pathlib import Path

from app.games import INSTALLED

_PACKAGE = Path(__file__).parent


def _shipped(name: str) -> Path:
    """A wheel holds it inside the package; a checkout, one folder up."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


MIGRATIONS = _shipped("migrations")
STATIC = _shipped("static")
TEMPLATES = _shipped("templates")


def of_each_game(name: str) -> dict[str, Path]:
    """The folder of that name, such as `templates`, by the id of its game."""
    return {id: Path(game.folder, name) for id, game in INSTALLED.items()}
