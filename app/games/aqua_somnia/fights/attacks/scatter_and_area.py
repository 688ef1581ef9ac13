"""The ground that a scatter or area weapon covers, and whom it catches."""

import math
from collections.abc import Iterable

from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.fights.equipment.weapons import Arms
from app.games.aqua_somnia.fights.melee.engagement import opponents_of
from app.games.aqua_somnia.fights.turns.distances import NEAR, are_placed, in_contact
from app.games.aqua_somnia.terms import WeaponType
from app.rules.proposal import Choice, people
from app.world.area import LARGEST_AREA, Area, AreaShape
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.areas import Footprint, core_of
from app.world.geometry.layouts import DistanceUnit


def area_of(campaign: Campaign, arms: Arms) -> Area | None:
    """Page 25, "Les armes". Those ahead for a scatter weapon, and those near for an area weapon."""
    # Ruling: friend or foe. The book gives no weapon a range, so a cone crosses the scene.
    if not _catches_several(arms):
        return None
    if arms.arm is WeaponType.AREA:
        return Area(shape=AreaShape.CIRCLE, size=NEAR)
    scene = campaign.scene
    across = math.ceil(math.hypot(scene.width, scene.height)) if scene else LARGEST_AREA
    return Area(shape=AreaShape.CONE, size=min(across, LARGEST_AREA))


def caught_with(campaign: Campaign, one: Character, target: Character, arms: Arms) -> list[str]:
    """Besides a target that is named, and not aimed at on the map."""
    if (area := area_of(campaign, arms)) is None:
        return []
    # Ruling: off the map, a blast takes in those in melee with the target.
    in_melee = () if area.is_directed else opponents_of(campaign, target.id)
    unmapped = (id for id in in_melee if not are_placed(campaign, target.id, id))
    near = could_be_caught(campaign, one, arms, (*unmapped, *_mapped(campaign, one, target, area)))
    return [each.id for each in near if each.id != target.id]


def could_be_caught(
    campaign: Campaign, one: Character, arms: Arms, among: Iterable[str]
) -> list[Character]:
    """In the order of the fight, and then those on the map who are not in it."""
    if not (campaign.fight and _catches_several(arms)):
        return []
    places = campaign.fight.places
    ids = (id for id in set(among) if id in places or id in campaign.placed)
    in_order = sorted(ids, key=lambda id: (places.get(id, len(places)), id))
    standing = (c for id in in_order if is_standing(campaign, c := campaign.characters[id]))
    return [each for each in standing if not (arms.arm is WeaponType.SCATTER and each.id == one.id)]


def is_standing(campaign: Campaign, one: Character) -> bool:
    return not (one.absent or is_down(campaign, one))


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


def _mapped(campaign: Campaign, one: Character, target: Character, area: Area) -> list[str]:
    """As if it were aimed at the target's token, except that a blast fills the target's zone."""
    geometry, placed = campaign.geometry, campaign.placed
    token, source = placed.get(target.id), placed.get(one.id if area.is_directed else target.id)
    if not (geometry and token and source):
        return []
    if geometry.unit is DistanceUnit.ZONE and not area.is_directed:
        return [id for id in placed if in_contact(campaign, target.id, id)]
    footprint = Footprint(geometry, area, source.point, token.point, core_of(source))
    return [each.character for each in footprint.caught(placed.values())]
