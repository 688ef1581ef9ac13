"""The bonus for each score. The book gives one, under « La classe d'armure »: 2 for 16."""

from dataclasses import replace

from app.games.donjon.tables.columns import (
    AMOUNT,
    heading,
    table,
)
from app.rules.tables import SpanColumn

BONUSES = table(
    "bonuses",
    "donjon.bonuses",
    (SpanColumn("score", heading("score")), replace(AMOUNT, label=heading("bonus"))),
    ("≤3", -3),
    ("4–5", -2),
    ("6–8", -1),
    ("9–12", 0),
    ("13–15", 1),
    ("16–17", 2),
    ("≥18", 3),
)
