"""What the journal says of a new level."""

from app.games.donjon.gifts.gifts import Gift
from app.games.donjon.sheet import HeroClass
from app.games.donjon.tables.classes import GIFTS
from app.rules.narration import title
from app.world.campaign import Campaign
from app.world.line import Line, Style
from app.world.text import Name, Text

RULE = "donjon.levels"


def level_reached(hero: Name, hero_class: HeroClass, level: int) -> Line:
    return title("donjon.title.level", RULE, "up", name=hero, calling=hero_class.label, n=level)


def level_gains(hit_points: int, cards: int) -> Line:
    return Line(Text("donjon.risen", hp=hit_points, n=cards), rule=RULE, icon="heart")


def gift_gained(campaign: Campaign, gift: Gift) -> Line:
    text = Text("donjon.gifted", gift=gift.name, effect=gift.effect)
    return Line(text, Style.VERDICT, GIFTS.cited(campaign) if gift.ours else None, "donjon.gifts")
