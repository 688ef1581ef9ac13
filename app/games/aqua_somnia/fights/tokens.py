"""Page 6, "Jetons d'Héroïsme". What they buy besides rerolls, recoveries and time on the clock."""

from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.character.actions import gain_action
from app.games.aqua_somnia.character.coins import TOKEN
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.fights import narration
from app.games.aqua_somnia.fights.heroic.uses import heroic_is_spent, renew_heroic
from app.games.aqua_somnia.fights.turns.turn_order import require_fighting
from app.rules.cards.money import cost_of
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.world.character import Character
from app.world.entity import MAX_COUNT, Id, Label
from app.world.refusal import Conflict


class BuyAction(Deed):
    """Spends a token for another action in a fight."""

    type = "aqua-somnia.extra-action"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        require_fighting(draft, one)
        require_standing(draft, one)
        pay_a_token(draft, one)
        gain_action(draft, one.id)
        draft.say(narration.buys_an_action(one.named))


class BuyHeroicUse(Deed):
    """Spends a token to make the heroic ability ready again."""

    type = "aqua-somnia.renew-heroic"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if not heroic_is_spent(draft.campaign, one.id):
            raise Conflict("aqua-somnia.heroic-ready", name=one.named)
        pay_a_token(draft, one)
        renew_heroic(draft, one.id, "aqua-somnia.tokens")


class SellImprovement(Command):
    """Takes the tokens and records what they bought.

    The GM then edits the tile or gives the card.
    """

    type = "aqua-somnia.improvement"

    character: Id
    what: Label = ""
    price: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    """In tokens, as agreed at the table."""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        draft.pay(cost_of(one.id, TOKEN, self.price))
        draft.say(narration.improved(one.named, self.what, TOKEN.of(self.price)))


def pay_a_token(draft: Draft, one: Character) -> None:
    """A familiar's master pays for it."""
    payer = draft.campaign.characters.get(one.master, one)
    draft.pay(cost_of(payer.id, TOKEN))
    draft.say(narration.token_spent(payer.named))
