"""What the journal says of the limit on cards."""

from app.games.donjon.dice import Thrown, rolled_for
from app.rules.cards.moving import tell
from app.rules.draft import Draft
from app.world.cards.card import Card
from app.world.line import Line
from app.world.text import Name, Text

RULE = "donjon.encumbrance"
LOAD = Text("donjon.load")


def limit_rolled(thrown: Thrown) -> Line:
    return rolled_for(Text("donjon.roll.cards"), thrown, RULE)


def tell_card_dealt(draft: Draft, hero: Name, card: Card) -> None:
    tell(draft, "card.received", card, rule=RULE, name=hero)


def tell_card_lost(draft: Draft, hero: Name, card: Card, discarded: Card) -> None:
    tell(draft, "donjon.shed", card, discarded, rule=RULE, name=hero)
