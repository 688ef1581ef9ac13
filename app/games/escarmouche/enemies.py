"""Whom a fighter looks to first."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from app.games.escarmouche.ground import metres_between
from app.games.escarmouche.nearby import Crowd
from app.games.escarmouche.sheet import sheet_of
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character, Side


class Remoteness(NamedTuple):
    hidden: bool
    too_near: bool
    unlike: bool
    metres: float


class Candidate(NamedTuple):
    remoteness: Remoteness
    place: int
    """In the fight's order, which settles ties."""
    enemy: Character

    def is_nearer_than(self, metres: float, place: int) -> bool:
        own = self.remoteness
        return not own.too_near and (own.metres, self.place) < (metres, place)


def standoff(one: Character) -> int:
    """A vehicle has only its own weapon, so it has nothing to gain within its minimum range."""
    sheet = sheet_of(one)
    return sheet.min_range if sheet.is_vehicle else 0


def enemies_of(campaign: Campaign, one: Character) -> list[Character]:
    """Those who still stand, the nearest first.

    A vehicle looks to those beyond its minimum range, and then to vehicles before people.
    """
    return sorted(_standing_against(campaign, one.side), key=partial(_remoteness, campaign, one))


def nearest_enemy(campaign: Campaign, one: Character) -> Character | None:
    """The first of `enemies_of`, without measuring the way to those who are too far to be it."""
    found: list[Candidate] = []
    for crowd in _crowds_against(campaign, one.side):
        best: Candidate | None = None
        for least, place, enemy in crowd.outwards_from(campaign, one.id):
            if best and best.is_nearer_than(least, place):
                break
            tried = Candidate(_remoteness(campaign, one, enemy), place, enemy)
            best = min(best, tried) if best else tried
        found += filter(None, [best])
    return min(found).enemy if found else None


def _standing_against(campaign: Campaign, side: Side) -> Iterator[Character]:
    return (e for e in campaign.fighters if e.side is not side and not sheet_of(e).is_down)


@derived
def _crowds_against(campaign: Campaign, side: Side) -> list[Crowd]:
    """Within each, only distance tells one enemy from another."""
    alike: dict[tuple[bool, bool], dict[int, Character]] = defaultdict(dict)
    for place, enemy in enumerate(_standing_against(campaign, side)):
        alike[enemy.hidden, sheet_of(enemy).is_vehicle][place] = enemy
    return [Crowd.of(campaign, members) for members in alike.values()]


def _remoteness(campaign: Campaign, one: Character, enemy: Character) -> Remoteness:
    gap = metres_between(campaign, one.id, enemy.id) or 0
    unlike = sheet_of(one).is_vehicle and not sheet_of(enemy).is_vehicle
    return Remoteness(enemy.hidden, gap < standoff(one), unlike, gap)
