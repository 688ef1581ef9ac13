"""What the journal says of an arrow."""

from app.games.xhoromag.destiny.narration import drawn
from app.rules.narration import title
from app.rules.play import Landed
from app.world.line import Line, Style
from app.world.text import Name, Term, Text


def shoots(arrow: int) -> Line:
    return title("xhoromag.arrow", "xhoromag.archery", "", n=arrow)


def drawn_against(heroine: Name, number: Landed[int], dexterity: int) -> Line:
    return drawn(heroine, number, Text("xhoromag.at-most", n=dexterity))


def hit_or_miss(hits: bool, dexterity: tuple[Term, ...]) -> Line:
    told = Text("xhoromag.arrow.win" if hits else "xhoromag.arrow.lose")
    return Line(told, Style.VERDICT, Text("plain", text=dexterity))
