"""The GM's preparation: the bestiary and encounters."""

from app.referee.commands.preparation import bestiary, encounters, imports
from app.rules.command import Command

COMMANDS: tuple[type[Command], ...] = (
    *bestiary.COMMANDS,
    *encounters.COMMANDS,
    *imports.COMMANDS,
)
