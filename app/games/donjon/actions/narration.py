"""What the journal says of checks and spells."""

from app.rules.narration import title
from app.world.line import Line, Style
from app.world.text import Name, Term, Text, figures, total

BONUS = Text("donjon.term.bonus")
STRICTLY_UNDER = Text("donjon.term.strictly")


def check_summary(d6: int, characteristic: Text) -> Text:
    return Text("donjon.check.summary", n=d6, what=characteristic)


def check_begins(name: Name, d6: int, characteristic: Text) -> Line:
    return title("donjon.title.check", "donjon.check", "die", name=name, n=d6, what=characteristic)


def check_result(name: Name, ceiling: tuple[Term, ...], margin: int) -> Line:
    key = "donjon.check.win" if margin >= 0 else "donjon.check.lose"
    return _result(key, name, ceiling, margin)


def resistance_result(name: Name, ceiling: tuple[Term, ...], margin: int) -> Line:
    key = "donjon.resist.win" if margin >= 0 else "donjon.resist.lose"
    return _result(key, name, ceiling, margin)


def _result(key: str, name: Name, ceiling: tuple[Term, ...], margin: int) -> Line:
    working = figures(Text("donjon.at-most", n=total(ceiling), terms=ceiling), [name])
    shown = None if name.veiled else margin
    return Line(Text(key, name=name), Style.VERDICT, working, "donjon.check", margin=shown)


def spell_cast(caster: Name, spell: str, target: Name) -> Line:
    return title("donjon.title.cast", "donjon.spell", "wand", name=caster, spell=spell, on=target)


def area_spell_cast(caster: Name, spell: str) -> Line:
    return title("donjon.title.cast.area", "donjon.spell", "wand", name=caster, spell=spell)


def damage_halved(name: Name | None) -> Line:
    """It names the target where there may be several."""
    text = Text("donjon.resist.halved.for", name=name) if name else Text("donjon.resist.halved")
    return Line(text, icon="shield")
