"""Grave wounds and grave weakness, which both cost Habileté."""

THRESHOLD = 12
"""The damage from which a wound is grave, and the Endurance below which weakness is."""
WEAKNESS_PENALTY = 2


def grave_wound(damage: int) -> int:
    """Under "Blessures et Faiblesse Graves": the Habileté that a blow costs."""
    if damage < THRESHOLD:
        return 0
    # 1 point from 12 to 24, then 2 past the double (25 to 36), 3 past the triple, and so on.
    points = 1
    while damage > (points + 1) * THRESHOLD:
        points += 1
    return points


def wounds_after_a_paragraph(wounds: int) -> int:
    """Under "Blessures et Faiblesse Graves": once the fight is over, 1 point comes back."""
    return max(0, wounds - 1)


def grave_weakness(endurance: int) -> int:
    """Under "Blessures et Faiblesse Graves": the Habileté that it costs. See also `mutual_aid`."""
    return WEAKNESS_PENALTY if is_gravely_weak(endurance) else 0


def is_gravely_weak(endurance: int) -> bool:
    return endurance < THRESHOLD
