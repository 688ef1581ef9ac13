"""Cards and money: the library, what characters hold, decks and shops."""

from app.referee.commands.cards import chests, decks, looting, making, moving, purses, shops, using

COMMANDS = (
    *chests.COMMANDS,
    *decks.COMMANDS,
    *looting.COMMANDS,
    *making.COMMANDS,
    *moving.COMMANDS,
    *purses.COMMANDS,
    *shops.COMMANDS,
    *using.COMMANDS,
)
