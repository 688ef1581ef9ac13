"""A number against Dextérité, which falls by 1 with each arrow of a volley."""

from dataclasses import dataclass

from app.games.xhoromag import terms
from app.games.xhoromag.archery import narration
from app.games.xhoromag.destiny.drawing import DestinyDraw
from app.games.xhoromag.destiny.zero_privilege import draw_or_take_zero
from app.games.xhoromag.reading import reading_of, write_reading
from app.games.xhoromag.sheet import hero_sheet
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount
from app.world.text import Name, Term, total


@dataclass(frozen=True, slots=True)
class Aim:
    who: Name
    dexterity: tuple[Term, ...]
    arrow: int
    """1 for the first of a volley."""
    zero: bool


def shot(play: Play, aim: Aim) -> None:
    """Under "Tir à l'Arc"."""
    play.say(narration.shoots(aim.arrow))
    number = draw_or_take_zero(play, aim.who, aim.zero)
    dexterity = total(aim.dexterity)
    hits = number.face <= dexterity
    play.conclude(Verdict("win" if hits else "lose", dexterity - number.face))

    play.say(narration.drawn_against(aim.who, number, dexterity))
    play.say(narration.hit_or_miss(hits, aim.dexterity))
    play.at_end(write_reading, arrows=aim.arrow)


def volley_penalty(earlier_arrows: int) -> Term:
    """Under "Tir à l'Arc": 1 point for each."""
    return Term(terms.VOLLEY, -earlier_arrows)


def dexterity_of(campaign: Campaign, heroine: Character) -> tuple[Term, ...]:
    """Her own, and what paragraphs and items add to it."""
    own = Term(terms.DEXTERITY, hero_sheet(heroine).dexterity)
    return (own, *terms.modifiers(campaign, heroine, "dexterity"))


class Shoot(DestinyDraw[Aim]):
    """Looses an arrow, which hits if the number drawn is no higher than her Dexterity."""

    type = "xhoromag.shoot"
    inputs = Aim
    rule = staticmethod(shot)

    again: bool = False
    """The arrow is the next of the volley. Otherwise it begins one."""
    modifier: Amount = 0
    """Added to her Dexterity."""

    def run(self, draft: Draft) -> Aim:
        heroine = self.heroine(draft)
        earlier_arrows = reading_of(draft.campaign).arrows if self.again else 0
        dexterity = dexterity_of(draft.campaign, heroine) + terms.unless_zero(
            volley_penalty(earlier_arrows), Term(terms.MODIFIER, self.modifier)
        )
        return Aim(heroine.named, dexterity, earlier_arrows + 1, self.zero)
