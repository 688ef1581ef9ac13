"""An offering, which earns the right to wake there for free. Otherwise: `no_offering.py`."""

from typing import Annotated, Literal

from pydantic import Field

from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.falling.sanctuaries import narration
from app.games.aqua_somnia.falling.sanctuaries.known import (
    Sanctuary,
    sanctuary_here,
    save_sanctuary,
)
from app.rules.cards.money import credit, spend, worded
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.cards.purse import MOST_COINS
from app.world.character import Character
from app.world.refusal import Conflict


def make_offering(draft: Draft, one: Character, here: Sanctuary, coin: str, amount: int) -> None:
    """Page 31."""
    # Ruling: one coin is enough.
    spend(draft, one.id, draft.campaign.purse(one.id), {coin: amount})
    credit(draft, draft.campaign.purse(one.id), {coin: -amount})
    save_sanctuary(draft, here.but(offerings=(*here.offerings, one.id)))
    draft.say(narration.offered(one.named, worded(game_of(draft), {coin: amount}), here.name))


class MakeOffering(Deed):
    """Makes an offering in the sanctuary that the party is in.

    It pays from the purse, then from the bank.
    """

    type = "aqua-somnia.offering"

    amount: Annotated[int, Field(ge=1, le=MOST_COINS)] = 1
    coin: Literal["gold", "silver", "copper"] = "gold"

    def run(self, draft: Draft) -> None:
        one, here = draft.character(self.character), sanctuary_here(draft)
        if one.id in here.offerings:
            raise Conflict("aqua-somnia.already-offered", name=one.named)
        require_standing(draft, one)
        make_offering(draft, one, here, self.coin, self.amount)
