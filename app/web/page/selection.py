"""Whom a page plays, and at whom it can aim."""

from itertools import chain

from app.games import GAMES
from app.referee.view.seat_view import View
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.seats.seat import Seat


@derived
def selected_by(campaign: Campaign, seat: Seat, asked: str) -> Character | None:
    """The character asked for, or else the first that this seat has yet to play."""
    view, fight = View(campaign, seat), campaign.fight
    own, fighters = {one.id for one in view.own}, set(fight.order if fight else ())
    own_called = own & called(campaign)

    def claim(one: Character) -> tuple[bool, ...]:
        own_turn = fight is not None and one.id in fighters and fight.turn in (one.id, one.side)
        return one.id == asked, one.id in own_called, own_turn

    best = max(map(claim, view.mine), default=None)
    unmet, claiming = campaign.unmet, (one for one in view.mine if claim(one) == best)
    due = sorted(claiming, key=lambda one: (one.id in unmet, one.id not in own))
    ready = (one for one in due if not (one.absent or view.status(one).done))
    return next(chain(ready, due), None)


@derived
def targets_of(campaign: Campaign, character: str) -> list[Character]:
    game = GAMES[campaign.setup.game]
    if not (game.aims_outside_fights or campaign.is_fighting(character)):
        return []
    return game.targets(campaign, campaign.characters[character])


def called(campaign: Campaign) -> set[str]:
    """The characters that owe the GM a roll."""
    return {call.character for call in campaign.calls.values()}
