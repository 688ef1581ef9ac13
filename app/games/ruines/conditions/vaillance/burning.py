"""Enflammé."""

from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.conditions import narration
from app.games.ruines.conditions.next_action import act_without_a_die
from app.games.ruines.conditions.vaillance.wounds import wound
from app.games.ruines.turn import spend_action, spend_manoeuvre
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, lift
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict

JUST_LIT = "just-lit"
"""What a fire is `about` until it has burnt once."""


def burn(draft: Draft, id: str) -> None:
    """Page 37. At the start of each round: 1, then 2, then 3. `stacks` is the next loss."""
    fire = condition_on(draft.campaign, id, Condition.BURNING)
    if fire is None:
        return
    one, loss = draft.character(id), fire.stacks
    if not is_down(draft.campaign, one):
        draft.say(narration.burns(one.named, loss))
        wound(draft, id, loss)  # Ruling: protection does not stop it.
    draft.put(fire.but(stacks=min(99, loss + 1), about=""))


def extinguish(draft: Draft, one: Character) -> None:
    """Page 37."""
    spend_action(draft, one)
    spend_manoeuvre(draft, one)
    act_without_a_die(draft, one.id)
    # Ruling: a fire burns at least once.
    if first_loss(draft.campaign, one.id):
        burn(draft, one.id)
    lift(draft, one.id, Condition.BURNING)
    draft.say(narration.extinguishes(one.named))


def first_loss(campaign: Campaign, id: str) -> int:
    """What a fire that has not burnt yet takes before it can be put out."""
    fire = condition_on(campaign, id, Condition.BURNING)
    return fire.stacks if fire and fire.about == JUST_LIT else 0


class Extinguish(Deed):
    """Puts out the flames, for the action and the manoeuvre.

    A fire that has not burnt yet does so first.
    """

    type = "ruines.extinguish"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if not has(draft.campaign, one.id, Condition.BURNING):
            raise Conflict("ruines.not-burning", name=one.named)
        extinguish(draft, one)
