"""At 0 PV a hero passes out."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.character.questions import HappensTo
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.falling import narration
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.games.aqua_somnia.sheet import tile_of
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, lift, set_condition
from app.rules.play import Play
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Name

RULE = "aqua-somnia.down"
FALLEN = (Condition.FADING, Condition.HELD, Condition.ETHEREAL)
NOT_ROLLED = 0
JUST_BEGUN = "just-begun"
"""A countdown that starts in the middle of a round does not count that round."""


@dataclass(frozen=True, slots=True)
class Fallen:
    name: Name
    means: tuple[RerollMeans, ...] = ()

    @property
    def roller(self) -> Roller:
        return Roller(self.name, self.means)


def fall(play: Play, fallen: Fallen) -> None:
    """Page 31. A d6 says for how many turns the body stays."""
    play.say(narration.falls(fallen.name))
    turns = roll_number(play, "fall", D6, narration.TURNS_LEFT, fallen.roller, RULE)
    play.at_end(_start_fading, fallen.name.character, turns)


def _start_fading(draft: Draft, character: str, turns: int) -> None:
    if fading := condition_on(draft.campaign, character, Condition.FADING):
        draft.put(fading.but(left=turns, about=JUST_BEGUN if draft.campaign.fight else ""))


def can_fade(one: Character) -> bool:
    """A beaten adversary lies where it fell, and so does a familiar."""
    return one.is_hero and not (one.master or tile_of(one).bond)


def start_or_end_countdowns(draft: Draft) -> None:
    """Starts or ends the countdown, whatever changed the PV: a blow, a potion or an edit."""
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


def require_fallen(draft: Draft, character: str) -> Character:
    one = draft.character(character)
    if not (can_fade(one) and is_down(draft.campaign, one)):
        raise Conflict("aqua-somnia.not-fallen", name=one.named)
    return one


def require_body(draft: Draft, character: str) -> Character:
    """A fallen hero whose body has not yet gone."""
    one = require_fallen(draft, character)
    is_gone = has(draft.campaign, one.id, Condition.ETHEREAL)
    draft.require(not is_gone, "aqua-somnia.ethereal", RULE, name=one.named)
    return one


class Fall(HappensTo[Fallen]):
    type = "aqua-somnia.fall"
    inputs = Fallen
    rule = staticmethod(fall)

    def run(self, draft: Draft) -> Fallen:
        one = draft.character(self.victim)
        return Fallen(one.named, reroll_means(draft.campaign, one))
