"""What the journal says of an assault."""

from collections.abc import Iterator

from app.games.xhoromag import terms
from app.games.xhoromag.combat.grave_wounds import is_gravely_weak
from app.games.xhoromag.combat.melee import AssaultResult, Blow, Fighter, Melee
from app.rules.narration import note, title
from app.world.line import Line, Style
from app.world.text import Term, Text, figures, total

RULE = "xhoromag.assault"


def assault_begins(melee: Melee) -> Line:
    return title("xhoromag.assault", RULE, "", n=melee.fought + 1, name=melee.enemy.name)


def advantage(melee: Melee, own: tuple[Term, ...], theirs: tuple[Term, ...]) -> Line:
    told = Text("xhoromag.advantage.sum", n=total(own) - total(theirs), own=own, theirs=theirs)
    rule = "xhoromag.several-enemies" if len(melee.enemies) > 1 else "xhoromag.gear"
    return Line(_arithmetic(melee, told), rule=rule, icon="cross")


def table_cited(melee: Melee) -> Line:
    return Line(melee.table.cited, rule="xhoromag.damage-table", icon="book")


def blow(result: AssaultResult) -> Line:
    detail = None
    if result.blow:
        working = terms.unless_zero(
            Term(terms.CELL, abs(result.cell)),
            Term(terms.DAMAGE, result.blow.striker.damage),
            Term(terms.PROTECTION, -result.blow.victim.protection),
        )
        detail = _arithmetic(result.before, Text("plain", text=working))
    return Line(_who_is_hit(result.blow), Style.VERDICT, detail, RULE)


def aftermath(result: AssaultResult) -> Iterator[Line]:
    before, after = result.before, result.after
    if before.heroine.psychic:
        told = Text("xhoromag.drained", name=before.enemy.name, n=before.heroine.psychic)
        yield Line(told, rule="xhoromag.psychic", icon="eye")
    yield from change_of_state(before.enemy, after.enemies[before.facing])
    yield from change_of_state(before.heroine, after.heroine)


def change_of_state(before: Fighter, after: Fighter) -> Iterator[Line]:
    """Death, a grave wound, or the start or the end of grave weakness."""
    if not after.endurance:
        yield note("xhoromag.dies", RULE, "skull", name=after.name)
        return
    if lost := after.wounds - before.wounds:
        told = Text("xhoromag.gravely-wounded", name=after.name, n=lost)
        yield Line(told, rule="xhoromag.grave-wound", icon="drop")
    is_weak = is_gravely_weak(after.endurance)
    if is_weak != is_gravely_weak(before.endurance):
        key = "xhoromag.weakens" if is_weak else "xhoromag.rallies"
        yield note(key, "xhoromag.grave-weakness", "heart", name=after.name)


def ending(melee: Melee) -> Text:
    return Text(f"xhoromag.ending.{melee.outcome or 'open'}", n=melee.fought)


def fight_ends(melee: Melee) -> Line:
    return Line(ending(melee), icon="flag")


# A fight to the end.


def fights_on() -> Line:
    return Line(Text("xhoromag.fight-on"), Style.TITLE)


def in_brief(result: AssaultResult) -> Line:
    """One assault of many."""
    cell = Text("xhoromag.brief.cell", number=result.number, advantage=result.advantage)
    told = Text(
        "xhoromag.brief",
        n=result.after.fought,
        cell=_arithmetic(result.before, cell),
        blow=_who_is_hit(result.blow),
    )
    return Line(told, rule=RULE, icon="sabre" if result.cell > 0 else "drop")


def fought_on(melee: Melee) -> Line:
    left = Text("xhoromag.left", name=melee.heroine.name, n=melee.heroine.endurance)
    return Line(ending(melee), Style.VERDICT, left, RULE)


def _who_is_hit(blow: Blow | None) -> Text:
    if blow is None:
        return Text("xhoromag.blow.none")
    key = "xhoromag.blow" if blow.damage else "xhoromag.blow.stopped"
    return Text(key, name=blow.victim.name, n=blow.damage)


def _arithmetic(melee: Melee, told: Text) -> Text:
    return figures(told, (enemy.name for enemy in melee.enemies))
