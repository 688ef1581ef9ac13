"""The commands that every game has."""

from app.referee.commands import (
    answers,
    attendance,
    calls,
    cards,
    characters,
    effects,
    fights,
    house_rules,
    journal,
    maps,
    preparation,
    roll_tables,
    seats,
    tables,
    talk,
    time,
)
from app.rules.command import Command

SHARED: tuple[type[Command], ...] = (
    *answers.COMMANDS,
    *attendance.COMMANDS,
    *calls.COMMANDS,
    *cards.COMMANDS,
    *characters.COMMANDS,
    *effects.COMMANDS,
    *fights.COMMANDS,
    *house_rules.COMMANDS,
    *journal.COMMANDS,
    *preparation.COMMANDS,
    *maps.COMMANDS,
    *seats.COMMANDS,
    *tables.COMMANDS,
    *roll_tables.COMMANDS,
    *talk.COMMANDS,
    *time.COMMANDS,
)
