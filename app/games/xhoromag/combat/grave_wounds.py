"""Grave wounds and grave weakness, which both cost Habileté."""

THRESHOLD = 12
"""The damage from which a wound is grave, and the Endurance below which weakness is."""
WEAKNESS_PENALTY = 2


def grave_wound(damage: int) -> int:
    """Under "Blessures et Faiblesse Graves": the Habileté that a blow costs."""
    if damage < THRESHOLD:
        return 0
    # 1 up to 24, then 2 once past 24, 3 once past 36, and so on.
    thresholds_passed = (damage - 1) // THRESHOLD
    return max(1, thresholds_passed)


def wounds_after_a_paragraph(wounds: int) -> int:
    """Under "Blessures et Faiblesse Graves": once the fight is over, 1 point comes back."""
    return max(0, wounds - 1)


def grave_weakness(endurance: int) -> int:
    """Under "Blessures et Faiblesse Graves": the Habileté that it costs. See also `mutual_aid`."""
    return WEAKNESS_PENALTY if is_gravely_weak(endurance) else 0


def is_gravely_weak(endurance: int) -> bool:
    return endurance < THRESHOLD
