"""Every cost and modifier of the book, in the one place that house rules can change."""

from typing import Annotated

from app.rules.book.numbers import Of, settings_of
from app.world.campaign import Campaign
from app.world.entity import Model, parsed


class Numbers(Model):
    boost_cost: Annotated[int, Of("destiny", least=1)] = 1
    feat_cost: Annotated[int, Of("destiny", least=0)] = 2
    reroll_cost: Annotated[int, Of("destiny", least=0)] = 3
    survival_cost: Annotated[int, Of("destiny", least=0)] = 4
    flaw: Annotated[int, Of("flaw")] = -2
    flaw_destiny: Annotated[int, Of("flaw", least=0)] = 1
    helper: Annotated[int, Of("group")] = 1
    least_damage: Annotated[int, Of("damage", least=0)] = 1
    exhaustion_fatigue: Annotated[int, Of("exhausted", least=0)] = 4

    zone_metres: Annotated[int, Of("zones", least=1)] = 6
    run_difficulty: Annotated[int, Of("zones", least=0)] = 13
    weak_spot: Annotated[int, Of("weak-spot")] = -2
    weak_spot_damage: Annotated[int, Of("weak-spot")] = 4
    cover: Annotated[int, Of("cover", least=0)] = 4
    shelter: Annotated[int, Of("cover", least=0)] = 8

    shot_per_zone: Annotated[int, Of("shot-modifiers")] = -1
    throw_per_zone: Annotated[int, Of("shot-modifiers")] = -2
    high_ground: Annotated[int, Of("shot-modifiers")] = 2
    murk: Annotated[int, Of("shot-modifiers")] = -2
    gusts: Annotated[int, Of("shot-modifiers")] = -6
    storm: Annotated[int, Of("shot-modifiers")] = -12
    into_melee: Annotated[int, Of("friendly-fire")] = -4

    brutal_damage: Annotated[int, Of("feats", least=1)] = 2
    volley_damage: Annotated[int, Of("feats", least=1)] = 2
    parry_protection: Annotated[int, Of("feats", least=1)] = 2
    arm_lock: Annotated[int, Of("feats")] = -3

    prone: Annotated[int, Of("prone")] = -1
    stunned: Annotated[int, Of("stunned")] = -2
    blinded: Annotated[int, Of("blinded")] = -4
    immobilised: Annotated[int, Of("immobilised")] = -4
    grappled: Annotated[int, Of("grappled")] = -4

    first_fatigue_difficulty: Annotated[int, Of("fatigue", least=0)] = 7
    fatigue_step: Annotated[int, Of("fatigue", least=0)] = 3
    rest_food: Annotated[int, Of("rest", least=0)] = 1
    self_care: Annotated[int, Of("heal")] = -2
    bandage_difficulty: Annotated[int, Of("bandage", least=0)] = 7
    revive_difficulty: Annotated[int, Of("revive", least=0)] = 16

    meditation_per_power: Annotated[int, Of("meditate", least=0)] = 4
    intangible_protection: Annotated[int, Of("magic-feats", least=1)] = 2

    provisions: Annotated[int, Of("provisions", least=0)] = 4
    farmer_provisions: Annotated[int, Of("provisions", least=0)] = 6
    danger_bonus: Annotated[int, Of("adversity", least=0)] = 6
    detour_food: Annotated[int, Of("adversity", least=0)] = 1
    detour_fatigue: Annotated[int, Of("adversity", least=0)] = 1
    forage_fatigue: Annotated[int, Of("forage", least=0)] = 1
    hunger_difficulty: Annotated[int, Of("hunger", least=0)] = 10


BOOK = Numbers()
SETTINGS = settings_of("ruines", Numbers)


def numbers_of(campaign: Campaign) -> Numbers:
    house_rules = campaign.setup.house_rules
    return parsed(Numbers, house_rules) if house_rules else BOOK
