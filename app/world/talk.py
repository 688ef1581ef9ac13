"""What is kept beside the journal: each seat's saved rolls, and the moments that the GM pins."""

from enum import StrEnum

from app.world.entity import Entity, Id, Prose, Title


class Secrecy(StrEnum):
    """Who reads a roll. Like a seat's id, each can be a message's `to`."""

    OPEN = ""
    GM = "gm"
    BLIND = "blind"
    """The GM alone: not even whoever rolled."""


class SavedRoll(Entity):
    collection = "saved_rolls"

    seat: Id
    name: Title
    expr: Prose
    to: Secrecy = Secrecy.OPEN


class Pin(Entity):
    """Its id is the number of its action, so that pins are in the order of the story."""

    collection = "pins"

    @staticmethod
    def on(action: int) -> "Pin":
        return Pin(id=f"{action:010}")

    @property
    def action(self) -> int:
        return int(self.id)
