"""One gift a level. The thief's are the book's, and the other classes' come from a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from app.games.donjon.tables.heroes import GIFTS
from app.games.donjon.words import MODIFIER_TARGETS, Calling
from app.world.campaign import Campaign
from app.world.text import Text, Words

ROGUE_SQUARES = 3
ROGUE_SQUARES_BEFORE_ACTING = 2


class Knack(IntEnum):
    """The thief's gifts, each with its level."""

    SNEAK_ATTACK = 1
    LONG_SHOT = 2
    TUMBLE = 3
    ROGUE_SPEED = 4
    SURE_HAND = 5

    @property
    def label(self) -> Text:
        return Text(f"donjon.gift.thief.{self}")


@dataclass(frozen=True, slots=True)
class Gift:
    level: int
    name: Words
    effect: Text
    target: str = ""
    amount: int = 0
    ours: bool = False


def gifts_of(campaign: Campaign, calling: Calling) -> list[Gift]:
    """All that the class will ever have, in order."""
    knacks = map(_knack, Knack if calling is Calling.THIEF else ())
    return sorted((*knacks, *_from_the_table(campaign, calling)), key=lambda gift: gift.level)


def modifying(target: str, amount: int) -> Text:
    for each in MODIFIER_TARGETS:
        if each.value == target:
            return Text("cards.modifier", what=each.label, n=amount)
    return Text("donjon.no-effect")


def _knack(knack: Knack) -> Gift:
    effect = Text(f"donjon.gift.thief.{knack}.effect")
    if knack is Knack.ROGUE_SPEED:
        return Gift(knack, knack.label, effect, "movement", ROGUE_SQUARES)
    return Gift(knack, knack.label, effect)


def _from_the_table(campaign: Campaign, calling: Calling) -> Iterator[Gift]:
    for row in GIFTS.rows_with(campaign, **{"class": calling}):
        target, amount = str(row.cells["target"]), row.number("amount")
        effect, ours = modifying(target, amount), GIFTS.is_ours(campaign, row)
        yield Gift(row.number("level"), row.words("name"), effect, target, amount, ours)
