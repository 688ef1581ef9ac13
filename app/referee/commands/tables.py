"""Editing a campaign table."""

from app.rules.command import Command

COMMANDS: tuple[type[Command], ...] = ()
