"""Every cost and modifier of the book, in the one place that house rules can change."""

from app.world.campaign import Campaign
from app.world.entity import Model


class Numbers(Model):
    boost_cost: int = 1
    feat_cost: int = 2
    reroll_cost: int = 3
    survival_cost: int = 4
    flaw: int = -2
    flaw_destiny: int = 1
    helper: int = 1
    least_damage: int = 1
    exhaustion_fatigue: int = 4

    run_difficulty: int = 13
    weak_spot: int = -2
    weak_spot_damage: int = 4
    cover: int = 4
    shelter: int = 8

    shot_per_zone: int = -1
    throw_per_zone: int = -2
    high_ground: int = 2
    into_melee: int = -4
    murk: int = -2
    gusts: int = -6
    storm: int = -12

    brutal_damage: int = 2
    volley_damage: int = 2
    parry_protection: int = 2

    prone: int = -1
    stunned: int = -2
    arm_lock: int = -3
    blinded: int = -4
    immobilised: int = -4
    grappled: int = -4


BOOK = Numbers()


def numbers_of(campaign: Campaign) -> Numbers:
    house_rules = campaign.setup.house_rules
    return Numbers.model_validate(house_rules) if house_rules else BOOK
