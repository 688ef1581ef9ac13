"""The tables of criticals, which « Les combats » refers to. Each is rolled with a d6."""

from app.games.donjon.tables.columns import (
    NAME,
    ROLL,
    by_face,
    choice_column,
    heading,
    table,
)
from app.rules.book.labels import Labelled, choices
from app.rules.tables import NumberColumn


class CriticalEffect(Labelled, prefix="donjon.setback"):
    """What a critical does: to the target of a perfect blow, or to whoever fumbles."""

    NONE = "none"
    ADDED_DAMAGE = "damage"
    MULTIPLIED_DAMAGE = "multiply"
    ARMOUR_PENALTY = "expose"
    TO_HIT_PENALTY = "shake"
    STUN = "stun"


EFFECT_AMOUNT = NumberColumn("amount", heading("amount"), most=20)
FUMBLE_EFFECTS = choices(e for e in CriticalEffect if e is not CriticalEffect.MULTIPLIED_DAMAGE)

PERFECT_BLOWS = table(
    "perfect-blows",
    "donjon.critical",
    (ROLL, NAME, choice_column("effect", choices(CriticalEffect)), EFFECT_AMOUNT),
    *by_face(
        "perfect-blow",
        {
            1: (CriticalEffect.ADDED_DAMAGE.value, 1),
            2: (CriticalEffect.ADDED_DAMAGE.value, 3),
            3: (CriticalEffect.ARMOUR_PENALTY.value, 2),
            4: (CriticalEffect.TO_HIT_PENALTY.value, 2),
            5: (CriticalEffect.STUN.value, 1),
            6: (CriticalEffect.MULTIPLIED_DAMAGE.value, 2),
        },
    ),
)

FUMBLES = table(
    "fumbles",
    "donjon.critical",
    (ROLL, NAME, choice_column("effect", FUMBLE_EFFECTS), EFFECT_AMOUNT),
    *by_face(
        "fumble",
        {
            1: (CriticalEffect.STUN.value, 1),
            2: (CriticalEffect.ADDED_DAMAGE.value, 2),
            3: (CriticalEffect.ARMOUR_PENALTY.value, 4),
            4: (CriticalEffect.ARMOUR_PENALTY.value, 2),
            5: (CriticalEffect.TO_HIT_PENALTY.value, 2),
            6: (CriticalEffect.NONE.value, 0),
        },
    ),
)
