"""A roll that a seat keeps at hand."""

from enum import StrEnum

from app.world.entity import Entity, Id, Prose, Title
from app.world.visibility import SeatAndGm


class Secrecy(StrEnum):
    """Who reads a roll. Like a seat's id, each can be a message's `to`."""

    OPEN = ""
    GM = "gm"
    BLIND = "blind"
    """The GM alone: not even whoever rolled."""


class SavedRoll(Entity):
    collection = "saved_rolls"
    visibility = SeatAndGm("seat")

    seat: Id
    name: Title
    expr: Prose
    to: Secrecy = Secrecy.OPEN
