"""The heroic ability that is no attack: anyone's outside a fight, a priest's or a monk's in one."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import GENERAL, has
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights import renewal
from app.games.aqua_somnia.fights.initiative import PassTurn, take_turn
from app.games.aqua_somnia.fights.renewal import HEROIC_DIE, RULE
from app.games.aqua_somnia.hands import reroll_means, trait_hand
from app.games.aqua_somnia.health import exert
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.trials import WIN, Trial, attempt
from app.games.aqua_somnia.turn import turn_of
from app.games.aqua_somnia.words import Condition
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.line import Line
from app.world.text import Name, Text


@dataclass(frozen=True, slots=True)
class Marvel:
    title: Line
    name: Name
    strain: Trial | None = None
    means: tuple[Means, ...] = ()
    in_a_fight: bool = False


def marvel(play: Play, it: Marvel) -> None:
    """It always works. The odds are those of avoiding a drawback."""
    play.say(it.title)
    if it.strain is None:
        play.conclude(Verdict(WIN))
    elif not attempt(play, it.strain):
        play.say(Line(Text("aqua-somnia.heroic.drawback", name=it.name), rule=RULE, icon="broken"))
    turns = roll_plain(play, "heroic", D6, HEROIC_DIE, Roller(it.name, it.means), RULE)
    if it.in_a_fight:
        play.at_end(_last, it.name.character, turns)
    else:
        play.at_end(renewal.note_use, it.name.character)


class HeroicDeed(Action[Marvel]):
    """In a fight it takes the action, and is spent as an attack would be."""

    type = "aqua-somnia.heroic-deed"
    inputs = Marvel
    rule = staticmethod(marvel)

    def run(self, draft: Draft) -> Marvel:
        one, campaign = draft.character(self.character), draft.campaign
        told, means = renewal.heroic_title(one), reroll_means(campaign, one)
        renewal.require_ability(draft, one)
        if turn_of(campaign, one.id):
            draft.require(renewal.is_peaceful(campaign, one), "aqua-somnia.heroic-attack", RULE)
            take_turn(draft, one)
            renewal.require_ready(draft, one)
            return Marvel(told, one.named, means=means, in_a_fight=True)
        exert(draft, one)
        if not has(campaign, one.id, Condition.HEROIC_USED):
            return Marvel(told, one.named, means=means)
        again = Line(Text("aqua-somnia.heroic.strain"), rule=RULE, icon="flame")
        return Marvel(
            told, one.named, Trial(again, trait_hand(draft, one, GENERAL), "green"), means
        )


def _last(draft: Draft, character: str, turns: int) -> None:
    one = draft.character(character)
    renewal.spend(draft, character, worked=True)
    renewal.leave_a_mark(draft, one, character, turns)
    draft.note(Text("aqua-somnia.feat.boon.told", name=one.named, n=turns), rule=RULE, icon="star")
    draft.then(PassTurn())
