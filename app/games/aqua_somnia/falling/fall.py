"""At 0 PV a hero passes out, and a d6 says for how many turns the body stays."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.asking import Befalls
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.hands import reroll_means
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.trials import title
from app.games.aqua_somnia.words import Condition
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.rules.play import Play
from app.world.character import Character
from app.world.text import Name, Text

RULE = "aqua-somnia.down"
FALLEN = (Condition.FADING, Condition.HELD, Condition.ETHEREAL)
NOT_ROLLED = 0
JUST_BEGUN = "just-begun"
"""A countdown that starts in the middle of a round does not count that round."""


@dataclass(frozen=True, slots=True)
class Fallen:
    name: Name
    means: tuple[Means, ...] = ()

    @property
    def roller(self) -> Roller:
        return Roller(self.name, self.means)


def fall(play: Play, fallen: Fallen) -> None:
    play.say(title("aqua-somnia.title.fall", RULE, "skull", name=fallen.name))
    turns = roll_plain(play, "fall", D6, Text("aqua-somnia.fall.turns"), fallen.roller, RULE)
    play.at_end(_start_fading, fallen.name.character, turns)


class Fall(Befalls[Fallen]):
    type = "aqua-somnia.fall"
    inputs = Fallen
    rule = staticmethod(fall)

    def run(self, draft: Draft) -> Fallen:
        one = draft.character(self.victim)
        return Fallen(one.named, reroll_means(draft.campaign, one))


def can_fade(one: Character) -> bool:
    """A beaten adversary lies where it fell, and so does a familiar."""
    return one.is_hero and not (one.master or tile_of(one).bond)


def notice_falls(draft: Draft) -> None:
    """However the PV came or went: a blow, a potion, or an edit of the tile."""
    for one in draft.touched_or_all:
        campaign = draft.campaign
        is_marked = has(campaign, one.id, *FALLEN)
        if not is_down(campaign, one):
            if is_marked:
                lift(draft, one.id, *FALLEN)
        elif can_fade(one) and not is_marked and not campaign.pauses:
            lift(draft, one.id, Condition.MENDING)
            set_condition(draft, one.id, Condition.FADING, left=NOT_ROLLED)
            draft.then(Fall(victim=one.id))


def _start_fading(draft: Draft, character: str, turns: int) -> None:
    if fading := condition_on(draft.campaign, character, Condition.FADING):
        draft.put(fading.but(left=turns, about=JUST_BEGUN if draft.campaign.fight else ""))
