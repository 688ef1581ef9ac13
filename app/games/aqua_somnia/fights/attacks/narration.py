"""What the journal says of attacks, and what a defender is asked."""

from app.games.aqua_somnia.narration import verdict
from app.rules.narration import note, title
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

LEVEL = verdict(Text("aqua-somnia.level"), "aqua-somnia.duel")
BOTH_HIT = verdict(Text("aqua-somnia.both-hit"), "aqua-somnia.simultaneous")
EXTRAS_FELLED = Text("aqua-somnia.felled")


def duels(name: Name, target: Name) -> Line:
    return title("aqua-somnia.title.duel", "aqua-somnia.duel", "cross", name=name, target=target)


def attacks_simultaneously(name: Name, target: Name) -> Line:
    return title(
        "aqua-somnia.title.simultaneous",
        "aqua-somnia.simultaneous",
        "cross",
        name=name,
        target=target,
    )


def shoots(name: Name, target: Name | None) -> Line:
    if target is None:
        return title("aqua-somnia.title.shot-at-a-point", "aqua-somnia.ranged", "aim", name=name)
    return title("aqua-somnia.title.shot", "aqua-somnia.ranged", "aim", name=name, target=target)


def strikes_again(name: Name, target: Name) -> Line:
    return title(
        "aqua-somnia.title.opportunity", "aqua-somnia.opportunity", "bolt", name=name, target=target
    )


def handles_weapon(name: Name) -> Line:
    return note("aqua-somnia.handling", "aqua-somnia.weapons", "grip", name=name)


def mishap(name: Name) -> Line:
    return note("aqua-somnia.mishap", "aqua-somnia.weapons", "broken", name=name)


def outclasses(elite: Name) -> Line:
    return note("aqua-somnia.outclasses", "aqua-somnia.elite", "crown", name=elite)


def ignores(elite: Name) -> Line:
    return note("aqua-somnia.ignores", "aqua-somnia.elite", "crown", name=elite)


def hits(winner: Name, loser: Name, rule: str) -> Line:
    return verdict(Text("aqua-somnia.hits", name=winner, target=loser), rule)


def parries(name: Name) -> Line:
    return verdict(Text("aqua-somnia.parries", name=name), "aqua-somnia.outnumbered")


def is_hit(key: str, name: Name) -> Line:
    return verdict(
        Text("aqua-somnia.is-hit", name=name), "aqua-somnia.ranged", slot=f"{key}.verdict"
    )


def ask_riposte(defender: Name, attacker: Name) -> Prompt:
    parry = Option(
        "parry",
        Text("aqua-somnia.riposte.parry"),
        Text("aqua-somnia.riposte.parry.then"),
        icon="shield",
    )
    wound = Option(
        "wound",
        Text("aqua-somnia.riposte.wound", name=attacker),
        Text("aqua-somnia.riposte.wound.then"),
        icon="cross",
    )
    question = Text("aqua-somnia.riposte.ask", name=attacker)
    return Prompt(
        defender.character, question, (parry, wound), "aqua-somnia.outnumbered", minor=True
    )


def ask_simultaneous(defender: Name, attacker: Name) -> Prompt:
    match = Option(
        "match",
        Text("aqua-somnia.all-out.match"),
        Text("aqua-somnia.all-out.match.then"),
        icon="cross",
    )
    hold = Option(
        "hold",
        Text("aqua-somnia.all-out.hold"),
        Text("aqua-somnia.all-out.hold.then"),
        icon="shield",
    )
    question = Text("aqua-somnia.all-out.ask", name=attacker)
    return Prompt(
        defender.character, question, (match, hold), "aqua-somnia.simultaneous", minor=True
    )
