"""Ready-made cards, decks and characters, all of our own invention."""

from functools import lru_cache

from app.games.aqua_somnia.library.cards import ready_designs
from app.games.aqua_somnia.library.piles import ready_piles
from app.rules.ready import Library
from app.world.text import Translate


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    return Library(designs=ready_designs(translate), piles=ready_piles(translate))
