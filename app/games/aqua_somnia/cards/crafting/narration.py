"""What the journal says of making things, and what the GM is asked."""

from collections.abc import Iterable

from app.games.aqua_somnia.cards.qualities_and_prices import COMMUN, INHABITUEL, RARE
from app.games.aqua_somnia.dice import Grade
from app.games.aqua_somnia.terms import CardKind, Quality
from app.rules.cards.moving import tell
from app.rules.draft import Draft
from app.rules.narration import note, title
from app.world.cards.card import Card
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

RULE = "aqua-somnia.craft"
OBJECT_ICON, INVENTION_ICON, SPELL_ICON = "hammer", "bolt", "wand"
UNNAMED_OBJECT = Text("aqua-somnia.cards.trifle")
UNNAMED_IDEA = Text("aqua-somnia.cards.idea")
TOKENS_EARNED = Text("aqua-somnia.cards.renown")
SPOILT = note("aqua-somnia.cards.spoilt", RULE, "broken")
REFUSE = Option("refuse", Text("aqua-somnia.cards.refuse"), icon="close")


def recipe_name(product: str) -> Text:
    return Text("aqua-somnia.ready.recipe", what=product)


def variant_name(product: str) -> Text:
    return Text("aqua-somnia.cards.variant", what=product)


def ingredients(kind: CardKind, count: int, quality: Quality) -> Text:
    return Text(f"aqua-somnia.cards.needs.{kind}", n=count, quality=quality.label)


def tell_learnt(draft: Draft, name: Name, recipe: Card) -> None:
    tell(draft, "aqua-somnia.cards.learnt", recipe, rule=RULE, name=name)


def ask_workshop(name: Name) -> Prompt:
    options = (REFUSE, Option("accept", Text("aqua-somnia.cards.workshop.yes"), icon="hammer"))
    return Prompt("", Text("aqua-somnia.cards.workshop.ask", name=name), options, RULE)


def no_workshop(name: Name) -> Line:
    return note("aqua-somnia.cards.workshop.none", RULE, "close", name=name)


def crafts(name: Name, what: str) -> Line:
    return title("aqua-somnia.cards.crafting", RULE, "hammer", name=name, what=what)


def ask_outcome(name: Name, grade: Grade, outcomes: Iterable[tuple[str, Quality, int]]) -> Prompt:
    def option(id: str, quality: Quality, number: int) -> Option:
        batch = Text("aqua-somnia.cards.batch", n=number, quality=quality.label) if number else None
        return Option(id, Text(f"aqua-somnia.cards.outcome.{id}"), batch)

    question = Text("aqua-somnia.cards.outcome.ask", name=name, grade=grade.label)
    return Prompt("", question, tuple(option(*outcome) for outcome in outcomes), RULE)


def invents(name: Name, what: str) -> Line:
    return title("aqua-somnia.cards.inventing", "aqua-somnia.invent", "bolt", name=name, what=what)


def ask_invention(name: Name, what: str, description: str) -> Prompt:
    grants = (
        Option(each.value, Text("aqua-somnia.cards.idea.grant", quality=each.label), icon="check")
        for each in (RARE, INHABITUEL, COMMUN)
    )
    return Prompt("", _idea(name, what, description), (REFUSE, *grants), "aqua-somnia.invent")


def makes_a_card(name: Name, what: str) -> Line:
    return title(
        "aqua-somnia.cards.printing", "aqua-somnia.card-maker", "cards", name=name, what=what
    )


def invents_a_card(name: Name, what: str) -> Line:
    return title(
        "aqua-somnia.cards.inventing", "aqua-somnia.card-maker", "cards", name=name, what=what
    )


def ask_concept(name: Name, what: str, description: str, most_ingredients: int) -> Prompt:
    counts = range(most_ingredients, 0, -1) if most_ingredients else (0,)
    grants = (
        Option(str(n), Text("aqua-somnia.cards.concept.grant", n=n), icon="check") for n in counts
    )
    return Prompt("", _idea(name, what, description), (REFUSE, *grants), "aqua-somnia.card-maker")


def idea_refused(what: str, rule: str) -> Line:
    return note("aqua-somnia.cards.idea.refused", rule, "close", what=what)


def _idea(name: Name, what: str, description: str) -> Text:
    key = "aqua-somnia.cards.idea.ask" if description else "aqua-somnia.cards.idea.ask.bare"
    return Text(key, name=name, what=what, words=description)
