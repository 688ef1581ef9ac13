"""The commands that every game has."""

from app.referee.commands import answers, cards, characters, fights, journal, scenes, seats, talk
from app.rules.command import Command

SHARED: tuple[type[Command], ...] = (
    *answers.COMMANDS,
    *cards.COMMANDS,
    *characters.COMMANDS,
    *fights.COMMANDS,
    *journal.COMMANDS,
    *scenes.COMMANDS,
    *seats.COMMANDS,
    *talk.COMMANDS,
)
