"""What the journal says of an attack, and the labels of its terms."""

from app.games.donjon.combat.blow import AttackResult, Blow
from app.games.donjon.tables.criticals import CriticalEffect
from app.rules.narration import title
from app.world.line import Line, Style
from app.world.text import Term, Text, figures, total

ARMOUR_CLASS = Text("donjon.term.armour")
BONUS = Text("donjon.term.bonus")
LEVEL = Text("donjon.term.level")
NO_ARMOUR = Text("donjon.term.unarmoured")
FIST = Text("donjon.fist")
UNNAMED_WEAPON = Text("donjon.do.attack")


def attack_begins(blow: Blow) -> Line:
    key = "donjon.title.attack.plain" if blow.weapon == UNNAMED_WEAPON else "donjon.title.attack"
    return title(
        key, "donjon.to-hit", "cross", name=blow.attacker, target=blow.target, weapon=blow.weapon
    )


def attack_result(blow: Blow, result: AttackResult, needed: tuple[Term, ...], margin: int) -> Line:
    both = blow.attacker, blow.target
    working = figures(Text("donjon.needed", n=total(needed), terms=needed), both)
    shown = None if result.is_critical or any(name.veiled for name in both) else margin
    text = Text(f"donjon.attack.{result}")
    return Line(text, Style.VERDICT, working, "donjon.armour-class", margin=shown)


def critical_effect(effect: CriticalEffect, amount: int) -> Text:
    return Text(f"donjon.setback.{effect}.of", n=amount)
