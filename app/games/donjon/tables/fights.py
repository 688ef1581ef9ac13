"""What the book does not speak of: initiative, aim that grows with level, and a night's rest."""

from app.games.donjon.sheet import Characteristic
from app.games.donjon.tables.columns import (
    AMOUNT,
    NOTHING,
    SIDES,
    choice_column,
    heading,
    table,
)
from app.rules.book.labels import choices
from app.rules.proposal import Choice
from app.rules.tables import NumberColumn, SpanColumn
from app.world.character import Side
from app.world.text import Text

LEVEL = SpanColumn("level", heading("level"))
SIDE = choice_column("side", tuple(Choice(s.value, Text(f"donjon.side.{s}")) for s in Side))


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
