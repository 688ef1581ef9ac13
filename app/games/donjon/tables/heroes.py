"""The tables that make a hero."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.donjon.sheet import TOP_LEVEL
from app.games.donjon.tables.making import AMOUNT, NAME, SIDES, TARGET, heading, one_of, table
from app.games.donjon.words import Calling, Characteristic, choices
from app.rules.tables import Cell, NumberColumn, SpanColumn, WordsColumn
from app.world.text import Text

CALLING = one_of("class", choices(Calling))
CHARACTERISTIC = one_of("characteristic", choices(Characteristic))

BONUSES = table(
    "bonuses",
    "bonuses",
    (SpanColumn("score", heading("score")), replace(AMOUNT, label=heading("bonus"))),
    ("≤3", -3),
    ("4–5", -2),
    ("6–8", -1),
    ("9–12", 0),
    ("13–15", 1),
    ("16–17", 2),
    ("≥18", 3),
)

HIT_DICE = table(
    "hit-dice",
    "creation",
    (CALLING, SIDES),
    ("warrior", 10),
    ("thief", 6),
    ("priest", 8),
    ("mage", 4),
)

ADJUSTMENTS = table("adjustments", "creation", (CALLING, CHARACTERISTIC, AMOUNT))

RACES = table(
    "races", "optional-tables", (WordsColumn("race", heading("race")), CHARACTERISTIC, AMOUNT)
)

_GIFTS = {
    "warrior": (("to-hit", 1), ("damage", 2), ("protection", 1), ("to-hit", 2), ("damage", 3)),
    "priest": (("healing", 2), ("resistance", 2), ("protection", 1), ("to-hit", 2), ("healing", 4)),
    "mage": (
        ("spell-damage", 1),
        ("cards", 2),
        ("resistance", 3),
        ("protection", 2),
        ("spell-damage", 4),
    ),
}


def _gifts() -> Iterator[tuple[Cell, ...]]:
    for calling, gifts in _GIFTS.items():
        for level, gift in enumerate(gifts, 1):
            yield Text(f"donjon.gift.{calling}.{level}"), calling, level, *gift


GIFTS = table(
    "gifts",
    "gifts",
    (NAME, CALLING, NumberColumn("level", heading("level"), 1, 1, TOP_LEVEL), TARGET, AMOUNT),
    *_gifts(),
)
