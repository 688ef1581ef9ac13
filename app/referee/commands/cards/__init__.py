"""Cards and money: the library, what characters hold, decks and shops."""

from app.referee.commands.cards import decks, making, moving, purses, shops, using

COMMANDS = (
    *decks.COMMANDS,
    *making.COMMANDS,
    *moving.COMMANDS,
    *purses.COMMANDS,
    *shops.COMMANDS,
    *using.COMMANDS,
)
