"""What the journal says of a roll on a table, and the question about a stray die."""

from collections.abc import Mapping

from app.games.donjon.dice import Thrown
from app.rules.tables import Row, TableKind
from app.world.campaign import Campaign
from app.world.line import Line, Roll, Style
from app.world.text import Name, Term, Text
from app.world.waiting.question import Option, Prompt


def table_rolled(kind: TableKind, thrown: Thrown) -> Line:
    roll = Roll(thrown.dice, total=thrown.total)
    return Line(Text("plain", text=kind.title), Style.ROLL, rule=kind.rule, roll=roll)


def table_result(campaign: Campaign, kind: TableKind, row: Row, effect: Text) -> Line:
    """A phone shows only the verdict, so that is where a result of ours says so."""
    if kind.is_ours(campaign, row):
        effect = Text("donjon.result.ours", effect=effect)
    return Line(Text("plain", text=row.words("name")), Style.VERDICT, effect, kind.rule)


def which_mishap(roller: Name, mishaps: Mapping[str, Term]) -> Prompt:
    options = (
        *(Option(id, m.label, Text("table.signed", n=m.amount)) for id, m in mishaps.items()),
        Option("none", Text("donjon.stray.none"), icon="check"),
    )
    question = Text("donjon.stray")
    return Prompt(roller.character, question, options, "donjon.optional-tables", minor=True)
