"""Every cost and modifier of the book, in the one place that house rules can change.

Each has the book's figure and its page. `Of` names its rule, and the limits of a house rule.
"""

from typing import Annotated

from app.rules.book.numbers import Of, settings_of
from app.world.campaign import Campaign
from app.world.entity import Model, parsed


class Numbers(Model):
    boost_cost: Annotated[int, Of("destiny", least=1)] = 1  # Page 15: for +1.
    feat_cost: Annotated[int, Of("destiny", least=0)] = 2  # Page 15.
    reroll_cost: Annotated[int, Of("destiny", least=0)] = 3  # Page 15.
    survival_cost: Annotated[int, Of("destiny", least=0)] = 4  # Page 15.
    flaw: Annotated[int, Of("flaw")] = -2  # Page 15.
    flaw_destiny: Annotated[int, Of("flaw", least=0)] = 1  # Page 15.
    helper: Annotated[int, Of("group")] = 1  # Page 14.
    least_damage: Annotated[int, Of("damage", least=0)] = 1  # Page 26.
    exhaustion_fatigue: Annotated[int, Of("exhausted", least=0)] = 4  # Page 32.

    zone_metres: Annotated[int, Of("zones", least=1)] = 6  # Ours.
    run_difficulty: Annotated[int, Of("zones", least=0)] = 13  # Page 23.
    weak_spot: Annotated[int, Of("weak-spot")] = -2  # Page 23.
    weak_spot_damage: Annotated[int, Of("weak-spot")] = 4  # Page 23.
    cover: Annotated[int, Of("cover", least=0)] = 4  # Page 23.
    shelter: Annotated[int, Of("cover", least=0)] = 8  # Page 23.

    shot_per_zone: Annotated[int, Of("shot-modifiers")] = -1  # Page 29.
    throw_per_zone: Annotated[int, Of("shot-modifiers")] = -2  # Page 29.
    high_ground: Annotated[int, Of("shot-modifiers")] = 2  # Page 29.
    murk: Annotated[int, Of("shot-modifiers")] = -2  # Page 29: rain, fog, gloom.
    gusts: Annotated[int, Of("shot-modifiers")] = -6  # Page 29.
    storm: Annotated[int, Of("shot-modifiers")] = -12  # Page 29.
    into_melee: Annotated[int, Of("friendly-fire")] = -4  # Page 29: target engaged with an ally.

    brutal_damage: Annotated[int, Of("feats", least=1)] = 2  # Page 29.
    volley_damage: Annotated[int, Of("feats", least=1)] = 2  # Page 29: feu nourri.
    parry_protection: Annotated[int, Of("feats", least=1)] = 2  # Page 29.
    arm_lock: Annotated[int, Of("feats")] = -3  # Page 29.

    prone: Annotated[int, Of("prone")] = -1  # Page 37.
    stunned: Annotated[int, Of("stunned")] = -2  # Page 37.
    blinded: Annotated[int, Of("blinded")] = -4  # Page 37.
    immobilised: Annotated[int, Of("immobilised")] = -4  # Page 37.
    grappled: Annotated[int, Of("grappled")] = -4  # Page 37.

    first_fatigue_difficulty: Annotated[int, Of("fatigue", least=0)] = 7  # Page 32.
    fatigue_step: Annotated[int, Of("fatigue", least=0)] = 3  # Page 32.
    rest_food: Annotated[int, Of("rest", least=0)] = 1  # Page 33.
    self_care: Annotated[int, Of("heal")] = -2  # Page 33: on oneself.
    bandage_difficulty: Annotated[int, Of("bandage", least=0)] = 7  # Page 33.
    revive_difficulty: Annotated[int, Of("revive", least=0)] = 16  # Page 33.

    meditation_per_power: Annotated[int, Of("meditate", least=0)] = 4  # Page 36.
    intangible_protection: Annotated[int, Of("magic-feats", least=1)] = 2  # Page 36.

    provisions: Annotated[int, Of("provisions", least=0)] = 4  # Page 16.
    farmer_provisions: Annotated[int, Of("provisions", least=0)] = 6  # Page 16.
    danger_bonus: Annotated[int, Of("adversity", least=0)] = 6  # Page 16.
    detour_food: Annotated[int, Of("adversity", least=0)] = 1  # Page 16.
    detour_fatigue: Annotated[int, Of("adversity", least=0)] = 1  # Page 16.
    forage_fatigue: Annotated[int, Of("forage", least=0)] = 1  # Page 17.
    hunger_difficulty: Annotated[int, Of("hunger", least=0)] = 10  # Page 21.


BOOK = Numbers()
SETTINGS = settings_of("ruines", Numbers)


def numbers_of(campaign: Campaign) -> Numbers:
    house_rules = campaign.setup.house_rules
    return parsed(Numbers, house_rules) if house_rules else BOOK
