"""Who is looking, and which characters are kept from them."""

from dataclasses import dataclass

from app.referee.view.fog import in_the_fog
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.queries.in_play import shelved_ids
from app.world.seats.seat import Seat


@dataclass(frozen=True, eq=False)
class Viewer:
    """Part of the key of each filtered collection, so it is hashed by identity, which is quick."""

    seat: Seat
    whispers: bool
    """False when the GM views the table as a player: what is private to that seat stays so."""


@derived
def viewer_of(_: Campaign, seat: Seat, whispers: bool) -> Viewer:
    """The same one, from each state of the campaign to the next."""
    return Viewer(seat, whispers)


def controls(campaign: Campaign, seat: Seat, character: str) -> bool:
    return seat.is_gm or campaign.controller(character).id == seat.id


def hidden_from(campaign: Campaign, seat: Seat) -> frozenset[str]:
    """The characters that the seat may not know of: out of play, hidden, or in the fog."""
    return frozenset() if seat.is_gm else _hidden(campaign, seat.id)


@derived
def unnamed_to(campaign: Campaign, player: str) -> frozenset[str]:
    """Those whom even the journal's past no longer names. Walking into fog does not do that."""
    return _hidden(campaign, player) - _only_fogged(campaign, player) - _left_behind(campaign)


@derived
def _hidden(campaign: Campaign, player: str) -> frozenset[str]:
    return shelved_ids(campaign) | _hidden_in_play(campaign, player)


@derived_value
def _hidden_in_play(campaign: Campaign, player: str) -> frozenset[str]:
    fogged = in_the_fog(campaign)
    return frozenset(
        one.id
        for one in campaign.cast
        if (one.hidden or one.id in fogged) and campaign.controller(one.id).id != player
    )


@derived_value
def _left_behind(campaign: Campaign) -> frozenset[str]:
    """On another scene. What was written of them before the party met them is secret as it is."""
    return frozenset(
        one.id
        for scene in campaign.scenes.values()
        for one in campaign.where(Character, "shelf", scene.id)
        if scene.has_sight or not one.hidden
    )


@derived_value
def _only_fogged(campaign: Campaign, player: str) -> frozenset[str]:
    """With sight, hiding leaves the past as it is too: it may be done where nobody sees."""
    hidden = _hidden_in_play(campaign, player)
    if campaign.has_sight:
        return hidden
    return frozenset(id for id in hidden if not campaign.characters[id].hidden)
