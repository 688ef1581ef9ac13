"""The GM's preparation: the bestiary, encounters, scenes and copies."""

from app.rules.command import Command

COMMANDS: tuple[type[Command], ...] = ()
