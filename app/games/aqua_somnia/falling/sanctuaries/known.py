"""The sanctuaries that the party knows of."""

from typing import Any

from pydantic import Field

from app.games.aqua_somnia.falling.sanctuaries import narration
from app.rules.cards.ready_copies import next_names
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Id, Model, Title, parsed
from app.world.refusal import Conflict

MOST_KNOWN = 50


class Sanctuary(Model):
    id: Id
    name: Title
    active: bool = True
    consecrated: bool = True
    """False for an altar that a priest has set up, and not yet brought to life."""
    prayed_on: int = 0
    """The day of the last attempt to do so."""
    offerings: tuple[Id, ...] = ()
    """The heroes who have made one, and so wake here for free."""


class Sanctuaries(Model):
    known: dict[Id, Sanctuary] = Field(default_factory=dict)
    inside: Id = ""
    """The one that the party is in."""
    nearest: Id = ""
    """The last active one that it was in, where the fallen wake unless the GM says otherwise."""
    resting: tuple[Id, ...] = ()
    """The heroes who woke in one, away from the party, and are still there."""

    def protects(self, character: str) -> bool:
        return self.shelter is not None or character in self.resting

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


def write_sanctuaries(draft: Draft, **fields: Any) -> None:
    setup, all_of_them = draft.campaign.setup, sanctuaries_of(draft.campaign).but(**fields)
    if all_of_them.shelter:
        all_of_them = all_of_them.but(nearest=all_of_them.inside)
    draft.put(setup.but(state={**setup.state, "sanctuaries": all_of_them.to_json()}))


def save_sanctuary(draft: Draft, sanctuary: Sanctuary) -> None:
    write_sanctuaries(
        draft, known={**sanctuaries_of(draft.campaign).known, sanctuary.id: sanctuary}
    )


def add_sanctuary(draft: Draft, name: str, **fields: Any) -> Sanctuary:
    """A new one, with the party inside. Without a name, it is numbered."""
    known = sanctuaries_of(draft.campaign).known
    if len(known) >= MOST_KNOWN:
        raise Conflict("aqua-somnia.too-many-sanctuaries", limit=MOST_KNOWN)
    name = name or draft.translate(narration.UNNAMED)
    [name] = next_names(name, (each.name for each in known.values()))
    sanctuary = Sanctuary(id=draft.new_id(), name=name, **fields)
    write_sanctuaries(draft, known={**known, sanctuary.id: sanctuary}, inside=sanctuary.id)
    return sanctuary


def sanctuary_here(draft: Draft) -> Sanctuary:
    """Raises `Conflict` when the party is in none."""
    here = sanctuaries_of(draft.campaign).here
    if here is None:
        raise Conflict("aqua-somnia.no-sanctuary")
    return here
