"""What the journal says of summoners, and what the GM is asked."""

from app.games.aqua_somnia.narration import secret_note
from app.rules.narration import note, title
from app.world.character import Character
from app.world.line import Line
from app.world.text import Name, Text, figures
from app.world.waiting.question import Option, Prompt

RULE = "aqua-somnia.summoner"
CREATURE_TRAIT = Text("aqua-somnia.creature.trait")
_REVOLT_ICONS = {"turns": "flame", "leaves": "fog", "disobeys": "close"}
"""From the worst to the mildest."""


def pact_signed(summoner: Character, creature: str) -> Line:
    line = note if summoner.is_hero else secret_note
    return line("aqua-somnia.pact.signed", RULE, "quill", name=summoner.named, creature=creature)


def summons(name: Name, creature: str, pv: int) -> Line:
    price = figures(Text("aqua-somnia.summon.price", n=pv), [name])
    return title("aqua-somnia.title.summon", RULE, "drop", name=name, what=creature, price=price)


def appears(creature: Name) -> Line:
    return note("aqua-somnia.creature.appears", RULE, "bolt", name=creature)


def goes_home(creature: Name) -> Line:
    return note("aqua-somnia.creature.gone", RULE, "fog", name=creature)


def orders(name: Name, creature: Name) -> Line:
    return title("aqua-somnia.title.order", RULE, "bolt", name=name, target=creature)


def dismisses(name: Name, creature: Name) -> Line:
    return title("aqua-somnia.title.dismiss", RULE, "bolt", name=name, target=creature)


def is_doubted(name: Name, creatures: tuple[Name, ...]) -> Line:
    return title("aqua-somnia.title.hold-sway", RULE, "flame", name=name, names=creatures)


def ask_revolt(creature: Name) -> Prompt:
    options = tuple(
        Option(way, Text(f"aqua-somnia.revolt.{way}", name=creature), icon=icon)
        for way, icon in _REVOLT_ICONS.items()
    )
    return Prompt("", Text("aqua-somnia.revolt.ask", name=creature), options, RULE)


def revolts(creature: Name, way: str) -> Line:
    return note(f"aqua-somnia.revolt.{way}", RULE, _REVOLT_ICONS[way], name=creature)
