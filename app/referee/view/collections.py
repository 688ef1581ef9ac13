"""Filters each collection of a campaign as its class of entity declares."""

from collections.abc import Callable, Mapping
from typing import assert_never

from app.referee.view import cards, characters, maps, notes, waiting, zones
from app.referee.view.viewer import Viewer, hidden_from
from app.world.caching.state import derived
from app.world.campaign import ENTITIES, Campaign
from app.world.entity import Entity
from app.world.queries.features import known_features
from app.world.seats.seat import Role, Seat
from app.world.visibility import (
    Everyone,
    EveryoneUnless,
    Filtered,
    GmOnly,
    SeatAlone,
    SeatAndGm,
    WithCharacters,
    WithScene,
    gm_sees_all,
)

Entities = Mapping[str, Entity]
NOTHING: Entities = {}

FILTERS: dict[str, Callable[[Campaign, Viewer], Entities]] = {
    each.__name__: each
    for each in (
        cards.known_cards,
        cards.known_designs,
        cards.known_purses,
        characters.known_characters,
        characters.known_fights,
        characters.known_setups,
        maps.known_tokens,
        notes.known_notes,
        waiting.known_calls,
        waiting.known_pauses,
    )
}
SHARED_FILTERS: dict[str, Callable[[Campaign], Entities]] = {
    each.__name__: each
    for each in (
        known_features,
        maps.known_doors,
        maps.known_drawings,
        maps.known_revealed_areas,
        maps.known_scenes,
        maps.known_walls,
        zones.known_zones,
    )
}
"""Those that give every player the same."""


def filtered(campaign: Campaign, viewer: Viewer) -> dict[str, Entities]:
    """By name, the collections as the viewer knows them. Any other is theirs to see whole."""
    found = {} if viewer.seat.is_gm else dict(_shared(campaign))
    for name in _KEPT_FROM_THE_GM if viewer.seat.is_gm else _FOR_EACH_PLAYER:
        whole = campaign.collection(name)
        if whole and (known := _known(campaign, viewer, name)) is not whole:
            found[name] = known
    return found


def known_to_any_player(campaign: Campaign, name: str) -> Entities:
    return _known(campaign, _ANY_PLAYER, name)


@derived
def _shared(campaign: Campaign) -> dict[str, Entities]:
    return {name: known_to_any_player(campaign, name) for name in _FOR_ALL_PLAYERS}


@derived
def _known(campaign: Campaign, viewer: Viewer, name: str) -> Entities:
    """With nothing taken out, it is the campaign's own: what was derived from that still holds."""
    whole, known = campaign.collection(name), _as_declared(campaign, viewer, ENTITIES[name])
    return whole if known == whole else known


def _as_declared(campaign: Campaign, viewer: Viewer, kind: type[Entity]) -> Entities:
    whole = campaign.collection(kind.collection)

    def those(is_seen: Callable[[Entity], bool]) -> Entities:
        return {id: entity for id, entity in whole.items() if is_seen(entity)} or NOTHING

    match kind.visibility:
        case Everyone():
            return whole
        case GmOnly():
            return NOTHING
        case EveryoneUnless(field):
            return those(lambda entity: not getattr(entity, field))
        case SeatAndGm(field) | SeatAlone(field):
            return those(lambda each: viewer.whispers and getattr(each, field) == viewer.seat.id)
        case WithCharacters(fields):
            hidden = hidden_from(campaign, viewer.seat)
            return those(lambda entity: hidden.isdisjoint(getattr(entity, f) for f in fields))
        case WithScene(field):
            return those(lambda entity: getattr(entity, field) == campaign.setup.scene)
        case Filtered(by):
            return FILTERS[by](campaign, viewer) if by in FILTERS else SHARED_FILTERS[by](campaign)
    assert_never(kind.visibility)


def _depends_on_the_seat(kind: type[Entity]) -> bool:
    """Raises if the declaration names a filter that does not exist."""
    match kind.visibility:
        case Filtered(by) if by not in FILTERS | SHARED_FILTERS:
            raise TypeError(f"The visibility of {kind.__name__} names no filter: {by}.")
        case Filtered(by):
            return by in FILTERS
        case Everyone() | GmOnly() | EveryoneUnless() | WithScene():
            return False
    return True


_ANY_PLAYER = Viewer(Seat(id="", name="?", role=Role.SPECTATOR), whispers=False)
_FOR_EACH_PLAYER = [name for name, kind in ENTITIES.items() if _depends_on_the_seat(kind)]
_FOR_ALL_PLAYERS = [name for name in ENTITIES if name not in _FOR_EACH_PLAYER]
_KEPT_FROM_THE_GM = [name for name, kind in ENTITIES.items() if not gm_sees_all(kind.visibility)]
