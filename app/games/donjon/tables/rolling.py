"""Rolling on a table. A rule throws the die, and the row is read when the rule has ended."""

from dataclasses import dataclass

from app.games.donjon.dice import Thrown, dice, throw
from app.games.donjon.tables.fights import STRAY_DICE
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.tables import Row, TableKind
from app.world import limits
from app.world.campaign import Campaign
from app.world.line import Line, Roll, Style
from app.world.text import Name, Term, Text
from app.world.waiting.question import Option, Prompt


@dataclass(frozen=True, slots=True)
class Lot:
    name: Name
    sides: int


def lot_on(campaign: Campaign, table: TableKind, name: Name) -> Lot:
    return Lot(name, table.die(campaign).size)


def cast_lot(play: Play, key: str, lot: Lot) -> Thrown:
    return throw(play, key, dice(1, lot.sides), lot.name)


def tell_result(draft: Draft, table: TableKind, row: Row, thrown: Thrown, effect: Text) -> str:
    """Returns the result's name, for an effect to bear.

    A phone shows only the verdict, so that is where a result of ours says so.
    """
    words, roll = row.words("name"), Roll(thrown.dice, total=thrown.total)
    if table.is_ours(draft.campaign, row):
        effect = Text("donjon.result.ours", effect=effect)
    draft.say(Line(Text("plain", text=table.title), Style.ROLL, rule=table.rule, roll=roll))
    draft.say(Line(Text("plain", text=words), Style.VERDICT, effect, table.rule))
    return words if isinstance(words, str) else draft.translate(words)[: limits.NAME_LENGTH]


def mishaps(campaign: Campaign) -> tuple[Term, ...]:
    """What can befall a physical die. The table is empty until the GM fills it in."""
    rows = STRAY_DICE.rows(campaign).values() if campaign.setup.physical_dice else ()
    return tuple(Term(row.words("name"), row.number("amount")) for row in rows)


def mishap(
    play: Play, key: str, thrown: Thrown, name: Name, among: tuple[Term, ...]
) -> tuple[Term, ...]:
    if not (among and thrown.typed):
        return ()
    befallen = {str(place): term for place, term in enumerate(among)}
    options = (
        *(Option(id, t.label, Text("table.signed", n=t.amount)) for id, t in befallen.items()),
        Option("none", Text("donjon.stray.none"), icon="check"),
    )
    prompt = Prompt(name.character, Text("donjon.stray"), options, STRAY_DICE.rule, minor=True)
    chosen = befallen.get(str(play.ask(f"{key}.stray", prompt).value))
    return (chosen,) if chosen else ()
