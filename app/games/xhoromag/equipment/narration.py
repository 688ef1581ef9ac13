"""What the pockets and the bags are called, and what the journal says of items."""

from app.games.xhoromag.card_traits import Gear
from app.rules.cards.moving import tell
from app.rules.draft import Draft
from app.world.cards.card import Card
from app.world.text import Name, Text

RULE = "xhoromag.volume"
POCKETS = Text("xhoromag.place.hand")
NO_BAG = Text("xhoromag.no-bag")
ICONS: dict[str, str] = {
    Gear.WEAPON: "sabre",
    Gear.ARMOUR: "shield",
    Gear.BAG: "pouch",
    Gear.ITEM: "gem",
}


def bag_label(name: str, nth: int) -> Text:
    return Text("plain", text=name if nth == 1 else f"{name} {nth}")


def tell_found(draft: Draft, finder: Name, card: Card) -> None:
    tell(draft, "card.received", card, rule=RULE, name=finder)


def tell_packed(draft: Draft, packer: Name, card: Card, bag: Text) -> None:
    tell(draft, "card.put", card, rule=RULE, name=packer, place=bag)


def tell_gone_with_bag(draft: Draft, before: Card, after: Card) -> None:
    tell(draft, "xhoromag.gone-with-bag", before, after, rule=RULE)
