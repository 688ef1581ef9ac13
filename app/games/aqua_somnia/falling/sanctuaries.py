"""The sanctuaries that the party knows of, and the peace that holds inside them."""

from pydantic import Field

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Id, Model, Title, parsed

RULE = "aqua-somnia.sanctuary"


class Sanctuary(Model):
    id: Id
    name: Title
    active: bool = True
    offerings: tuple[Id, ...] = ()
    """The heroes who have made one, and so wake here for free."""


class Sanctuaries(Model):
    known: dict[Id, Sanctuary] = Field(default_factory=dict)
    inside: Id = ""
    """The one that the party is in."""
    nearest: Id = ""
    """The last active one that it was in, where the fallen wake unless the GM says otherwise."""

    @property
    def here(self) -> Sanctuary | None:
        return self.known.get(self.inside)

    @property
    def shelter(self) -> Sanctuary | None:
        """The one that the party is in, if it is active."""
        return self.here if self.here and self.here.active else None

    @property
    def active(self) -> list[Sanctuary]:
        """The nearest last."""
        active = (each for each in self.known.values() if each.active)
        return sorted(active, key=lambda each: each.id == self.nearest)


def sanctuaries_of(campaign: Campaign) -> Sanctuaries:
    stored = campaign.setup.state.get("sanctuaries")
    return parsed(Sanctuaries, stored) if isinstance(stored, dict) else Sanctuaries()


def require_peace(draft: Draft) -> None:
    shelter = sanctuaries_of(draft.campaign).shelter
    draft.require(not shelter, "aqua-somnia.peace", RULE, place=shelter.name if shelter else "")
