"""The tables of a fight, and of what it leaves behind."""

from collections.abc import Iterator

from app.games.donjon.sheet import Characteristic
from app.games.donjon.tables.columns import (
    AMOUNT,
    NAME,
    NOTHING,
    SIDES,
    TARGET,
    choice_column,
    heading,
    table,
)
from app.rules.book.labels import Labelled, choices
from app.rules.proposal import Choice
from app.rules.tables import Cell, NumberColumn, SpanColumn
from app.world.character import Side
from app.world.text import Text


class CriticalEffect(Labelled, prefix="donjon.setback"):
    """What a critical does: to the target of a perfect blow, or to whoever fumbles."""

    NONE = "none"
    DAMAGE = "damage"
    MULTIPLY = "multiply"
    EXPOSE = "expose"
    SHAKE = "shake"
    STUN = "stun"


ROLL = SpanColumn("roll", heading("roll"))
LEVEL = SpanColumn("level", heading("level"))
EFFECT_AMOUNT = NumberColumn("amount", heading("amount"), most=20)
FUMBLE_EFFECTS = choices(each for each in CriticalEffect if each is not CriticalEffect.MULTIPLY)
SIDE = choice_column("side", tuple(Choice(s.value, Text(f"donjon.side.{s}")) for s in Side))


def _one_for_each_face(id: str, *results: tuple[Cell, int]) -> Iterator[tuple[Cell, ...]]:
    for face, result in enumerate(results, 1):
        yield f"{face}", Text(f"donjon.{id}.{face}"), *result


PERFECT_BLOWS = table(
    "perfect-blows",
    "donjon.critical",
    (ROLL, NAME, choice_column("effect", choices(CriticalEffect)), EFFECT_AMOUNT),
    *_one_for_each_face(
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
    "donjon.critical",
    (ROLL, NAME, choice_column("effect", FUMBLE_EFFECTS), EFFECT_AMOUNT),
    *_one_for_each_face(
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
    "donjon.injury",
    (ROLL, NAME, TARGET, AMOUNT),
    *_one_for_each_face(
        "injury",
        ("constitution", -1),
        ("to-hit", -1),
        ("movement", -1),
        ("force", -1),
        ("charisme", -1),
        *[(NOTHING.value, 0)] * 5,
    ),
)

INITIATIVE = table(
    "initiative",
    "donjon.initiative",
    (SIDE, SIDES, choice_column("characteristic", (NOTHING, *choices(Characteristic)))),
    ("hero", 6, "vitesse"),
    ("adversary", 6, "vitesse"),
)

TO_HIT_BY_LEVEL = table("training", "donjon.to-hit", (LEVEL, AMOUNT), ("≥1", 0))

RECOVERY = table(
    "recovery",
    "donjon.hit-points",
    (LEVEL, NumberColumn("each", heading("each")), NumberColumn("more", heading("more"))),
    ("≥1", 1, 0),
)
