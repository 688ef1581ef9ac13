"""Whom a scatter or area weapon catches, besides its target."""

from collections.abc import Hashable, Iterable
from itertools import product

from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.fights.equipment.weapons import Arms
from app.games.aqua_somnia.fights.melee.engagement import opponents_of
from app.games.aqua_somnia.fights.turns.distances import NEAR, are_placed, in_contact, is_ahead
from app.games.aqua_somnia.terms import WeaponType
from app.rules.proposal import Choice, people
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.scene import Token


def caught_with(campaign: Campaign, one: Character, target: Character, arms: Arms) -> list[str]:
    """Page 25, "Les armes". Those ahead for a scatter weapon, and those near for an area weapon."""
    # Ruling: friend or foe. Off the map, an area takes in those in melee with the target.
    if not _catches_several(arms):
        return []
    if arms.arm is WeaponType.SCATTER:
        placed = campaign.placed if are_placed(campaign, one.id, target.id) else ()
        others = (each.id for each in could_be_caught(campaign, one, arms, placed))
        aim = campaign, one.id, target.id
        return [id for id in others if id != target.id and is_ahead(*aim, id)]
    in_melee = opponents_of(campaign, target.id)

    def is_caught(other: str) -> bool:
        if are_placed(campaign, target.id, other):
            return in_contact(campaign, target.id, other, NEAR)
        return other in in_melee

    near = could_be_caught(campaign, one, arms, (*in_melee, *_around(campaign, target.id)))
    return [each.id for each in near if each.id != target.id and is_caught(each.id)]


def could_be_caught(
    campaign: Campaign, one: Character, arms: Arms, among: Iterable[str]
) -> list[Character]:
    """In the order of the fight."""
    if not (campaign.fight and _catches_several(arms)):
        return []
    places = campaign.fight.places
    ids = sorted(filter(places.__contains__, set(among)), key=places.__getitem__)
    fighters = (campaign.characters[id] for id in ids)
    standing = (each for each in fighters if not (each.absent or is_down(campaign, each)))
    return [each for each in standing if not (arms.arm is WeaponType.SCATTER and each.id == one.id)]


def unmapped_bystanders(
    campaign: Campaign, one: Character, target: Character, arms: Arms
) -> tuple[Choice, ...]:
    """Those of whom the map cannot tell. One list serves for every target."""
    is_mapped = are_placed(campaign, target.id)

    def listed() -> tuple[tuple[Choice, ...], dict[str, int]]:
        order = campaign.fight.order if campaign.fight else ()
        unmapped = (id for id in order if not (is_mapped and id in campaign.placed))
        others = could_be_caught(campaign, one, arms, unmapped)
        return people(others), {each.id: at for at, each in enumerate(others)}

    key = unmapped_bystanders, one.id, arms.arm, arms.trained, is_mapped
    choices, places = campaign.remembered(key, listed)
    at = places.get(target.id)
    return choices if at is None else choices[:at] + choices[at + 1 :]


def _catches_several(arms: Arms) -> bool:
    """Several targets are a scatter weapon's bonus, which needs the trait. A blast needs none."""
    return arms.arm is WeaponType.AREA or (arms.arm is WeaponType.SCATTER and arms.trained)


def _around(campaign: Campaign, target: str) -> Iterable[str]:
    """All on the map who may be near it, and a few more."""
    geometry, token = campaign.geometry, campaign.placed.get(target)
    if geometry is None or token is None:
        return ()
    side, blocks = _blocks(campaign)
    around: Iterable[Hashable]
    match _block_of(geometry, token, side):
        case int(column), int(row):
            around = product(range(column - 1, column + 2), range(row - 1, row + 2))
        case None:  # Outside every zone, it is at no distance from anyone.
            around = blocks
        case zone:
            around = zone, None
    return (id for block in around for id in blocks.get(block, ()))


@derived
def _blocks(campaign: Campaign) -> tuple[float, dict[Hashable, list[str]]]:
    """The side of a square that no blast crosses, and who is in each square, or in each zone."""
    side = NEAR + max((token.size for token in campaign.placed.values()), default=0)
    blocks: dict[Hashable, list[str]] = {}
    if geometry := campaign.geometry:
        for id, token in campaign.placed.items():
            blocks.setdefault(_block_of(geometry, token, side), []).append(id)
    return side, blocks


def _block_of(geometry: Geometry, token: Token, side: float) -> tuple[int, int] | str | None:
    if geometry.unit is not DistanceUnit.ZONE:
        return int(token.x // side), int(token.y // side)
    zone = geometry.zone_at(token.point)
    return zone.id if zone else None
