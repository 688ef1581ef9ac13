"""A berserker's frenzy and a shapeshifter's second form, and keeping control of either."""

from dataclasses import dataclass

from app.dice.die import Die
from app.games.aqua_somnia.abilities import has, trait_as, unfelt, weakness_in_play
from app.games.aqua_somnia.actions import weakness_trial
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.initiative import require_fighting
from app.games.aqua_somnia.hands import reroll_means
from app.games.aqua_somnia.health import is_down, require_standing
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.trials import Trial, attempt, title
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype, Condition, Harm
from app.rules.cards.moving import discard
from app.rules.command import Action, Deed
from app.rules.deeds.sight import is_unseen
from app.rules.draft import Draft
from app.rules.effects import lift, set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.refusal import Conflict
from app.world.text import Name, Text

BERSERKER, SHIFTER = "aqua-somnia.berserker", "aqua-somnia.archetypes"
UNLEASHED = Condition.FRENZY, Condition.SECOND_FORM


@dataclass(frozen=True, slots=True)
class Rage:
    name: Name
    means: tuple[Means, ...] = ()


def rage(play: Play, it: Rage) -> None:
    play.say(title("aqua-somnia.title.frenzy", BERSERKER, "flame", name=it.name))
    by = Roller(it.name, it.means)
    turns = roll_plain(play, "turns", D6, Text("aqua-somnia.frenzy.turns"), by, BERSERKER)
    play.at_end(set_condition, it.name.character, Condition.FRENZY, until=Until.TURN, left=turns)


class Frenzy(Action[Rage]):
    """It takes no action, and the turn under way is the first."""

    type = "aqua-somnia.frenzy"
    inputs = Rage
    rule = staticmethod(rage)

    def run(self, draft: Draft) -> Rage:
        one = draft.character(self.character)
        if has(draft.campaign, one.id, Condition.FRENZY):
            raise Conflict("aqua-somnia.no-change")
        trait_as(draft, one, Archetype.BERSERKER, BERSERKER)
        require_fighting(draft, one)
        require_standing(draft, one)
        return Rage(one.named, reroll_means(draft.campaign, one))


class Shift(Deed):
    """Into the second form, or back from it."""

    type = "aqua-somnia.shift"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        trait_as(draft, one, Archetype.CHANGE_FORME, SHIFTER)
        in_control = not has(draft.campaign, one.id, Condition.OUT_OF_CONTROL)
        draft.require(in_control, "aqua-somnia.out-of-control", SHIFTER, name=one.named)
        spend_action(draft, one)
        if has(draft.campaign, one.id, Condition.SECOND_FORM):
            lift(draft, one.id, Condition.SECOND_FORM)
            draft.note(Text("aqua-somnia.shifted-back", name=one.named), rule=SHIFTER, icon="user")
        else:
            set_condition(draft, one.id, Condition.SECOND_FORM)
            draft.note(Text("aqua-somnia.shifted", name=one.named), rule=SHIFTER, icon="wolf")
            draft.then(KeepControl(character=one.id))


def keep_control(play: Play, trial: Trial) -> None:
    play.at_end(_come_to_reason if attempt(play, trial) else _run_amok, trial.hand.id)


class KeepControl(Action[Trial]):
    """A weakness roll. A shapeshifter who has lost control spends an action to try again."""

    type = "aqua-somnia.control"
    inputs = Trial
    rule = staticmethod(keep_control)

    def run(self, draft: Draft) -> Trial:
        one, campaign = draft.character(self.character), draft.campaign
        if not has(campaign, one.id, *UNLEASHED):
            raise Conflict("aqua-somnia.in-control", name=one.named)
        if has(campaign, one.id, Condition.OUT_OF_CONTROL):
            can_think = not has(campaign, one.id, Condition.FRENZY)
            draft.require(can_think, "aqua-somnia.out-of-control", BERSERKER, name=one.named)
            spend_action(draft, one)
        return weakness_trial(draft, one, weakness_in_play(campaign, one))


def notice_wounds(draft: Draft) -> None:
    """Sets off the checks that wounds have called for, and drops what has outlived its cause."""
    watched = (Condition.SECOND_FORM, Condition.OUT_OF_CONTROL, Condition.SHAKEN)
    for effect in draft.campaign.effects_of_kind(*watched):
        campaign, one = draft.campaign, draft.character(effect.character)
        if one.master and effect.condition == Condition.OUT_OF_CONTROL:
            continue
        if is_down(campaign, one) or not has(campaign, one.id, *UNLEASHED):
            draft.remove(effect)
        elif effect.condition == Condition.SHAKEN and not (campaign.pauses or draft.next):
            _check_control(draft, effect)
    for hunt in draft.campaign.effects_of_kind(Condition.HUNTING):
        if not has(draft.campaign, hunt.character, Condition.OUT_OF_CONTROL):
            draft.remove(hunt)


def shrug_off(draft: Draft) -> None:
    """A frenzy sweeps fear and mind control away. Pain and poison wait for it to end."""
    frenzies = draft.campaign.effects_of_kind(Condition.FRENZY)
    for one in [draft.character(frenzy.character) for frenzy in frenzies]:
        before = draft.campaign
        lift(draft, one.id, Condition.ENTRANCED, Condition.POSSESSED)
        states = [e for e in unfelt(before, one) if e.traits.harm in (Harm.FEAR, Harm.MIND)]
        for state in states:
            discard(draft, state.card)
        if states or has(before, one.id, Condition.ENTRANCED, Condition.POSSESSED):
            told = Text("aqua-somnia.frenzy.shrugs", name=one.named)
            draft.note(told, rule=BERSERKER, icon="flame")


def pick_prey(draft: Draft, character: str) -> None:
    """Friend or foe: chance says whom it goes for this round."""
    campaign, one = draft.campaign, draft.character(character)
    around = [other for other in campaign.fighters if _could_be_prey(campaign, one, other)]
    if around and has(campaign, character, *UNLEASHED) and campaign.is_fighting(character):
        die, draft.revealing = Die.of("prey", (other.id for other in around)), True
        prey = draft.character(die.face_at(draft.chance.below(die.size)))
        set_condition(draft, character, Condition.HUNTING, prey.id, until=Until.ROUND)
        told = Text("aqua-somnia.prey", name=one.named, target=prey.named)
        draft.note(told, rule=_rule(campaign, character), icon="aim")


def _check_control(draft: Draft, shaken: Effect) -> None:
    """One wound at a time, for as long as there is control to lose."""
    lost = has(draft.campaign, shaken.character, Condition.OUT_OF_CONTROL)
    if lost or shaken.stacks == 1:
        draft.remove(shaken)
    else:
        draft.put(shaken.but(stacks=shaken.stacks - 1))
    if not lost:
        draft.then(KeepControl(character=shaken.character))


def _could_be_prey(campaign: Campaign, one: Character, other: Character) -> bool:
    out_of_reach = is_unseen(campaign, other) or is_down(campaign, other)
    return other.id != one.id and not out_of_reach


def _run_amok(draft: Draft, character: str) -> None:
    if not has(draft.campaign, character, Condition.OUT_OF_CONTROL):
        set_condition(draft, character, Condition.OUT_OF_CONTROL)
        told = Text("aqua-somnia.amok", name=draft.character(character).named)
        draft.note(told, rule=_rule(draft.campaign, character), icon="flame")
        pick_prey(draft, character)


def _come_to_reason(draft: Draft, character: str) -> None:
    lift(draft, character, Condition.OUT_OF_CONTROL)


def _rule(campaign: Campaign, character: str) -> str:
    return BERSERKER if has(campaign, character, Condition.FRENZY) else SHIFTER
