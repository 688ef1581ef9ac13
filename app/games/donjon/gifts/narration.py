"""The words for the thief's gifts."""

from app.games.donjon.gifts.thief import ThiefGift
from app.world.line import Line
from app.world.text import Name, Text


def gift_name(gift: ThiefGift) -> Text:
    return Text(f"donjon.gift.thief.{gift.value}")


def gift_effect(gift: ThiefGift) -> Text:
    return Text(f"donjon.gift.thief.{gift.value}.effect")


def tumbled(thief: Name) -> Line:
    text = Text("donjon.tumbled", name=thief, gift=gift_name(ThiefGift.TUMBLE))
    return Line(text, rule="donjon.gifts", icon="dodge")
