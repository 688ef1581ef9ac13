"""What has been deleted, and waits in the bin."""

from app.world.entity import Entity, Id, Json, Title
from app.world.visibility import SeatAlone


class BinItem(Entity):
    collection = "scraps"
    visibility = SeatAlone("owner")

    kind: Id
    """The collection of the thing that was deleted."""
    name: Title
    owner: Id
    """The seat that deleted it. No other knows of it."""
    contents: dict[str, tuple[Json, ...]]
    """The thing and all that went with it, by collection."""
    encounters: tuple[Id, ...] = ()
    """Those that were set on it, if it is a scene."""
