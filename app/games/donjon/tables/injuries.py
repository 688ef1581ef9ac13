"""The d10 of lasting injuries, which « Règle sur la vie/santé » refers to."""

from app.games.donjon.tables.columns import (
    AMOUNT,
    NAME,
    NOTHING,
    ROLL,
    TARGET,
    by_face,
    table,
)

UNHARMED = (NOTHING.value, 0)

INJURIES = table(
    "injuries",
    "donjon.injury",
    (ROLL, NAME, TARGET, AMOUNT),
    *by_face(
        "injury",
        {
            1: ("constitution", -1),
            2: ("to-hit", -1),
            3: ("movement", -1),
            4: ("force", -1),
            5: ("charisme", -1),
            6: UNHARMED,
            7: UNHARMED,
            8: UNHARMED,
            9: UNHARMED,
            10: UNHARMED,
        },
    ),
)
