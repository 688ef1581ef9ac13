"""What the journal says of new heroes and of reputations."""

from app.games.aqua_somnia.sheet import Reputation
from app.rules.narration import note
from app.world.line import Line
from app.world.text import Name, Text, Words

RULE = "aqua-somnia.reputation"
HERO_ICON, KIT_ICON = "user", "star"


def plays(seat: str, name: Name) -> Line:
    return note("seat.plays", "", "user", seat=seat, name=name)


def pack_opened(name: Name, things: tuple[Words, ...]) -> Line:
    return note(
        "aqua-somnia.pack.opened", "aqua-somnia.starter-pack", "pouch", name=name, things=things
    )


def reputation_proposed(seat: str, name: Name, reputation: Reputation) -> Line:
    words = in_words(reputation)
    return note("aqua-somnia.reputation.proposed", RULE, "crown", seat=seat, name=name, words=words)


def reputation_set(name: Name, reputation: Reputation) -> Line:
    return note("aqua-somnia.reputation.set", RULE, "crown", name=name, words=in_words(reputation))


def group_reputation_set(reputation: Reputation) -> Line:
    return note("aqua-somnia.reputation.group-set", RULE, "crown", words=in_words(reputation))


def reputation_declined(name: Name) -> Line:
    return note("aqua-somnia.reputation.declined", RULE, "crown", name=name)


def in_words(reputation: Reputation) -> Words:
    nickname = reputation.nickname and Text("aqua-somnia.quoted", text=reputation.nickname)
    words = reputation.word or Text("aqua-somnia.reputation.neutral")
    for more in filter(None, (nickname, reputation.title, *reputation.circles)):
        words = Text("aqua-somnia.reputation.also", words=words, more=more)
    return words
