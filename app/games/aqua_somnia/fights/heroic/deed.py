"""The heroic ability that is no attack: anyone's outside a fight, a priest's or a monk's in one."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.actions import Turn, begin_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import GENERAL
from app.games.aqua_somnia.fights.heroic import narration
from app.games.aqua_somnia.fights.heroic.effects import apply_feat, roll_heroic_die
from app.games.aqua_somnia.fights.heroic.uses import (
    heroic_name,
    is_peaceful,
    note_heroic_use,
    require_heroic,
    require_heroic_ready,
    spend_heroic,
)
from app.games.aqua_somnia.fights.turns.turn_order import end_action, take_turn
from app.games.aqua_somnia.rolls.action import WIN, Trial, attempt
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller
from app.games.aqua_somnia.terms import Feat
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.play import Play, Verdict
from app.world.line import Line
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class HeroicDeedInputs:
    title: Line
    name: Name
    strain: Trial | None = None
    """The roll to avoid a drawback."""
    means: tuple[RerollMeans, ...] = ()
    in_a_fight: bool = False


def heroic_deed(play: Play, deed: HeroicDeedInputs) -> None:
    """Page 8, "Héroïque".

    It always works. From the second use, green against green avoids a drawback.
    """
    play.say(deed.title)
    if deed.strain is None:
        play.conclude(Verdict(WIN))
    elif not attempt(play, deed.strain):
        play.say(narration.drawback(deed.name))
    roll_heroic_die(play, Roller(deed.name, deed.means))
    play.at_end(note_heroic_use, deed.name.character)


def heroic_deed_in_a_fight(play: Play, deed: HeroicDeedInputs) -> None:
    """Page 12, "Le prêtre" and "Le Moine". It is no attack, and lasts as long as its die says."""
    hero = deed.name.character
    play.say(deed.title)
    play.conclude(Verdict(WIN))
    turns = roll_heroic_die(play, Roller(deed.name, deed.means))
    play.at_end(spend_heroic, hero, worked=True)
    play.at_end(apply_feat, Feat.BOON, hero, hero, turns)
    end_action(play)


class HeroicDeed(Action[HeroicDeedInputs]):
    """Uses the heroic ability outside a fight, or a priest's or a monk's in one.

    In a fight it takes the action, and is spent as an attack would be.
    """

    type = "aqua-somnia.heroic-deed"
    inputs = HeroicDeedInputs

    def run(self, draft: Draft) -> HeroicDeedInputs:
        one, campaign = draft.character(self.character), draft.campaign
        told, means = narration.unleashes(one.named, heroic_name(one)), reroll_means(campaign, one)
        require_heroic(draft, one)
        if Turn.of(campaign, one.id):
            draft.require(
                is_peaceful(campaign, one), "aqua-somnia.heroic-attack", "aqua-somnia.heroic"
            )
            take_turn(draft, one)
            require_heroic_ready(draft, one)
            return HeroicDeedInputs(told, one.named, means=means, in_a_fight=True)
        begin_action(draft, one)
        if not has(campaign, one.id, Condition.HEROIC_USED):
            return HeroicDeedInputs(told, one.named, means=means)
        strain = Trial(narration.STRAIN, trait_dice(draft, one, GENERAL), "green")
        return HeroicDeedInputs(told, one.named, strain, means)

    @staticmethod
    def rule(play: Play, deed: HeroicDeedInputs) -> None:
        if deed.in_a_fight:
            heroic_deed_in_a_fight(play, deed)
        else:
            heroic_deed(play, deed)
