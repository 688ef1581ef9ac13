"""The words for forbidden cards, for followers, and for the credit to our tables."""

from app.rules.cards.moving import tell
from app.rules.draft import Draft
from app.world.cards.card import Card
from app.world.line import Line
from app.world.text import Name, Text, Words

WRONG_CLASS = Text("donjon.barred.class")


def too_weak(force_needed: int) -> Text:
    return Text("donjon.barred.force", n=force_needed)


def beyond_memory(places: int, left: int) -> Text:
    is_spent = places and not left
    return Text("donjon.barred.spent" if is_spent else "donjon.barred.memory", n=places)


def tell_permission(draft: Draft, hero: Name, card: Card, allowed: bool) -> None:
    key = "donjon.allowed" if allowed else "donjon.disallowed"
    tell(draft, key, card, rule="donjon.classes", name=hero)


def follows(follower: Name, leader: Name) -> Line:
    text = Text("donjon.follows", name=follower, leader=leader)
    return Line(text, rule="donjon.bonuses", icon="user")


def follows_nobody(follower: Name) -> Line:
    return Line(Text("donjon.unfollows", name=follower), rule="donjon.bonuses", icon="user")


def credit(tables: tuple[Words, ...]) -> Text:
    return Text("donjon.ours", tables=tables)


def credit_line(credit: Text) -> Line:
    return Line(credit, rule="donjon.bonuses", icon="book")
