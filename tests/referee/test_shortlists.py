"""A search that measures the way to only a few fighters finds what measuring to all would."""

import math
from dataclasses import replace
from random import Random

import pytest

from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.fights.attacks.scatter_and_area import caught_with, unmapped_bystanders
from app.games.aqua_somnia.fights.equipment.weapons import arms_of
from app.games.aqua_somnia.fights.turns import distances
from app.games.aqua_somnia.terms import WeaponType
from app.games.escarmouche.combat.placement.enemies import enemies_of, nearest_enemy
from app.world.scene import Layout, Token, Zone
from tests.referee.test_growth import large_cast_table

SEEDS = range(6)


def scattered(game, layout, random):
    """Some are off the map, some are large, and many are equally far."""
    campaign = large_cast_table(game, 20, True).campaign
    scene = campaign.scene.but(layout=layout, talk=False, width=20, height=20)
    scene = scene.but(metres=random.choice([0.1, 1.5, 10]))
    campaign = campaign.with_entity("scenes", scene.id, scene)
    for name in ("tokens", "zones"):
        for id in list(campaign.collection(name)):
            campaign = campaign.with_entity(name, id, None)
    for x in (0, 5):
        outline = ((x, 0), (x + 5, 0), (x + 5, 12), (x, 12))
        zone = Zone(id=f"z{x}", scene=scene.id, name="Hall", terrain="", outline=outline)
        campaign = campaign.with_entity("zones", zone.id, zone)
    step, mapped = random.choice([1, 0.37]), random.choice([0.8, 1])
    for one in campaign.fighters:
        x, y = (step * random.randrange(int(14 / step)) for _ in "xy")
        size = random.choice([1, 1, 1, 3])
        token = Token(id=one.id, scene=scene.id, character=one.id, x=x, y=y, size=size)
        if random.random() < mapped:
            campaign = campaign.with_entity("tokens", token.id, token)
    return campaign


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_nearest_enemy_is_the_first_of_them_all(layout, seed):
    campaign = scattered("escarmouche", layout, random := Random(seed))
    for one in campaign.fighters:
        vehicle = {"category": 1, "min_range": random.choice([0, 5, 500])}
        sheet = one.sheet | random.choice([{}, {}, vehicle, {"hit_points": 0}])
        changed = one.but(sheet=sheet, hidden=random.random() < 0.2)
        campaign = campaign.with_entity("characters", one.id, changed)
    for one in campaign.fighters:
        assert nearest_enemy(campaign, one) is next(iter(enemies_of(campaign, one)), None)


def is_in_the_blast(campaign, target, other):
    if campaign.scene.layout is Layout.ZONES:
        return distances.in_contact(campaign, target, other)
    one, two = campaign.placed[target], campaign.placed[other]
    return math.dist(one.point, two.point) <= distances.NEAR + (one.size + two.size) / 2 - 1


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_blast_catches_all_who_are_near_and_asks_about_those_off_the_map(layout, seed):
    campaign = scattered("aqua-somnia", layout, Random(seed))
    one = campaign.fighters[0]
    bomb = replace(arms_of(campaign, one), arm=WeaponType.AREA)
    standing = [each.id for each in campaign.fighters if not is_down(campaign, each)]
    for target in campaign.fighters:
        others = [id for id in standing if id != target.id]
        mapped = [id for id in others if distances.are_placed(campaign, target.id, id)]
        near = [id for id in mapped if is_in_the_blast(campaign, target.id, id)]
        assert caught_with(campaign, one, target, bomb) == near
        asked = [choice.value for choice in unmapped_bystanders(campaign, one, target, bomb)]
        assert asked == [id for id in others if id not in mapped]
