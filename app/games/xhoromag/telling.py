"""What the journal says of an assault."""

from collections.abc import Iterator

from app.games.xhoromag.melee import Fighter, Melee, blows
from app.world.line import Line, Style
from app.world.text import Term, Text, figures

RULE = "xhoromag.assault"


def arithmetic(melee: Melee, text: Text) -> Text:
    return figures(text, (enemy.name for enemy in melee.enemies))


def advantage(melee: Melee) -> Line:
    own, theirs = melee.heroine.skill(), melee.skill_of(melee.facing)
    text = Text("xhoromag.advantage.sum", n=melee.advantage, own=own, theirs=theirs)
    rule = "xhoromag.several-enemies" if melee.enemies[1:] else "xhoromag.gear"
    return Line(arithmetic(melee, text), rule=rule, icon="cross")


def source(melee: Melee) -> Line:
    return Line(melee.table.cited, rule="xhoromag.damage-table", icon="book")


def blow(melee: Melee, number: int) -> Text:
    cell = melee.cell(number)
    if not cell:
        return Text("xhoromag.blow.none")
    victim, damage = melee.enemy if cell > 0 else melee.heroine, _damage(melee, cell)
    return Text("xhoromag.blow" if damage else "xhoromag.blow.stopped", name=victim.name, n=damage)


def verdict(melee: Melee, number: int) -> Line:
    cell = melee.cell(number)
    striker, victim = (melee.heroine, melee.enemy) if cell > 0 else (melee.enemy, melee.heroine)
    terms = (
        Term(Text("xhoromag.term.cell"), abs(cell)),
        Term(Text("xhoromag.field.damage"), striker.damage),
        Term(Text("xhoromag.field.protection"), -victim.protection),
    )
    working = Text("plain", text=tuple(term for term in terms if term.amount))
    detail = arithmetic(melee, working) if cell else None
    return Line(blow(melee, number), Style.VERDICT, detail, RULE)


def in_brief(melee: Melee, number: int) -> Line:
    """One assault of many."""
    cell = Text("xhoromag.brief.cell", number=number, advantage=melee.advantage)
    text = Text(
        "xhoromag.brief", n=melee.fought + 1, cell=arithmetic(melee, cell), blow=blow(melee, number)
    )
    return Line(text, rule=RULE, icon="sabre" if melee.cell(number) > 0 else "drop")


def aftermath(before: Melee, after: Melee) -> Iterator[Line]:
    if drained := before.heroine.psychic:
        text = Text("xhoromag.drained", name=before.enemy.name, n=drained)
        yield Line(text, rule="xhoromag.psychic", icon="eye")
    yield from toll(before.enemy, after.enemies[before.facing])
    yield from toll(before.heroine, after.heroine)


def toll(before: Fighter, after: Fighter) -> Iterator[Line]:
    if not after.endurance:
        yield Line(Text("xhoromag.dies", name=after.name), rule=RULE, icon="skull")
        return
    if lost := after.wounds - before.wounds:
        text = Text("xhoromag.gravely-wounded", name=after.name, n=lost)
        yield Line(text, rule="xhoromag.grave-wound", icon="drop")
    if after.is_weak != before.is_weak:
        key = "xhoromag.weakens" if after.is_weak else "xhoromag.rallies"
        yield Line(Text(key, name=after.name), rule="xhoromag.grave-weakness", icon="heart")


def ending(melee: Melee) -> Text:
    return Text(f"xhoromag.ending.{melee.outcome or 'open'}", n=melee.fought)


def _damage(melee: Melee, cell: int) -> int:
    return sum(blows(cell, melee.heroine, melee.enemy))
