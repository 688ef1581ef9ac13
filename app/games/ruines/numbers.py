"""Every cost and modifier of the book, in the one place that house rules can change.

Each has the book's figure and its page. `HouseRule` names its rule, and the limits of a house rule.
"""

from typing import Annotated

from app.rules.book.numbers import HouseRule, settings_of
from app.world.campaign import Campaign
from app.world.entity import Model, parsed


class Numbers(Model):
    boost_cost: Annotated[int, HouseRule("destiny", least=1)] = 1  # Page 15: for +1.
    feat_cost: Annotated[int, HouseRule("destiny", least=0)] = 2  # Page 15.
    reroll_cost: Annotated[int, HouseRule("destiny", least=0)] = 3  # Page 15.
    survival_cost: Annotated[int, HouseRule("destiny", least=0)] = 4  # Page 15.
    flaw: Annotated[int, HouseRule("flaw")] = -2  # Page 15.
    flaw_destiny: Annotated[int, HouseRule("flaw", least=0)] = 1  # Page 15.
    helper: Annotated[int, HouseRule("group")] = 1  # Page 14.
    least_damage: Annotated[int, HouseRule("damage", least=0)] = 1  # Page 26.
    exhaustion_fatigue: Annotated[int, HouseRule("exhausted", least=0)] = 4  # Page 32.

    zone_metres: Annotated[int, HouseRule("zones", least=1)] = 6  # Ours.
    run_difficulty: Annotated[int, HouseRule("zones", least=0)] = 13  # Page 23.
    weak_spot: Annotated[int, HouseRule("weak-spot")] = -2  # Page 23.
    weak_spot_damage: Annotated[int, HouseRule("weak-spot")] = 4  # Page 23.
    cover: Annotated[int, HouseRule("cover", least=0)] = 4  # Page 23.
    shelter: Annotated[int, HouseRule("cover", least=0)] = 8  # Page 23.

    shot_per_zone: Annotated[int, HouseRule("shot-modifiers")] = -1  # Page 29.
    throw_per_zone: Annotated[int, HouseRule("shot-modifiers")] = -2  # Page 29.
    high_ground: Annotated[int, HouseRule("shot-modifiers")] = 2  # Page 29.
    murk: Annotated[int, HouseRule("shot-modifiers")] = -2  # Page 29: rain, fog, gloom.
    gusts: Annotated[int, HouseRule("shot-modifiers")] = -6  # Page 29.
    storm: Annotated[int, HouseRule("shot-modifiers")] = -12  # Page 29.
    into_melee: Annotated[
        int, HouseRule("friendly-fire")
    ] = -4  # Page 29: target engaged with an ally.

    brutal_damage: Annotated[int, HouseRule("feats", least=1)] = 2  # Page 29.
    volley_damage: Annotated[int, HouseRule("feats", least=1)] = 2  # Page 29: feu nourri.
    parry_protection: Annotated[int, HouseRule("feats", least=1)] = 2  # Page 29.
    arm_lock: Annotated[int, HouseRule("feats")] = -3  # Page 29.

    prone: Annotated[int, HouseRule("prone")] = -1  # Page 37.
    stunned: Annotated[int, HouseRule("stunned")] = -2  # Page 37.
    blinded: Annotated[int, HouseRule("blinded")] = -4  # Page 37.
    immobilised: Annotated[int, HouseRule("immobilised")] = -4  # Page 37.
    grappled: Annotated[int, HouseRule("grappled")] = -4  # Page 37.

    first_fatigue_difficulty: Annotated[int, HouseRule("fatigue", least=0)] = 7  # Page 32.
    fatigue_step: Annotated[int, HouseRule("fatigue", least=0)] = 3  # Page 32.
    rest_food: Annotated[int, HouseRule("rest", least=0)] = 1  # Page 33.
    self_care: Annotated[int, HouseRule("heal")] = -2  # Page 33: on oneself.
    bandage_difficulty: Annotated[int, HouseRule("bandage", least=0)] = 7  # Page 33.
    revive_difficulty: Annotated[int, HouseRule("revive", least=0)] = 16  # Page 33.

    meditation_per_power: Annotated[int, HouseRule("meditate", least=0)] = 4  # Page 36.
    intangible_protection: Annotated[int, HouseRule("magic-feats", least=1)] = 2  # Page 36.

    provisions: Annotated[int, HouseRule("provisions", least=0)] = 4  # Page 16.
    farmer_provisions: Annotated[int, HouseRule("provisions", least=0)] = 6  # Page 16.
    danger_bonus: Annotated[int, HouseRule("adversity", least=0)] = 6  # Page 16.
    detour_food: Annotated[int, HouseRule("adversity", least=0)] = 1  # Page 16.
    detour_fatigue: Annotated[int, HouseRule("adversity", least=0)] = 1  # Page 16.
    forage_fatigue: Annotated[int, HouseRule("forage", least=0)] = 1  # Page 17.
    hunger_difficulty: Annotated[int, HouseRule("hunger", least=0)] = 10  # Page 21.


BOOK = Numbers()
SETTINGS = settings_of("ruines", Numbers)


def numbers_of(campaign: Campaign) -> Numbers:
    house_rules = campaign.setup.house_rules
    return parsed(Numbers, house_rules) if house_rules else BOOK
