"""What the journal says of spells and whistles."""

from app.games.aqua_somnia.terms import Spell
from app.rules.narration import note
from app.world.line import Line
from app.world.text import Name, Text, Words

RULE = "aqua-somnia.spell-cards"
SILENCE = Text("aqua-somnia.cards.silence")


def holder_enlarged(name: Name, slots: int) -> Line:
    return note("aqua-somnia.cards.enlarged", "aqua-somnia.holder", "cards", name=name, n=slots)


def cards_seen(name: Name, cards: tuple[Words, ...]) -> Line:
    key = "aqua-somnia.cards.seen" if cards else "aqua-somnia.cards.seen.nothing"
    return note(key, RULE, "eye", name=name, cards=cards)


def line_opened(spell: Spell, name: Name, subject: Name | str) -> Line:
    return note(f"aqua-somnia.cards.opened.{spell}", RULE, "feather", name=name, subject=subject)


def informed(subject: Name | str, words: Words) -> Line:
    return note("aqua-somnia.cards.informed", RULE, "book", subject=subject, words=words)


def detail(what: Text, fact: Words | tuple[Text, ...]) -> Text:
    return Text(
        "aqua-somnia.cards.detail", what=what, fact=fact or Text("aqua-somnia.cards.detail.none")
    )


def spoken(name: Name | str, words: Words) -> Line:
    return note("aqua-somnia.cards.spoken", RULE, "feather", name=name, words=words)


def whistled(name: Name, animal: Name) -> Line:
    return note(
        "aqua-somnia.cards.whistled", "aqua-somnia.whistle", "paw", name=name, animal=animal
    )


def sent_home(name: Name, animal: Name) -> Line:
    return note(
        "aqua-somnia.cards.sent-home", "aqua-somnia.whistle", "paw", name=name, animal=animal
    )
