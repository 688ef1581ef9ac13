"""The bank, and changing money."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.games.aqua_somnia.cards import narration
from app.games.aqua_somnia.cards.carrying import require_free_time
from app.games.aqua_somnia.character.coins import COPPER, GOLD, SILVER
from app.games.aqua_somnia.character.questions import agrees
from app.rules.cards.money import balance, credit
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.cards.purse import MOST_COINS
from app.world.character import Character
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Text

RULE = "aqua-somnia.bank"


def check_banking(draft: Draft, one: Character) -> None:
    """Page 3, "Banques"."""
    # Ruling: a bank is at hand for anyone who is conscious and not in a fight.
    require_free_time(draft, one, RULE)


METALS = {each.id: each for each in (GOLD, SILVER, COPPER)}
Metal = Literal["gold", "silver", "copper"]
Sum = Annotated[int, Field(ge=1, le=MOST_COINS)]


@dataclass(frozen=True, slots=True)
class Bargain:
    name: Name
    given: Text
    wanted: Text
    coins: tuple[tuple[str, int], ...]
    """What it changes in the purse."""


def change_money(play: Play, deal: Bargain) -> None:
    """Page 36 names the three metals."""
    # Ruling: the book gives no rate, so a player makes an offer and the GM answers it.
    terms = deal.name, deal.given, deal.wanted
    play.say(narration.offers_to_change(*terms))
    if agrees(play, "rate", "", narration.ask_to_change(*terms), RULE):
        play.say(narration.changed(*terms))
        play.at_end(_settle, deal)
    else:
        play.say(narration.not_changed(*terms))


def _settle(draft: Draft, deal: Bargain) -> None:
    credit(draft, draft.campaign.purse(deal.name.character), dict(deal.coins))


class ChangeMoney(Action[Bargain]):
    """Offers `give` coins of the metal `of`, for `get` of the metal `into`.

    The GM agrees or not.
    """

    type = "aqua-somnia.change-money"
    inputs = Bargain
    rule = staticmethod(change_money)

    give: Sum = 1
    of: Metal = "gold"
    get: Sum = 10
    into: Metal = "silver"

    def run(self, draft: Draft) -> Bargain:
        one, given, wanted = draft.character(self.character), METALS[self.of], METALS[self.into]
        if given is wanted:
            raise Invalid("invalid.choice", field="into")
        require_free_time(draft, one, RULE)
        if (lacking := self.give - balance(draft.campaign, one.id, given.id)) > 0:
            raise Conflict("too-poor", lacking=given.of(lacking))
        coins = (given.id, -self.give), (wanted.id, self.get)
        return Bargain(one.named, given.of(self.give), wanted.of(self.get), coins)
