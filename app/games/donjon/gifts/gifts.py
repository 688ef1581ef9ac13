"""One gift a level. The thief's are in `thief.py`, and ours for the rest in `tables/classes.py`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from app.games.donjon.effects import ModifierTarget, modifier_text
from app.games.donjon.gifts import narration
from app.games.donjon.gifts.thief import ROGUE_SPEED_SQUARES, ThiefGift
from app.games.donjon.sheet import HeroClass
from app.games.donjon.tables.classes import GIFTS, rows_of_class
from app.rules.tables import Row
from app.world.campaign import Campaign
from app.world.text import Text, Words


@dataclass(frozen=True, slots=True)
class Gift:
    level: int
    name: Words
    effect: Text
    target: str = ""
    """What it adds its `amount` to, if it is a modifier."""
    amount: int = 0
    ours: bool = False
    """It is a row of our making, which the GM has not rewritten."""


def gifts_gained(campaign: Campaign, levels: Mapping[HeroClass, int]) -> Iterator[Gift]:
    """« Les dons ». Each level brings the next gift of its class."""
    # Ruling: the first comes at level 1.
    for hero_class, level in levels.items():
        for gift in gifts_of(campaign, hero_class):
            if gift.level <= level:
                yield gift


def gifts_of(campaign: Campaign, hero_class: HeroClass) -> list[Gift]:
    """All that the class will ever have, in order."""
    gifts = [_from_the_book(gift) for gift in ThiefGift] if hero_class is HeroClass.THIEF else []
    gifts += (_from_the_table(campaign, row) for row in rows_of_class(campaign, GIFTS, hero_class))
    return sorted(gifts, key=lambda gift: gift.level)


def _from_the_book(gift: ThiefGift) -> Gift:
    name, effect = narration.gift_name(gift), narration.gift_effect(gift)
    if gift is ThiefGift.ROGUE_SPEED:
        return Gift(gift.value, name, effect, ModifierTarget.MOVEMENT, ROGUE_SPEED_SQUARES)
    return Gift(gift.value, name, effect)


def _from_the_table(campaign: Campaign, row: Row) -> Gift:
    target, amount = str(row.cells["target"]), row.number("amount")
    effect, ours = modifier_text(target, amount), GIFTS.is_ours(campaign, row)
    return Gift(row.number("level"), row.words("name"), effect, target, amount, ours)
