"""Page 20. Paralysis, ice, mental attacks and poison, and the rolls that shake them off."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.actions import Turn, count_action
from app.games.aqua_somnia.character.conditions import CANNOT_MOVE, Condition
from app.games.aqua_somnia.character.pv import is_down, require_standing
from app.games.aqua_somnia.character.questions import HappensTo
from app.games.aqua_somnia.character.traits import (
    GENERAL,
    STRENGTH,
    rollable_traits,
    trait_for,
    trait_named,
)
from app.games.aqua_somnia.dice import Grade
from app.games.aqua_somnia.fights.heroic import narration
from app.games.aqua_somnia.fights.turns.turn_order import end_action, require_turn
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.terms import Feat, Knack
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, lift, set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Conflict

AILMENTS = {
    Feat.PARALYSIS: Condition.PARALYSED,
    Feat.ICE: Condition.FROZEN,
    Feat.MENTAL: Condition.ENTRANCED,
    Feat.POISON: Condition.POISONED,
}


@dataclass(frozen=True, slots=True)
class Struggle:
    trial: Trial
    ailment: Condition
    attacker: str = ""
    """On whom a Génial turns a mental attack."""


def inflict_ailment(
    draft: Draft, victim: str, ailment: Condition, turns: int, attacker: str
) -> None:
    """The round in which it begins is not counted. It never shortens one that is already there."""
    borne = condition_on(draft.campaign, victim, ailment)
    if borne is None or (borne.until is Until.ROUND and borne.left <= turns):
        set_condition(draft, victim, ailment, until=Until.ROUND, left=turns + 1)
    if ailment not in CANNOT_MOVE and _feels(draft.campaign, draft.character(victim)):
        draft.then(Withstand(victim=victim, ailment=ailment, attacker=attacker))


def break_free(play: Play, struggle: Struggle) -> None:
    """Page 20. From paralysis, ice or a mental attack."""
    if attempt(play, struggle.trial):
        play.at_end(_shake_off, struggle.trial.hand.id, struggle.ailment)
    end_action(play)


def resist_mental_attack(play: Play, struggle: Struggle) -> None:
    """Page 20, "attaque mentale". A Génial turns it back on the attacker."""
    victim, result = struggle.trial.hand.id, attempt(play, struggle.trial)
    if result:
        if struggle.attacker and result.grade is Grade.GENIAL:
            play.at_end(_turn_back, victim, struggle.attacker)
        play.at_end(_shake_off, victim, struggle.ailment)
    end_action(play)


def resist_poison(play: Play, struggle: Struggle) -> None:
    """Page 20, "poison". It is rolled each turn, until any healing."""
    if not attempt(play, struggle.trial):
        # Ruling: a failure costs the turn's actions.
        play.at_end(_suffer, struggle.trial.hand.id)
    end_action(play)


def roll_against_poison(draft: Draft) -> None:
    """As a round begins. During a frenzy it does nothing, and its turns are not counted."""
    for one in draft.campaign.fighters:
        poison = condition_on(draft.campaign, one.id, Condition.POISONED)
        if poison and _feels(draft.campaign, one):
            draft.then(Withstand(victim=one.id, ailment=Condition.POISONED))
        elif (
            poison and poison.until is Until.ROUND and has(draft.campaign, one.id, Condition.FRENZY)
        ):
            draft.put(poison.but(left=poison.left + 1))


def ailment_to_break(campaign: Campaign, one: Character) -> Condition | None:
    """What it would break free from first."""
    grips = (*CANNOT_MOVE, Condition.ENTRANCED)
    return next((each for each in grips if has(campaign, one.id, each)), None)


def best_against(campaign: Campaign, one: Character, ailment: Condition) -> str:
    """A colossus can always try its strength on what holds it."""
    if ailment in CANNOT_MOVE and STRENGTH.id in rollable_traits(campaign, one):
        return STRENGTH.id
    return (trait_for(campaign, one, Knack.ENDURE) or GENERAL).id


def _feels(campaign: Campaign, one: Character) -> bool:
    return not (one.absent or is_down(campaign, one) or has(campaign, one.id, Condition.FRENZY))


def _trial(
    draft: Draft,
    one: Character,
    ailment: Condition,
    using: str = "",
    difficulty: Difficulty = "passable",
) -> Trial:
    trait = trait_named(draft, one, using or best_against(draft.campaign, one, ailment))
    told = narration.resists(one.named, ailment)
    return Trial(told, trait_dice(draft, one, trait), difficulty)


def _shake_off(draft: Draft, character: str, ailment: Condition) -> None:
    lift(draft, character, ailment)
    draft.say(narration.shakes_off(draft.character(character).named))


def _suffer(draft: Draft, character: str) -> None:
    Turn.write(draft, character, actions=0)
    draft.say(narration.poison_bites(draft.character(character).named))


def _turn_back(draft: Draft, victim: str, attacker: str) -> None:
    if attack := condition_on(draft.campaign, victim, Condition.ENTRANCED):
        set_condition(draft, attacker, Condition.ENTRANCED, until=attack.until, left=attack.left)
        one, target = (draft.character(id).named for id in (victim, attacker))
        draft.say(narration.turns_back(one, target))


class BreakFree(Action[Struggle]):
    """Rolls to break free from paralysis, ice or a mental attack.

    In a fight it takes the action.
    """

    type = "aqua-somnia.break-free"
    inputs = Struggle
    rule = staticmethod(break_free)
    gm_fields = ("difficulty",)

    using: Id = ""
    """By default a trait that is good for `endure`, or else green."""
    difficulty: Difficulty = "passable"

    def run(self, draft: Draft) -> Struggle:
        one = draft.character(self.character)
        ailment = ailment_to_break(draft.campaign, one)
        if ailment is None:
            raise Conflict("aqua-somnia.free", name=one.named)
        require_standing(draft, one)
        count_action(draft, one)
        require_turn(draft, one)
        return Struggle(_trial(draft, one, ailment, self.using, self.difficulty), ailment)


class Withstand(HappensTo[Struggle]):
    """The roll that takes no action: against a mental attack as it lands, or against poison."""

    type = "aqua-somnia.withstand"
    inputs = Struggle

    ailment: Condition
    attacker: Id = ""

    def run(self, draft: Draft) -> Struggle:
        one = draft.character(self.victim)
        return Struggle(_trial(draft, one, self.ailment), self.ailment, self.attacker)

    @staticmethod
    def rule(play: Play, struggle: Struggle) -> None:
        if struggle.ailment is Condition.POISONED:
            resist_poison(play, struggle)
        else:
            resist_mental_attack(play, struggle)
