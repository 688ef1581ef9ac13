"""No violence in a sanctuary."""

from app.games.aqua_somnia.falling.sanctuaries import narration
from app.games.aqua_somnia.falling.sanctuaries.known import sanctuaries_of
from app.rules.draft import Draft


def require_peace(draft: Draft, target: str = "") -> None:
    """Page 3, "Sanctuaires"."""
    sanctuaries = sanctuaries_of(draft.campaign)
    place = sanctuaries.shelter.name if sanctuaries.shelter else narration.UNNAMED
    draft.require(
        not sanctuaries.protects(target), "aqua-somnia.peace", "aqua-somnia.sanctuary", place=place
    )
