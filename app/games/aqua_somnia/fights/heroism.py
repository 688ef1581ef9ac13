"""What carried heroism tokens buy, besides rerolls, recoveries and time on the clock."""

from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.coins import TOKEN
from app.games.aqua_somnia.fights.initiative import require_fighting
from app.games.aqua_somnia.fights.renewal import is_spent, renew
from app.games.aqua_somnia.health import require_standing
from app.games.aqua_somnia.turn import gain_action
from app.rules.cards.money import cost_of
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.world.character import Character
from app.world.entity import MAX_COUNT, Id, Label
from app.world.refusal import Conflict
from app.world.text import Text

RULE = "aqua-somnia.tokens"


class Surge(Deed):
    type = "aqua-somnia.extra-action"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        require_fighting(draft, one)
        require_standing(draft, one)
        pay_a_token(draft, one)
        gain_action(draft, one.id)
        draft.note(Text("aqua-somnia.extra-action", name=one.named), rule=RULE, icon="bolt")


class Rekindle(Deed):
    type = "aqua-somnia.renew-heroic"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if not is_spent(draft.campaign, one.id):
            raise Conflict("aqua-somnia.heroic-ready", name=one.named)
        pay_a_token(draft, one)
        renew(draft, one.id, RULE)


class SellImprovement(Command):
    """The price is agreed at the table. The GM then edits the tile or gives the card."""

    type = "aqua-somnia.improvement"

    character: Id
    what: Label = ""
    price: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        draft.pay(cost_of(one.id, TOKEN, self.price))
        what = self.what or Text("aqua-somnia.improvement")
        told = Text("aqua-somnia.improved", name=one.named, what=what, coins=TOKEN.of(self.price))
        draft.note(told, rule=RULE, icon="star")


def pay_a_token(draft: Draft, one: Character) -> None:
    """A familiar's master pays for it."""
    payer = draft.campaign.characters.get(one.master, one)
    draft.pay(cost_of(payer.id, TOKEN))
    draft.note(Text("aqua-somnia.token-spent", name=payer.named), rule=RULE, icon="star")
