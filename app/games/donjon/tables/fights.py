"""The tables of a fight, and of what it leaves behind."""

from collections.abc import Iterator

from app.games.donjon.tables.making import (
    AMOUNT,
    NAME,
    NOTHING,
    SIDES,
    TARGET,
    heading,
    one_of,
    table,
)
from app.games.donjon.words import Characteristic, Word, choices
from app.rules.proposal import Choice
from app.rules.tables import Cell, NumberColumn, SpanColumn
from app.world.character import Side
from app.world.text import Text


class Setback(Word):
    """What a critical does: to the target of a perfect blow, or to whoever fumbles."""

    NONE = "none"
    DAMAGE = "damage"
    MULTIPLY = "multiply"
    EXPOSE = "expose"
    SHAKE = "shake"
    STUN = "stun"


ROLL = SpanColumn("roll", heading("roll"))
LEVEL = SpanColumn("level", heading("level"))
STRENGTH = NumberColumn("amount", heading("amount"), most=20)


def _rolled(id: str, *results: tuple[str, int]) -> Iterator[tuple[Cell, ...]]:
    for face, result in enumerate(results, 1):
        yield f"{face}", Text(f"donjon.{id}.{face}"), *result


PERFECT_BLOWS = table(
    "perfect-blows",
    "critical",
    (ROLL, NAME, one_of("effect", choices(Setback)), STRENGTH),
    *_rolled(
        "perfect-blow",
        ("damage", 1),
        ("damage", 3),
        ("expose", 2),
        ("shake", 2),
        ("stun", 1),
        ("multiply", 2),
    ),
)

FUMBLES = table(
    "fumbles",
    "critical",
    (ROLL, NAME, one_of("effect", choices(s for s in Setback if s != "multiply")), STRENGTH),
    *_rolled(
        "fumble",
        ("stun", 1),
        ("damage", 2),
        ("expose", 4),
        ("expose", 2),
        ("shake", 2),
        ("none", 0),
    ),
)

INJURIES = table(
    "injuries",
    "injury",
    (ROLL, NAME, TARGET, AMOUNT),
    *_rolled(
        "injury",
        ("constitution", -1),
        ("to-hit", -1),
        ("movement", -1),
        ("force", -1),
        ("charisme", -1),
        *[(NOTHING, 0)] * 5,
    ),
)

INITIATIVE = table(
    "initiative",
    "initiative",
    (
        one_of("side", tuple(Choice(side.value, Text(f"donjon.side.{side}")) for side in Side)),
        SIDES,
        one_of(
            "characteristic", (Choice(NOTHING, Text("donjon.nothing")), *choices(Characteristic))
        ),
    ),
    ("hero", 6, "vitesse"),
    ("adversary", 6, "vitesse"),
)

TRAINING = table("training", "to-hit", (LEVEL, AMOUNT), ("≥1", 0))

RECOVERY = table(
    "recovery",
    "hit-points",
    (LEVEL, NumberColumn("each", heading("each")), NumberColumn("more", heading("more"))),
    ("≥1", 1, 0),
)

STRAY_DICE = table("stray-dice", "optional-tables", (NAME, AMOUNT))
