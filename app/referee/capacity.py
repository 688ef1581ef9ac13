"""How much one campaign holds. It is checked on the outcome, so no command can forget to."""

from collections.abc import Callable, Sized

from app.world import limits
from app.world.campaign import Campaign
from app.world.refusal import Conflict
from app.world.text import Text

Counted = Callable[[Campaign], Sized]

# Its collection, which of that counts if not all, and the most that there can be.
MOST: dict[str, tuple[str, Counted | None, int]] = {
    "people": ("seats", lambda campaign: campaign.people, limits.PEOPLE),
    "seats": ("seats", None, limits.SEATS),
    "claims": (
        "claims",
        lambda campaign: [claim for claim in campaign.claims.values() if not claim.approved],
        limits.CLAIMS,
    ),
    "cast": ("characters", lambda campaign: campaign.cast, limits.CAST),
    "characters": ("characters", None, limits.CHARACTERS),
    "designs": ("designs", None, limits.DESIGNS),
    "cards": ("cards", None, limits.CARDS),
    "piles": ("piles", None, limits.PILES),
    "effects": ("effects", None, limits.EFFECTS),
    "scenes": ("scenes", None, limits.SCENES),
    "zones": ("zones", None, limits.ZONES),
    "encounters": ("encounters", None, limits.ENCOUNTERS),
    "roll-tables": ("roll_tables", None, limits.ROLL_TABLES),
}
PICTURED = ("characters", "designs", "scenes", "notes", "scraps")
"""What can hold a picture."""


def check_capacity(before: Campaign, after: Campaign) -> None:
    """Raises `Conflict` if something has grown past its limit."""
    for what, (name, counted, most) in MOST.items():
        entities = after.collection(name)
        if len(entities) > most and entities is not before.collection(name):
            was, now = (
                len(counted(each) if counted else each.collection(name)) for each in (before, after)
            )
            if now > max(was, most):
                raise Conflict("campaign-full", limit=most, what=Text(f"limit.{what}"))


def makes_room(before: Campaign, after: Campaign) -> bool:
    """Whether it deletes something, which a campaign that has used up its storage may still do."""
    growth = {name: len(after.collection(name)) - len(before.collection(name)) for name in PICTURED}
    binned = growth.pop("scraps")
    return min(binned, *growth.values()) < 0 and max(growth.values()) <= 0
