"""The ready-made content, in the reader's language."""

from functools import lru_cache

from app.games.aqua_somnia.content.cards import ready_designs
from app.games.aqua_somnia.content.characters import ready_figures
from app.games.aqua_somnia.content.decks import ready_piles
from app.rules.book.library import Library
from app.world.text import Translate


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    return Library(ready_figures(translate), ready_designs(translate), ready_piles(translate))
