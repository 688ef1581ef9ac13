"""Coins, and whatever else a game counts like them."""

from typing import Annotated

from pydantic import Field

from app.world.entity import Entity, Id
from app.world.visibility import Filtered

MOST_COINS = 999_999_999
Coins = dict[Id, Annotated[int, Field(ge=0, le=MOST_COINS)]]
"""An amount for each currency."""


class Purse(Entity):
    collection = "purses"
    visibility = Filtered(by="known_purses")

    holder: Id = ""
    """A character, a shop or a chest; nobody for the party's stash."""
    banked: bool = False
    coins: dict[Id, int] = Field(default_factory=dict)
    """Only a shop's can fall below 0: it holds what the shop took in, less what it paid out."""


def purse_id(holder: str, banked: bool = False) -> str:
    return f"{holder or 'stash'}-{'bank' if banked else 'purse'}"
