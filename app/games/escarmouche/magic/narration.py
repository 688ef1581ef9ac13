"""What the journal says of a spell."""

from app.games.escarmouche.magic.magic_points import SPELL_COST
from app.games.escarmouche.sheet import Level
from app.world.line import Line, Style
from app.world.text import Name, Text

RULE = "escarmouche.magic"


def cost_of(level: Level) -> Text:
    return Text("escarmouche.spell.price", level=level.label, n=SPELL_COST[level])


def casts_on_area(caster: Name, level: Level) -> Line:
    told = Text("escarmouche.casts.area", name=caster)
    return Line(told, Style.TITLE, cost_of(level), RULE, "wand")


def casts(caster: Name, target: Name, level: Level) -> Line:
    key = "escarmouche.casts.self" if caster == target else "escarmouche.casts"
    return Line(Text(key, name=caster, target=target), Style.TITLE, cost_of(level), RULE, "wand")


def resists(target: Name, spell: str) -> Line:
    told = Text("escarmouche.resists", name=target, spell=spell)
    return Line(told, Style.VERDICT, rule="escarmouche.resist-magic")


def spell_works(damage: int) -> Line:
    told = Text("escarmouche.spell.hurts" if damage else "escarmouche.spell.works", n=damage)
    return Line(told, Style.VERDICT, rule=RULE)
