"""Reading an enemy: by taking its blow, or from the sidelines."""

from dataclasses import dataclass, replace

from app.games.aqua_somnia.character.actions import Turn, require_lucid
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import lose_pv, require_standing
from app.games.aqua_somnia.character.traits import trait_or_general
from app.games.aqua_somnia.fights.heroic.uses import heroic_is_renewable, renew_heroic
from app.games.aqua_somnia.fights.melee.engagement import opponents_of
from app.games.aqua_somnia.fights.tactics import narration
from app.games.aqua_somnia.fights.turns.turn_order import (
    PassTurn,
    end_action,
    require_fighting,
    take_turn,
)
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Knack
from app.rules.book.labels import Labelled
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, lift, set_condition
from app.rules.play import Play
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid


class Gift(Labelled, prefix="aqua-somnia.gift"):
    """What analysis or encouragement brings."""

    HEROIC = "heroic"
    DIE = "die"


@dataclass(frozen=True, slots=True)
class Analysis:
    trial: Trial
    sidelines: bool
    renewable: bool
    saw_heroic: bool


def analyse(play: Play, analysis: Analysis) -> None:
    """Page 25, "Analyser". The analyst takes 1 PV undefended, then rolls for a reward."""
    analyst = analysis.trial.hand.id
    play.say(analysis.trial.title)
    play.at_once("blow", lose_pv, analyst, 1)
    if _watch(play, analysis):
        for gift in _rewards(play, analysis):
            play.at_end(_give, analyst, gift)
    end_action(play)


def analyse_from_the_sidelines(play: Play, analysis: Analysis) -> None:
    """Page 25, "Analyser". It costs no PV, and gives one reward that has to be passed on."""
    play.say(analysis.trial.title)
    if _watch(play, analysis):
        play.at_end(_keep_to_pass_on, analysis.trial.hand.id)
    end_action(play)


def _watch(play: Play, analysis: Analysis) -> bool:
    return bool(
        attempt(play, replace(analysis.trial, title=narration.watches(analysis.trial.hand.name)))
    )


def _rewards(play: Play, analysis: Analysis) -> tuple[Gift, ...]:
    """A blue die or the heroic ability again. Both, if the enemy has just used its own."""
    if not analysis.renewable:
        return (Gift.DIE,)
    if analysis.saw_heroic:
        return tuple(Gift)
    answer = play.ask("gift", narration.ask_reward(analysis.trial.hand.name, Gift))
    return (Gift(str(answer.value)),)


def _give(draft: Draft, character: str, gift: Gift) -> None:
    if gift is Gift.HEROIC:
        return renew_heroic(draft, character, "aqua-somnia.analyse")
    held = condition_on(draft.campaign, character, Condition.INSIGHT)
    dice = held.stacks + 1 if held else 1
    set_condition(draft, character, Condition.INSIGHT, stacks=dice, until=Until.FIGHT)
    return draft.say(narration.wins_a_die(draft.character(character).named))


def _keep_to_pass_on(draft: Draft, character: str) -> None:
    set_condition(draft, character, Condition.INTELLIGENCE, until=Until.FIGHT)
    draft.say(narration.keeps_analysis(draft.character(character).named))


def require_use_for(draft: Draft, one: Character, gift: Gift) -> None:
    useful = gift is Gift.DIE or heroic_is_renewable(draft.campaign, one.id)
    draft.require(useful, "aqua-somnia.not-renewable", "aqua-somnia.heroic", name=one.named)


class Analyse(Action[Analysis]):
    """Takes a blow from `target` to study it, then rolls a trait that is good for `analyse`, or
    green. It is never paid with the last PV.
    """

    type = "aqua-somnia.analyse"
    open_to_outsiders = True
    gm_fields = ("difficulty",)
    inputs = Analysis

    target: Id
    sidelines: bool = False
    """From outside the melee. It costs no PV, and what it finds has to be passed on."""
    difficulty: Difficulty = "passable"

    def run(self, draft: Draft) -> Analysis:
        one, target = draft.character(self.character), draft.character(self.target)
        if one.id == target.id:
            raise Invalid("invalid.choice", field="target")
        require_fighting(draft, target)
        require_lucid(draft, one)
        campaign, name = draft.campaign, one.named
        if self.sidelines and not Turn.of(campaign, one.id):
            require_standing(draft, one)
        else:
            take_turn(draft, one)
        if self.sidelines:
            draft.require(
                not opponents_of(campaign, one.id), "aqua-somnia.in-melee", self.type, name=name
            )
        else:
            draft.require(
                tile_of(one).pv > 1, "aqua-somnia.too-weak-to-learn", self.type, name=name
            )
        dice = trait_dice(draft, one, trait_or_general(campaign, one, Knack.ANALYSE))
        trial = Trial(narration.analyses(name, target.named), dice, self.difficulty)
        enemy_turn = Turn.of(campaign, target.id)
        saw_heroic = enemy_turn is not None and enemy_turn.heroic
        return Analysis(trial, self.sidelines, heroic_is_renewable(campaign, one.id), saw_heroic)

    @staticmethod
    def rule(play: Play, analysis: Analysis) -> None:
        if analysis.sidelines:
            analyse_from_the_sidelines(play, analysis)
        else:
            analyse(play, analysis)


class PassOn(Deed):
    """Gives an analysis from the sidelines to a fighter.

    It takes an action, unless that is the analyst.
    """

    type = "aqua-somnia.pass-on"

    target: Id
    gift: Gift = Gift.DIE
    """A blue die to reroll with, or the heroic ability again."""

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        if not has(draft.campaign, one.id, Condition.INTELLIGENCE):
            raise Conflict("aqua-somnia.no-analysis", name=one.named)
        if target.side is not one.side:
            raise Invalid("invalid.choice", field="target")
        require_fighting(draft, target)
        if target.id == one.id:
            require_standing(draft, one)
        else:
            take_turn(draft, one)
        require_use_for(draft, target, self.gift)
        lift(draft, one.id, Condition.INTELLIGENCE)
        _give(draft, target.id, self.gift)
        draft.then(PassTurn())
