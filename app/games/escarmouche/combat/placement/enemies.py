"""Which enemy is offered first as a target. The book leaves that to the players."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from app.games.escarmouche.combat.placement.nearby import Crowd
from app.games.escarmouche.combat.placement.range import metres_between
from app.games.escarmouche.combat.turn import Phase, is_at
from app.games.escarmouche.combat.vehicles import distance_to_keep
from app.games.escarmouche.hit_points.thresholds import is_dead, is_down
from app.games.escarmouche.sheet import sheet_of
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character, Side


class Remoteness(NamedTuple):
    """The lowest comes first."""

    hidden: bool
    too_near: bool
    is_person_to_vehicle: bool
    metres: float


class Candidate(NamedTuple):
    remoteness: Remoteness
    number: int
    """Its place in the fight's order, which settles ties."""
    enemy: Character

    def is_nearer_than(self, metres: float, number: int) -> bool:
        own = self.remoteness
        return not own.too_near and (own.metres, self.number) < (metres, number)


def targets_of(campaign: Campaign, one: Character, /) -> list[Character]:
    """Those who are down come last, while there is life in them."""
    if is_at(campaign, Phase.DECLARE):
        return []
    others = (other for other in campaign.fighters if other.side is not one.side)
    fallen = (enemy for enemy in others if is_down(enemy) and not is_dead(enemy))
    return [*enemies_of(campaign, one), *fallen]


def enemies_of(campaign: Campaign, one: Character) -> list[Character]:
    """Those of the fight who still stand, the nearest first.

    A vehicle looks to those beyond its minimum range, and then to vehicles before people.
    """
    return sorted(_standing_against(campaign, one.side), key=partial(_remoteness, campaign, one))


def enemies_present(campaign: Campaign, one: Character) -> list[Character]:
    """Those who still stand, in a fight or not, the nearest first."""
    others = campaign.company_of(one)
    standing = (other for other in others if other.side is not one.side and not is_down(other))
    return sorted(standing, key=lambda enemy: metres_between(campaign, one, enemy) or 0)


def nearest_enemy(campaign: Campaign, one: Character) -> Character | None:
    """The first of `enemies_of`, without measuring the way to those who are too far to be it."""
    found: list[Candidate] = []
    for crowd in _crowds_against(campaign, one.side):
        best: Candidate | None = None
        for least, number, enemy in crowd.outwards_from(campaign, one.id):
            if best and best.is_nearer_than(least, number):
                break
            tried = Candidate(_remoteness(campaign, one, enemy), number, enemy)
            best = min(best, tried) if best else tried
        found += filter(None, [best])
    return min(found).enemy if found else None


def _standing_against(campaign: Campaign, side: Side) -> Iterator[Character]:
    return (one for one in campaign.fighters if one.side is not side and not is_down(one))


@derived
def _crowds_against(campaign: Campaign, side: Side) -> list[Crowd]:
    """Within each, only distance tells one enemy from another."""
    alike: dict[tuple[bool, bool], dict[int, Character]] = defaultdict(dict)
    for number, enemy in enumerate(_standing_against(campaign, side)):
        alike[enemy.hidden, sheet_of(enemy).is_vehicle][number] = enemy
    return [Crowd.of(campaign, members) for members in alike.values()]


def _remoteness(campaign: Campaign, one: Character, enemy: Character) -> Remoteness:
    metres = metres_between(campaign, one, enemy) or 0
    is_person_to_vehicle = sheet_of(one).is_vehicle and not sheet_of(enemy).is_vehicle
    return Remoteness(enemy.hidden, metres < distance_to_keep(one), is_person_to_vehicle, metres)
