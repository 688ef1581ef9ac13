"""Ready-made heroes, adversaries and cards, all of our own invention."""

from app.rules.library import Library
from app.world.text import Translate


def library(translate: Translate) -> Library:
    return Library()
