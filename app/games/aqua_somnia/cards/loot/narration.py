"""What the journal says of loot, and what the GM is asked."""

from app.games.aqua_somnia.terms import CardKind, Quality
from app.rules.card_rules import Currency
from app.rules.narration import note, title
from app.world.entity import MAX_COUNT
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt, Share

RULE = "aqua-somnia.loot"
PRICE = Text("aqua-somnia.cards.price")


def captured(name: Name, foe: Name) -> Line:
    return note("aqua-somnia.cards.captured", RULE, "cards", name=name, foe=foe)


def released(name: Name) -> Line:
    return note("aqua-somnia.cards.released", "aqua-somnia.cards", "cards", name=name)


def sells(name: Name, creature: str) -> Line:
    return title("aqua-somnia.cards.selling", RULE, "coin", name=name, card=creature)


def ask_price(creature: str, coin: Currency, rolled: int, unit: int) -> Prompt:
    amount = Share(
        "amount",
        coin.label if unit == 1 else Text("aqua-somnia.cards.thousands"),
        MAX_COUNT,
        rolled,
    )
    options = (
        Option("change", Text("aqua-somnia.cards.price.change"), icon="quill", shares=(amount,)),
        Option(
            "accept", Text("aqua-somnia.cards.price.pay", coins=coin.of(rolled * unit)), icon="coin"
        ),
    )
    return Prompt("", Text("aqua-somnia.cards.price.ask", card=creature), options, RULE)


def paid(name: Name, coins: Text) -> Line:
    return note("money.gained", RULE, "coin", name=name, coins=coins)


def searches(name: Name, creature: str) -> Line:
    return title("aqua-somnia.cards.searching", RULE, "pouch", name=name, card=creature)


def any_object_of(quality: Quality) -> Option:
    return Option(
        quality.value, Text("aqua-somnia.cards.find.any", quality=quality.label), icon="die"
    )


def ask_find(creature: str, finds: tuple[Option, ...]) -> Prompt:
    return Prompt("", Text("aqua-somnia.cards.find.ask", card=creature), finds, RULE)


def ingredient(kind: CardKind, source: str) -> tuple[Text, str]:
    """The name and the icon of its card."""
    icon = "fish" if kind is CardKind.COOKING else "leaf"
    return Text(f"aqua-somnia.cards.rendered.{kind}", card=source), icon
