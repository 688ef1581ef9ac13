"""A moment of the journal that the GM keeps in sight."""

from app.world.entity import Entity
from app.world.visibility import Everyone


class Pin(Entity):
    """Its id is the number of its action, so that pins are in the order of the story."""

    collection = "pins"
    visibility = Everyone()

    @staticmethod
    def on(action: int) -> "Pin":
        return Pin(id=f"{action:010}")

    @property
    def action(self) -> int:
        return int(self.id)
