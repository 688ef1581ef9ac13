"""What the journal says of the rolls, and what they ask."""

from collections.abc import Iterable
from dataclasses import replace

from app.dice.die import Die
from app.games.aqua_somnia.dice import D6, Colour, Grade
from app.games.aqua_somnia.narration import verdict
from app.games.aqua_somnia.terms import Deck
from app.rules.narration import note, title
from app.rules.proposal import Choice
from app.world.cards.card import Design
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Percent, Text, Words, figures
from app.world.waiting.question import Cost, Option, Prompt

AGAINST = "aqua-somnia.against"
CHAOS = title("aqua-somnia.do.chaos", "aqua-somnia.chaos", "die")
UNNAMED_WEAKNESS = Text("aqua-somnia.field.weakness")
WEAKNESS_CALLED = Text("aqua-somnia.do.weakness")
ASK_EVENT = Prompt(
    "",
    Text("aqua-somnia.event.offer"),
    (
        Option("draw", Text("aqua-somnia.event.draw"), icon="cards"),
        Option("accept", Text("aqua-somnia.event.spare"), icon="check"),
    ),
    "aqua-somnia.action",
)
_KEEP = Option("accept", Text("aqua-somnia.reroll.keep"), icon="check")


# Dice.
def thrown(key: str, name: Name, trait: Words, die: Colour, face: Text, roll: Roll) -> Line:
    what = Text("aqua-somnia.with", what=trait, die=die.label)
    text = figures(
        Text("aqua-somnia.thrown", name=name, face=face),
        [name],
        Text("aqua-somnia.thrown-unseen", name=name),
    )
    return Line(text, Style.ROLL, figures(what, [name]), "aqua-somnia.dice", roll=roll, slot=key)


def number(what: Text, face: int) -> Text:
    return Text("aqua-somnia.plain-roll", what=what, n=face)


def number_rolled(key: str, text: Text, shown: Shown, face: int, rule: str) -> Line:
    return Line(text, Style.ROLL, rule=rule, roll=Roll((shown,), total=face), slot=f"{key}.die")


def luck(face: int) -> Line:
    return _chaos_rolled(Text("aqua-somnia.chaos.luck"), D6, face)


def ill_luck(face: int) -> Line:
    return _chaos_rolled(Text("aqua-somnia.chaos.ill-luck"), D6, face)


def picked(name: Name, die: Die[int], face: int) -> Line:
    return _chaos_rolled(Text("aqua-somnia.chaos.picked", name=name), die, face)


def _chaos_rolled(text: Text, die: Die[int], face: int) -> Line:
    return Line(text, Style.ROLL, roll=Roll((Shown(die.name, face),), total=face))


# Actions.
DIFFICULTIES = (
    *(Choice(grade.id, grade.label) for grade in Grade if grade > Grade.NUL),
    *(Choice(die, Text(f"aqua-somnia.difficulty.{die}")) for die in ("green", "violet")),
)


def action_called(what: str, difficulty: str) -> Text:
    level = next(each.label for each in DIFFICULTIES if each.value == difficulty)
    return Text("aqua-somnia.called", what=what or Text("aqua-somnia.do.action"), level=level)


def acts(name: Name, what: Words) -> Line:
    return title("aqua-somnia.title.action", "aqua-somnia.action", "die", name=name, what=what)


def difficulty_rolled(die: Colour, grade: Grade, shown: Shown) -> Line:
    text = Text("aqua-somnia.difficulty.rolled", face=grade.label, die=die.label)
    return Line(text, Style.ROLL, rule="aqua-somnia.action", roll=Roll((shown,)))


def judged(key: str, name: Name, grade: Grade, needed: Grade, rule: str) -> Line:
    text = Text("aqua-somnia.succeeds" if grade >= needed else "aqua-somnia.fails", name=name)
    against = Text(AGAINST, face=grade.label, needed=needed.label)
    return verdict(text, rule, against, f"{key}.verdict")


def card_drawn(deck: Deck, card: Design, rule: str) -> Line:
    return note(
        "aqua-somnia.turned-up",
        rule,
        "cards",
        deck=deck.label,
        card=card.name,
        text=card.description,
    )


def opposes(name: Name, target: Name) -> Line:
    return title(
        "aqua-somnia.title.opposed", "aqua-somnia.opposed", "die", name=name, target=target
    )


def prevails(winner: Name, loser: Name) -> Line:
    return verdict(
        Text("aqua-somnia.prevails", name=winner, rival=loser),
        "aqua-somnia.opposed",
        slot="opposed.verdict",
    )


def faces_weakness(name: Name, weakness: Words) -> Line:
    return title(
        "aqua-somnia.title.weakness", "aqua-somnia.weakness", "flame", name=name, what=weakness
    )


# Rerolls.
def shortfall(wording: str, face: Text, needed: Text, rivals: tuple[Name, ...]) -> Text:
    return figures(
        Text(wording, face=face, needed=needed),
        rivals,
        Text("aqua-somnia.against.veiled", face=face),
    )


def prospect(chance: float, face: Text | int) -> Text:
    return Text("aqua-somnia.reroll.hope", odds=Percent(chance), face=face)


def reroll_for_a_token(cost: Cost) -> Option:
    return Option("reroll.token", Text("aqua-somnia.reroll.token"), costs=(cost,), icon="star")


def reroll_for_a_pv(cost: Cost) -> Option:
    return Option("reroll.pv", Text("aqua-somnia.reroll.pv"), costs=(cost,), icon="drop")


def reroll_by_a_priest(priest: Name, cost: Cost) -> Option:
    label = Text("aqua-somnia.reroll.priest", name=priest)
    return Option(f"reroll.{priest.character}", label, costs=(cost,), icon="heart")


def ask_reroll(name: Name, shortfall: Text, options: Iterable[Option], minor: bool) -> Prompt:
    return Prompt(name.character, shortfall, (*options, _KEEP), "aqua-somnia.reroll", minor)


def ask_to_pay(payer: str, name: Name, reroll: Option) -> Prompt:
    pay = replace(reroll, id="pay", label=Text("aqua-somnia.reroll.pay"))
    refuse = Option("refuse", Text("aqua-somnia.reroll.refuse"), icon="close")
    return Prompt(
        payer, Text("aqua-somnia.reroll.asked", name=name), (pay, refuse), "aqua-somnia.reroll"
    )
