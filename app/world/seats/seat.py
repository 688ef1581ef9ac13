"""A person's place at the table, and a request to get one back."""

from enum import StrEnum

from app.world.entity import Entity, Id, Title
from app.world.user_input.search import folded
from app.world.visibility import Everyone, GmOnly


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Seat(Entity):
    collection = "seats"
    visibility = Everyone()

    name: Title
    role: Role
    removed: bool = False
    """A removed seat stays, so that the journal can still say who did what."""
    own_dice: bool = False
    quiet: bool = False
    """Minor questions take their default answer."""
    screen: bool = False
    """A spectator that is nobody: the screen that the whole table looks at."""
    renewals: int = 0
    """How many times its links have been ended. Only those made since the last time work."""
    archive_missing: bool = False
    """A GM's export left out its notes or its whispers, and it has yet to bring them back."""

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM

    def goes_by(self, name: str) -> bool:
        """Whatever the case, the accents and the spaces."""
        return "".join(folded(name).split()) == "".join(folded(self.name).split())


class Claim(Entity):
    """Someone's request to get a seat back. It signs them in once the GM approves it."""

    collection = "claims"
    visibility = GmOnly()

    seat: Id
    approved: bool = False

    @property
    def code(self) -> str:
        """Shown to both ends, so that the GM can tell two requests apart."""
        return self.id[-4:].upper()
