"""What the journal says of a fight, and what it asks the GM."""

from collections.abc import Iterator

from app.games.escarmouche.combat.turn import PHASES, Technique
from app.rules.narration import note, title
from app.rules.shared.sight import is_unseen
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.line import GM, Line, Style
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

ROUND, MOVEMENT = "escarmouche.round", "escarmouche.movement"

# The terms of a roll.

AGILITY = Text("escarmouche.field.agility")
FORCE = Text("escarmouche.field.force")
ATTACK = Text("escarmouche.field.attack")
DEFENCE = Text("escarmouche.field.defence")
SKILL = Text("escarmouche.term.skill")
UNARMED = Text("escarmouche.term.unarmed")
BARE_HANDS = Text("escarmouche.hands")
BACK_TO_BACK = Text("escarmouche.do.back-to-back")


# Rounds.


def phase_label(phase: str) -> Text:
    return Text(f"escarmouche.phase.{phase}")


def phase_hint(turn: str) -> Text:
    return Text(f"escarmouche.phase.{turn if turn in PHASES else 'act'}.hint")


def order_rolled(campaign: Campaign, rolls: list[tuple[Character, int]]) -> Iterator[Line]:
    """Those out of sight get a line of their own, or players would read "someone" in the list."""
    seen: list[Text] = []
    unseen: list[Text] = []
    for fighter, face in rolls:
        entries = unseen if is_unseen(campaign, fighter) else seen
        entries.append(Text("escarmouche.order.entry", name=fighter.named, n=face))
    for entries, icon, audience in ((seen, "die", None), (unseen, "hidden", (GM,))):
        if entries:
            told = Text("escarmouche.order.rolled", order=tuple(entries))
            yield Line(told, rule=ROUND, icon=icon, audience=audience)


def reordered(fighter: Name) -> Line:
    return note("escarmouche.reordered", ROUND, "swap", name=fighter)


def holds(fighter: Name) -> Line:
    return note("escarmouche.held", ROUND, "boot", name=fighter)


# Moves.


def in_metres(length: float) -> Text:
    whole, tenths = divmod(round(length * 10), 10)
    if tenths:
        return Text("escarmouche.metres.tenths", whole=whole, tenths=tenths)
    return Text("escarmouche.metres", n=whole)


def moves(mover: Name, metres: float) -> Line:
    told = Text("escarmouche.moved", name=mover, length=in_metres(metres))
    return Line(told, rule=MOVEMENT, icon="boot")


def adversaries_close_in() -> Line:
    return note("escarmouche.closing-in", MOVEMENT, "arrow")


# Attacks.


def attacks(attacker: Name, defender: Name, rule: str) -> Line:
    return title("escarmouche.attacks", rule, "cross", name=attacker, target=defender)


def hit_or_miss(defender: Name, difference: int) -> Line:
    key = "escarmouche.hit" if difference > 0 else "escarmouche.miss"
    told = Text(key, name=defender, n=difference)
    return Line(told, Style.VERDICT, rule="escarmouche.attack", margin=difference)


def attacker_charges(attacker: Name) -> Line:
    return _reminder(Text("escarmouche.note.charging", name=attacker), Technique.CHARGE)


def defender_charges(defender: Name) -> Line:
    return _reminder(Text("escarmouche.note.exposed", name=defender), Technique.CHARGE)


def defender_is_in_cover(defender: Name) -> Line:
    return _reminder(Text("escarmouche.note.covered", name=defender), Technique.COVER)


def defender_is_back_to_back(defender: Name) -> Line:
    return _reminder(Text("escarmouche.note.backed", name=defender), Technique.BACK_TO_BACK)


def _reminder(told: Text, technique: Technique) -> Line:
    return Line(told, rule=technique.rule, icon="star")


# Techniques.

ICONS = {Technique.CHARGE: "bolt", Technique.COVER: "shield", Technique.BACK_TO_BACK: "user"}


def declares(fighter: Name, technique: Technique, cover: int) -> Line:
    told = Text(f"escarmouche.declared.{technique}", name=fighter, n=cover)
    return Line(told, rule=technique.rule, icon=ICONS[technique])


def renounces(fighter: Name) -> Line:
    return note("escarmouche.renounced", ROUND, "undo", name=fighter)


def clutter_question(fighter: Name) -> Prompt:
    options = tuple(Option(str(dice), Text(f"escarmouche.clutter.{dice}")) for dice in (0, 1, 2))
    return Prompt("", Text("escarmouche.clutter.ask", name=fighter), options, Technique.COVER.rule)


def finds_no_cover(fighter: Name) -> Line:
    return Line(Text("escarmouche.clutter.none", name=fighter), rule=Technique.COVER.rule)
