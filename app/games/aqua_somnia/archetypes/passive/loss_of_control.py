"""Keeping control of a frenzy or of a second form."""

from app.dice.die import Die
from app.games.aqua_somnia.archetypes.passive import narration
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.throwing.numbered_dice import roll_at_once
from app.games.aqua_somnia.rolls.weakness import weakness_trial
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import has, lift, set_condition
from app.rules.play import Play
from app.rules.shared.sight import is_unseen
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.refusal import Conflict

RULE = "aqua-somnia.berserker"
CAN_LOSE_CONTROL = Condition.FRENZY, Condition.SECOND_FORM


def keep_control(play: Play, trial: Trial) -> None:
    """Page 12, "Le Berserker" and "Le Change-forme". A weakness roll, at each wound."""
    if attempt(play, trial):
        play.at_end(lift, trial.hand.id, Condition.OUT_OF_CONTROL)
    else:
        play.at_end(_lose_control, trial.hand.id)


def _lose_control(draft: Draft, character: str) -> None:
    if not has(draft.campaign, character, Condition.OUT_OF_CONTROL):
        set_condition(draft, character, Condition.OUT_OF_CONTROL)
        name = draft.character(character).named
        draft.say(narration.loses_control(name, _rule(draft.campaign, character)))
        _pick_prey(draft, character)


def pick_new_prey(draft: Draft) -> None:
    for one in draft.campaign.fighters:
        if has(draft.campaign, one.id, Condition.OUT_OF_CONTROL):
            _pick_prey(draft, one.id)


def _pick_prey(draft: Draft, character: str) -> None:
    # Ruling: chance says whom it goes for each round, friend or foe.
    campaign, one = draft.campaign, draft.character(character)
    around = [other for other in campaign.fighters if _could_be_prey(campaign, one, other)]
    if around and has(campaign, character, *CAN_LOSE_CONTROL) and campaign.is_fighting(character):
        prey = draft.character(roll_at_once(draft, Die.of("prey", (other.id for other in around))))
        set_condition(draft, character, Condition.HUNTING, prey.id, until=Until.ROUND)
        draft.say(narration.goes_for(one.named, prey.named, _rule(campaign, character)))


def _could_be_prey(campaign: Campaign, one: Character, other: Character) -> bool:
    out_of_reach = is_unseen(campaign, other) or is_down(campaign, other)
    return other.id != one.id and not out_of_reach


def check_control_after_wounds(draft: Draft) -> None:
    """Sets off the checks that wounds have called for, and ends what a frenzy or form has left."""
    watched = (Condition.SECOND_FORM, Condition.OUT_OF_CONTROL, Condition.SHAKEN)
    for effect in draft.campaign.effects_of_kind(*watched):
        campaign, one = draft.campaign, draft.character(effect.character)
        if one.master and effect.condition == Condition.OUT_OF_CONTROL:
            continue
        if is_down(campaign, one) or not has(campaign, one.id, *CAN_LOSE_CONTROL):
            draft.remove(effect)
        elif effect.condition == Condition.SHAKEN and not (campaign.pauses or draft.next):
            _check_control(draft, effect)
    for hunt in draft.campaign.effects_of_kind(Condition.HUNTING):
        if not has(draft.campaign, hunt.character, Condition.OUT_OF_CONTROL):
            draft.remove(hunt)


def _check_control(draft: Draft, shaken: Effect) -> None:
    """One wound at a time, for as long as there is control to lose."""
    lost = has(draft.campaign, shaken.character, Condition.OUT_OF_CONTROL)
    if lost or shaken.stacks == 1:
        draft.remove(shaken)
    else:
        draft.put(shaken.but(stacks=shaken.stacks - 1))
    if not lost:
        draft.then(KeepControl(character=shaken.character))


def _rule(campaign: Campaign, character: str) -> str:
    return RULE if has(campaign, character, Condition.FRENZY) else "aqua-somnia.archetypes"


class KeepControl(Action[Trial]):
    """A weakness roll for control, in a frenzy or a second form.

    A shapeshifter who has lost control can regain it this way, for an action.
    """

    type = "aqua-somnia.control"
    inputs = Trial
    rule = staticmethod(keep_control)

    def run(self, draft: Draft) -> Trial:
        one, campaign = draft.character(self.character), draft.campaign
        if not has(campaign, one.id, *CAN_LOSE_CONTROL):
            raise Conflict("aqua-somnia.in-control", name=one.named)
        if has(campaign, one.id, Condition.OUT_OF_CONTROL):
            can_think = not has(campaign, one.id, Condition.FRENZY)
            draft.require(can_think, "aqua-somnia.out-of-control", RULE, name=one.named)
            spend_action(draft, one)
        return weakness_trial(draft, one)
