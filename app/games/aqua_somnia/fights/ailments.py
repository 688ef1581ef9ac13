"""What a heroic attack leaves on its victim, and the rolls that shake it off."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import GENERAL, STRENGTH, abilities_of, has, trait_for
from app.games.aqua_somnia.actions import ability_named
from app.games.aqua_somnia.asking import Befalls
from app.games.aqua_somnia.dice import Grade
from app.games.aqua_somnia.fights.initiative import PassTurn, require_up
from app.games.aqua_somnia.fights.renewal import RULE
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import is_down, require_standing
from app.games.aqua_somnia.trials import Difficulty, Trial, attempt, title
from app.games.aqua_somnia.turn import count_action, note_turn
from app.games.aqua_somnia.words import HELD_FAST, Condition, Feat, Knack
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Conflict
from app.world.text import Text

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


def struggle(play: Play, it: Struggle) -> None:
    victim, result = it.trial.hand.id, attempt(play, it.trial)
    if it.ailment is Condition.POISONED:
        if not result:
            play.at_end(_suffer, victim)
    elif result:
        if it.attacker and result.grade is Grade.GENIAL:
            play.at_end(_turn_back, victim, it.attacker)
        play.at_end(_shake_off, victim, it.ailment)
    play.at_end(Draft.then, PassTurn())


class BreakFree(Action[Struggle]):
    """From paralysis, ice or a mental attack. In a fight it takes the action."""

    type = "aqua-somnia.break-free"
    inputs = Struggle
    rule = staticmethod(struggle)
    gm_fields = ("difficulty",)

    using: Id = ""
    difficulty: Difficulty = "passable"

    def run(self, draft: Draft) -> Struggle:
        one = draft.character(self.character)
        ailment = grip_on(draft.campaign, one)
        if ailment is None:
            raise Conflict("aqua-somnia.free", name=one.named)
        require_standing(draft, one)
        count_action(draft, one)
        require_up(draft, one)
        return Struggle(_trial(draft, one, ailment, self.using, self.difficulty), ailment)


class Withstand(Befalls[Struggle]):
    """The roll that takes no action: against a mental attack as it lands, or against poison."""

    type = "aqua-somnia.withstand"
    inputs = Struggle
    rule = staticmethod(struggle)

    ailment: Condition
    attacker: Id = ""

    def run(self, draft: Draft) -> Struggle:
        one = draft.character(self.victim)
        return Struggle(_trial(draft, one, self.ailment), self.ailment, self.attacker)


def befall(draft: Draft, victim: str, ailment: Condition, turns: int, attacker: str) -> None:
    """The round in which it begins is not counted, and one that was to last longer still does."""
    borne = condition_on(draft.campaign, victim, ailment)
    if borne is None or (borne.until is Until.ROUND and borne.left <= turns):
        set_condition(draft, victim, ailment, until=Until.ROUND, left=turns + 1)
    if ailment not in HELD_FAST and _feels(draft.campaign, draft.character(victim)):
        draft.then(Withstand(victim=victim, ailment=ailment, attacker=attacker))


def let_poison_work(draft: Draft) -> None:
    """As a round begins. In a berserker it bides its time, and loses none of its turns."""
    for one in draft.campaign.fighters:
        poison = condition_on(draft.campaign, one.id, Condition.POISONED)
        if poison and _feels(draft.campaign, one):
            draft.then(Withstand(victim=one.id, ailment=Condition.POISONED))
        elif (
            poison and poison.until is Until.ROUND and has(draft.campaign, one.id, Condition.FRENZY)
        ):
            draft.put(poison.but(left=poison.left + 1))


def grip_on(campaign: Campaign, one: Character) -> Condition | None:
    """What it would break free from first."""
    grips = (*HELD_FAST, Condition.ENTRANCED)
    return next((each for each in grips if has(campaign, one.id, each)), None)


def best_against(campaign: Campaign, one: Character, ailment: Condition) -> str:
    """A colossus can always try its strength on what holds it."""
    if ailment in HELD_FAST and STRENGTH.id in abilities_of(campaign, one):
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
    ability = ability_named(draft, one, using or best_against(draft.campaign, one, ailment))
    told = title(f"aqua-somnia.title.resist.{ailment}", RULE, "broken", name=one.named)
    return Trial(told, trait_hand(draft, one, ability), difficulty)


def _shake_off(draft: Draft, character: str, ailment: Condition) -> None:
    lift(draft, character, ailment)
    told = Text("aqua-somnia.shaken-off", name=draft.character(character).named)
    draft.note(told, rule=RULE, icon="broken")


def _suffer(draft: Draft, character: str) -> None:
    note_turn(draft, character, actions=0)
    told = Text("aqua-somnia.poison.bites", name=draft.character(character).named)
    draft.note(told, rule=RULE, icon="flask")


def _turn_back(draft: Draft, victim: str, attacker: str) -> None:
    if attack := condition_on(draft.campaign, victim, Condition.ENTRANCED):
        set_condition(draft, attacker, Condition.ENTRANCED, until=attack.until, left=attack.left)
        one, target = (draft.character(id).named for id in (victim, attacker))
        draft.note(Text("aqua-somnia.turned-back", name=one, target=target), rule=RULE, icon="eye")
