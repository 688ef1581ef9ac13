"""A summoned creature acts only when it is ordered to."""

from dataclasses import dataclass

from app.games.aqua_somnia.archetypes.artefact.summoner import narration
from app.games.aqua_somnia.archetypes.artefact.summoner.creatures import send_home, summoned_by
from app.games.aqua_somnia.archetypes.artefact.summoner.loss_of_control import SummonerControl
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import has, lift, set_condition
from app.rules.play import Play
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid


@dataclass(frozen=True, slots=True)
class GivenOrder:
    trial: Trial
    creature: str
    dismiss: bool


def give_order(play: Play, order: GivenOrder) -> None:
    """Page 12, "L'Invocateur".

    Each order is a roll, a dismissal too. A failure calls for a roll for control.
    """
    # Ruling: it needs Passable, takes no action, and is good for one of the creature's.
    if not attempt(play, order.trial):
        check = SummonerControl(character=order.trial.hand.id, creatures=(order.creature,))
        play.at_end(Draft.then, check)
    elif order.dismiss:
        play.at_end(send_home, order.creature)
    else:
        play.at_end(_obey, order.creature)


def _obey(draft: Draft, creature: str) -> None:
    lift(draft, creature, Condition.OUT_OF_CONTROL)
    set_condition(draft, creature, Condition.ORDERED, until=Until.ROUND)


class Order(Action[GivenOrder]):
    """A summoner rolls to have a creature take one action.

    It takes none of the summoner's, and also brings back one that has disobeyed.
    """

    type = "aqua-somnia.order"
    inputs = GivenOrder
    rule = staticmethod(give_order)

    target: Id
    dismiss: bool = False
    """Sends it home instead."""

    def run(self, draft: Draft) -> GivenOrder:
        one, creature = draft.character(self.character), draft.character(self.target)
        if creature not in summoned_by(draft.campaign, one):
            raise Invalid("invalid.choice", field="target")
        if any(creature.id in pause.cast for pause in draft.campaign.pauses.values()):
            raise Conflict("deciding", name=creature.named)
        if has(draft.campaign, creature.id, Condition.ORDERED) and not self.dismiss:
            raise Conflict("aqua-somnia.has-order", name=creature.named)
        trait = require_archetype(draft, one, Archetype.SUMMONER, "aqua-somnia.summoner")
        require_standing(draft, one)
        title = narration.dismisses if self.dismiss else narration.orders
        told = title(one.named, creature.named)
        trial = Trial(told, trait_dice(draft, one, trait), "passable")
        return GivenOrder(trial, creature.id, self.dismiss)
