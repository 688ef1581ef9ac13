"""An arrow, and each one that follows it in a volley."""

from dataclasses import dataclass

from app.games.xhoromag.destiny import Drawing, draw, drawn
from app.games.xhoromag.fighters import dexterity_of
from app.games.xhoromag.reading import keep, reading_of
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.entity import Amount
from app.world.line import Line, Style
from app.world.text import Name, Term, Text, total

RULE = "xhoromag.archery"


@dataclass(frozen=True, slots=True)
class Aim:
    who: Name
    dexterity: tuple[Term, ...]
    arrow: int
    zero: bool


class Shoot(Drawing[Aim]):
    """With `again`, the arrow follows the last one. Without, it begins a volley."""

    type = "xhoromag.shoot"
    inputs = Aim

    again: bool = False
    modifier: Amount = 0

    def run(self, draft: Draft) -> Aim:
        one = self.heroine(draft)
        earlier = reading_of(draft.campaign).arrows if self.again else 0
        haste = Term(Text("xhoromag.term.volley"), -earlier)
        asked = Term(Text("xhoromag.term.modifier"), self.modifier)
        terms = (*dexterity_of(draft.campaign, one), *(t for t in (haste, asked) if t.amount))
        return Aim(one.named, terms, earlier + 1, self.zero)

    @staticmethod
    def rule(play: Play, aim: Aim, /) -> None:
        play.say(Line(Text("xhoromag.arrow", n=aim.arrow), Style.TITLE, rule=RULE))
        number, most = draw(play, aim.who, aim.zero), total(aim.dexterity)
        outcome = "win" if number.face <= most else "lose"
        play.conclude(Verdict(outcome, most - number.face))
        play.say(
            drawn(aim.who, number, Text("xhoromag.at-most", n=most)),
            Line(
                Text(f"xhoromag.arrow.{outcome}"), Style.VERDICT, Text("plain", text=aim.dexterity)
            ),
        )
        play.at_end(keep, arrows=aim.arrow)
