"""Feinting."""

from app.games.aqua_somnia.character.actions import Turn, gain_action
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.fights.attacks.weapon_without_trait import resistance_of
from app.games.aqua_somnia.fights.melee.engagement import close_with
from app.games.aqua_somnia.fights.tactics import narration
from app.games.aqua_somnia.fights.turns.turn_order import end_action, require_fighting, take_turn
from app.games.aqua_somnia.fights.wounds.wound import land_blow
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.terms import Knack
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid


def feint(play: Play, trial: Trial) -> None:
    """Page 25, "Feinter". A success gives another action, and a failure costs 1 PV."""
    if attempt(play, trial):
        play.at_end(_gain_time, trial.hand.id)
    else:
        play.at_end(land_blow, trial.hand.id, 1)
    end_action(play)


def _gain_time(draft: Draft, character: str) -> None:
    Turn.write(draft, character, feinted=True)
    gain_action(draft, character)
    draft.say(narration.gains_an_action(draft.character(character).named))


class Feint(Action[Trial]):
    """Rolls a trait that is good for `feint` against the die of the target's best trait.

    A success gives another action, once a turn, and a failure costs 1 PV.
    """

    type = "aqua-somnia.feint"
    inputs = Trial
    rule = staticmethod(feint)

    target: Id

    def run(self, draft: Draft) -> Trial:
        one, target = draft.character(self.character), draft.character(self.target)
        trait, turn = trait_for(draft.campaign, one, Knack.FEINT), Turn.of(draft.campaign, one.id)
        if one.id == target.id:
            raise Invalid("invalid.choice", field="target")
        if trait is None:
            raise Conflict("aqua-somnia.no-feint", name=one.named)
        take_turn(draft, one)
        require_fighting(draft, target)
        draft.require(not (turn and turn.feinted), "aqua-somnia.one-feint", "aqua-somnia.feint")
        close_with(draft, one, target)
        told = narration.feints(one.named, target.named)
        return Trial(told, trait_dice(draft, one, trait), resistance_of(draft.campaign, target))
