"""Changing money. The book gives no rate, so a player makes an offer and the GM answers it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.games.aqua_somnia.asking import agrees
from app.games.aqua_somnia.belongings.holding import require_leisure, worded
from app.games.aqua_somnia.coins import COPPER, GOLD, SILVER
from app.games.aqua_somnia.inputs import asked
from app.games.aqua_somnia.trials import title
from app.rules.cards.money import balance, credit
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.proposal import Choice, Proposal, Rank, Widget
from app.world.cards.purse import MOST_COINS
from app.world.character import Character
from app.world.line import Line
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Param, Text

RULE = "aqua-somnia.bank"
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


def haggle(play: Play, deal: Bargain) -> None:
    terms: dict[str, Param] = {"name": deal.name, "given": deal.given, "wanted": deal.wanted}
    play.say(title("aqua-somnia.cards.changing", RULE, "coin", **terms))
    agreed = agrees(play, "rate", "", worded("changing.ask", **terms), RULE)
    told = worded("changed" if agreed else "not-changed", **terms)
    play.say(Line(told, rule=RULE, icon="coin"))
    if agreed:
        play.at_end(_settle, deal)


class ChangeMoney(Action[Bargain]):
    """Offers `give` coins of the metal `of`, for `get` of the metal `into`."""

    type = "aqua-somnia.change-money"
    inputs = Bargain
    rule = staticmethod(haggle)

    give: Sum = 1
    of: Metal = "gold"
    get: Sum = 10
    into: Metal = "silver"

    def run(self, draft: Draft) -> Bargain:
        one, given, wanted = draft.character(self.character), METALS[self.of], METALS[self.into]
        if given is wanted:
            raise Invalid("invalid.choice", field="into")
        require_leisure(draft, one, RULE)
        if (lacking := self.give - balance(draft.campaign, one.id, given.id)) > 0:
            raise Conflict("too-poor", lacking=given.of(lacking))
        coins = (given.id, -self.give), (wanted.id, self.get)
        return Bargain(one.named, given.of(self.give), wanted.of(self.get), coins)


def offer(one: Character) -> Proposal:
    """It stands by each shop, where the want of the right coin is felt."""
    metals = tuple(Choice(each.id, each.label) for each in METALS.values())
    inputs = (
        asked("give", "coins-given", Widget.NUMBER),
        asked("of", "metal", Widget.ONE_OF, metals),
        asked("get", "coins-wanted", Widget.NUMBER),
        asked("into", "metal", Widget.ONE_OF, metals),
    )
    label, hint = worded("do.change"), worded("do.change.hint")
    command = ChangeMoney(character=one.id)
    return Proposal(command, label, RULE, "swap", Rank.PANEL, hint, inputs=inputs)


def _settle(draft: Draft, deal: Bargain) -> None:
    credit(draft, draft.campaign.purse(deal.name.character), dict(deal.coins))
