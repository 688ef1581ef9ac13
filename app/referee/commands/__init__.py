"""The commands that every game has."""

from app.referee.commands import (
    answers,
    bin,
    calls,
    cards,
    fights,
    house_rules,
    journal,
    maps,
    notes,
    preparation,
    roll_tables,
    tables,
    time,
)
from app.referee.commands.characters import effects, making, sheets, torches
from app.referee.commands.chat import messages, pins, saved_rolls
from app.referee.commands.seats import attendance, pause_card, seating, shared_screen
from app.rules.command import Command

SHARED: tuple[type[Command], ...] = (
    *answers.COMMANDS,
    *attendance.COMMANDS,
    *bin.COMMANDS,
    *calls.COMMANDS,
    *cards.COMMANDS,
    *making.COMMANDS,
    *effects.COMMANDS,
    *fights.COMMANDS,
    *house_rules.COMMANDS,
    *journal.COMMANDS,
    *saved_rolls.COMMANDS,
    *pins.COMMANDS,
    *preparation.COMMANDS,
    *maps.COMMANDS,
    *notes.COMMANDS,
    *pause_card.COMMANDS,
    *seating.COMMANDS,
    *shared_screen.COMMANDS,
    *sheets.COMMANDS,
    *tables.COMMANDS,
    *torches.COMMANDS,
    *roll_tables.COMMANDS,
    *messages.COMMANDS,
    *time.COMMANDS,
)
