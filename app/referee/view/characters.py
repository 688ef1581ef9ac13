"""What a player knows of the characters, and of what names them: the fight, the game's state."""

from typing import Any

from app.games import GAMES
from app.referee.view.viewer import Viewer, controls, hidden_from
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.fights.fight import Fight
from app.world.journal.change import strings_in
from app.world.seats.seat import Seat
from app.world.setup import Setup

SOMEONE = "someone"
"""In place of a hidden master's id: its follower is still a follower."""


def known_characters(campaign: Campaign, viewer: Viewer) -> dict[str, Character]:
    hidden = hidden_from(campaign, viewer.seat)
    seen = (one for one in campaign.cast if one.id not in hidden)
    return {one.id: _as_known(campaign, viewer.seat, one, hidden) for one in seen}


def known_fights(campaign: Campaign, viewer: Viewer) -> dict[str, Fight]:
    hidden = hidden_from(campaign, viewer.seat)
    return {
        id: fight.but(
            turn="" if fight.turn in hidden else fight.turn,
            order=tuple(each for each in fight.order if each not in hidden),
            states=_without(fight.states, hidden),
            initiative={},
            out=(),
        )
        for id, fight in campaign.fights.items()
    }


def known_setups(campaign: Campaign, viewer: Viewer) -> dict[str, Setup]:
    setup = campaign.setup
    shared = GAMES[setup.game].book.shared_state(setup.state)
    state = _without(shared, hidden_from(campaign, viewer.seat))
    return {setup.id: setup if state is setup.state else setup.but(state=state)}


def _as_known(campaign: Campaign, seat: Seat, one: Character, hidden: frozenset[str]) -> Character:
    if one.master in hidden:
        one = one.but(master=SOMEONE)
    if not controls(campaign, seat, one.id):
        game = GAMES[campaign.setup.game]
        if one.veiled:
            sheet = game.sheets.veiled(campaign, one) or game.sheet(one.side)().to_json()
        else:
            sheet = game.sheets.shared(campaign, one)
        one = one if sheet == one.sheet else one.but(sheet=sheet)
    return one.but(secret="") if one.secret else one


def _without(state: Any, hidden: frozenset[str]) -> Any:
    """Less the hidden: a key or an item that names one goes, a field is blank.

    What names none stays the same object, so that it is not parsed again.
    """
    if not hidden or hidden.isdisjoint(strings_in(state)):
        return state
    if isinstance(state, dict):
        return {key: _without(value, hidden) for key, value in state.items() if key not in hidden}
    if isinstance(state, list):
        known = (item for item in state if not (isinstance(item, str) and item in hidden))
        return [_without(item, hidden) for item in known]
    return ""
