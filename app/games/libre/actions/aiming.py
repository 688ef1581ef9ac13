"""Whom an action can be aimed at, the likeliest first."""

import math

from app.games.libre.actions.reach import squares_between
from app.games.libre.actions.sides import ALLY, ANYONE, aim_of
from app.games.libre.actions.uses import Use, uses_of
from app.games.libre.blueprint.actions import Targets
from app.games.libre.formulas.profile import Profile, profile
from app.world.campaign import Campaign
from app.world.character import Character


class Surroundings:
    """Those around one character: in a fight, the fighters, and otherwise whoever is at hand."""

    def __init__(self, one: Profile) -> None:
        self.one = one
        self._by_aim: dict[str, list[Character]] = {}
        self._apart: dict[str, float] = {}

    def aimed_by(self, aim: str) -> list[Character]:
        if aim not in self._by_aim:
            campaign, character = self.one.campaign, self.one.character
            near = campaign.fighters if campaign.is_fighting(character.id) else campaign.at_hand
            aimed = (other for other in near if self.is_aimed_at(aim, other))
            self._by_aim[aim] = sorted(aimed, key=self._likelihood)
        return self._by_aim[aim]

    def is_aimed_at(self, aim: str, other: Character) -> bool:
        return aim == ANYONE or (aim == ALLY) == (other.side is self.one.character.side)

    def targets_for(self, use: Use) -> list[Character]:
        """Those in range come first."""
        most = self.range_of(use)
        return sorted(self.aimed_by(aim_of(use.action)), key=lambda o: not self.is_within(most, o))

    def range_of(self, use: Use) -> int | None:
        return use.worth(self.one, use.action.reach) if use.action.reach else None

    def is_within(self, squares: int | None, other: Character) -> bool:
        return squares is None or self._distance(other) <= squares

    def _likelihood(self, other: Character) -> tuple[bool, bool, float]:
        """The nearest enemy who stands, or else the ally who is worst off."""
        them = profile(self.one.campaign, other)
        if other.side is not self.one.character.side:
            return False, them.is_down, self._distance(other)
        health = them.blueprint.health_of(other)
        left = them.written[health.name] / max(1, them.maximum(health)) if health else 1
        return True, False, left

    def _distance(self, other: Character) -> float:
        """It is measured only in a game that has a range, as only its pages follow each move."""
        if other.id not in self._apart:
            one, apart = self.one, None
            if any(action.reach for action in one.blueprint.actions):
                apart = squares_between(one.campaign, one.character.id, other.id)
            self._apart[other.id] = math.inf if apart is None else apart
        return self._apart[other.id]


def targets(campaign: Campaign, character: Character) -> list[Character]:
    one = profile(campaign, character)
    aims = {aim_of(use.action) for use in uses_of(one) if use.action.target is not Targets.NONE}
    return Surroundings(one).aimed_by(ANYONE if len(aims) > 1 else aims.pop()) if aims else []
