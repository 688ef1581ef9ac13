"""What the journal says of a new character."""

from app.rules.cards.moving import tell
from app.rules.draft import Draft
from app.world.cards.card import Card
from app.world.character import Character
from app.world.line import GM, Line
from app.world.text import Text, Words


def takes_profile(one: Character, profile: Words, source: Text) -> Line:
    told = Text("escarmouche.started", name=one.named, profile=profile, source=source)
    audience = None if one.is_hero else (GM,)
    return Line(told, rule="escarmouche.sheet", icon="quill", audience=audience)


def tell_purchase(draft: Draft, buyer: Character, card: Card, price: Text) -> None:
    tell(draft, "card.bought", card, rule="escarmouche.money", name=buyer.named, price=price)
