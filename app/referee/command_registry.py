"""All the commands of a game: the shared ones, and its own."""

from functools import cache

from app.referee.commands import SHARED
from app.referee.validation import read_command
from app.rules.command import Command
from app.rules.game import Game


@cache
def command_types(game: Game) -> dict[str, type[Command]]:
    return {command.type: command for command in (*SHARED, *game.commands)}


def parse_command(game: Game, body: object) -> Command:
    """Raises `Invalid` unless the body is a well-formed command of this game."""
    return read_command(command_types(game), body)
