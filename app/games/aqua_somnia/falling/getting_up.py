"""The fallen get up by themselves: with a roll, or for a token."""

from dataclasses import replace

from app.games.aqua_somnia.character.actions import Turn, action_cost
from app.games.aqua_somnia.character.coins import TOKEN
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import regain_pv
from app.games.aqua_somnia.character.traits import GENERAL, UNTRAINED, Trait, trait_for, traits_of
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.falling import narration
from app.games.aqua_somnia.falling.countdown import fade
from app.games.aqua_somnia.falling.fall import Fallen, require_body
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.reroll import reroll_means
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.rolls.throwing.numbered_dice import roll_number
from app.games.aqua_somnia.terms import Knack
from app.rules.cards.money import cost_of
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Invalid

RULE = "aqua-somnia.down"


def get_up(play: Play, trial: Trial) -> None:
    """Page 4, and page 25 under "Se relever". A success gives 1 PV."""
    if attempt(play, trial):
        play.at_end(regain_pv, trial.hand.id, 1)
    else:
        play.at_end(_stay_down, trial.hand.id)


def trait_to_get_up(campaign: Campaign, one: Character) -> Trait:
    """For want of a trait to endure with, green in a fight and yellow outside one."""
    untaught = GENERAL if Turn.of(campaign, one.id) else UNTRAINED
    return trait_for(campaign, one, Knack.ENDURE) or untaught


def _stay_down(draft: Draft, character: str) -> None:
    if not Turn.of(draft.campaign, character):
        fade(draft, character)


class GetUp(Action[Trial]):
    """A fallen hero rolls Passable to get up with 1 PV.

    One try a turn: it takes the action in a fight, and outside one a failure takes a turn of the
    countdown.
    """

    type = "aqua-somnia.get-up"
    inputs = Trial
    rule = staticmethod(get_up)

    using: Id = ""
    """A trait that fits. By default, one that is good for `endure`."""

    def run(self, draft: Draft) -> Trial:
        one = require_body(draft, self.character)
        rollable = {each.id: each for each in traits_of(draft.campaign, one)}
        trait = rollable.get(self.using) if self.using else trait_to_get_up(draft.campaign, one)
        if trait is None:
            raise Invalid("invalid.choice", field="using")
        is_held = has(draft.campaign, one.id, Condition.HELD)
        draft.require(not is_held, "aqua-somnia.held", RULE, name=one.named)
        if turn := Turn.of(draft.campaign, one.id):
            draft.require(turn.actions, "aqua-somnia.no-action", RULE, name=one.named)
            draft.pay(replace(action_cost(one.id), amount=min(1, turn.actions)))
        return Trial(
            narration.tries_to_get_up(one.named), trait_dice(draft, one, trait), "passable"
        )


def rally(play: Play, fallen: Fallen) -> None:
    """Page 31. A token gives d3 PV."""
    play.say(narration.rallies(fallen.name))
    pv = roll_number(play, "rally", D3, narration.PV_REGAINED, fallen.roller, RULE)
    play.at_end(regain_pv, fallen.name.character, pv)


class Rally(Action[Fallen]):
    """A fallen hero spends a carried token, and gets up with d3 PV."""

    type = "aqua-somnia.rally"
    inputs = Fallen
    rule = staticmethod(rally)

    def run(self, draft: Draft) -> Fallen:
        one = require_body(draft, self.character)
        draft.pay(cost_of(one.id, TOKEN))
        return Fallen(one.named, reroll_means(draft.campaign, one))
