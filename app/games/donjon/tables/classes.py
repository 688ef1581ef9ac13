"""What each class gives: its hit die, its adjustments, and its gifts if it is not the thief."""

from app.games.donjon.sheet import TOP_LEVEL, HeroClass
from app.games.donjon.tables.columns import (
    AMOUNT,
    CHARACTERISTIC,
    NAME,
    SIDES,
    TARGET,
    choice_column,
    heading,
    table,
)
from app.rules.book.labels import choices
from app.rules.tables import Cell, NumberColumn, Row, TableKind
from app.world.campaign import Campaign
from app.world.text import Text

CLASS = choice_column("class", choices(HeroClass))

HIT_DICE = table(
    "hit-dice",
    "donjon.creation",
    (CLASS, SIDES),
    ("warrior", 10),
    ("thief", 6),
    ("priest", 8),
    ("mage", 4),
)

CLASS_ADJUSTMENTS = table("adjustments", "donjon.creation", (CLASS, CHARACTERISTIC, AMOUNT))


def _gift(hero_class: str, level: int, target: str, amount: int) -> tuple[Cell, ...]:
    return Text(f"donjon.gift.{hero_class}.{level}"), hero_class, level, target, amount


GIFTS = table(
    "gifts",
    "donjon.gifts",
    (NAME, CLASS, NumberColumn("level", heading("level"), 1, 1, TOP_LEVEL), TARGET, AMOUNT),
    _gift("warrior", 1, "to-hit", 1),
    _gift("warrior", 2, "damage", 2),
    _gift("warrior", 3, "protection", 1),
    _gift("warrior", 4, "to-hit", 2),
    _gift("warrior", 5, "damage", 3),
    _gift("priest", 1, "healing", 2),
    _gift("priest", 2, "resistance", 2),
    _gift("priest", 3, "protection", 1),
    _gift("priest", 4, "to-hit", 2),
    _gift("priest", 5, "healing", 4),
    _gift("mage", 1, "spell-damage", 1),
    _gift("mage", 2, "cards", 2),
    _gift("mage", 3, "resistance", 3),
    _gift("mage", 4, "protection", 2),
    _gift("mage", 5, "spell-damage", 4),
)


def rows_of_class(campaign: Campaign, kind: TableKind, hero_class: HeroClass) -> list[Row]:
    return kind.rows_with(campaign, **{CLASS.id: hero_class})
