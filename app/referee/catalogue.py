"""Finds the command that a JSON body names."""

from functools import cache

from app.referee.validation import validated
from app.rules.command import Command
from app.rules.game import Game
from app.world.refusal import Invalid


@cache
def command_types(game: Game) -> dict[str, type[Command]]:
    # Imported late: answering a question runs commands, and is a command itself.
    from app.referee.commands import SHARED

    return {command.type: command for command in (*SHARED, *game.commands)}


def parse_command(game: Game, body: object) -> Command:
    """Raises `Invalid` unless the body is a well-formed command of this game."""
    if not isinstance(body, dict):
        raise Invalid("invalid.json")
    name = body.get("type")
    if not isinstance(name, str) or name not in command_types(game):
        raise Invalid("unknown-command", field="type")
    return validated(command_types(game)[name], {k: v for k, v in body.items() if k != "type"})
