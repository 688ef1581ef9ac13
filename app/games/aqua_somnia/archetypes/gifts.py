"""Giving one's own PV away, as PV or as bonus dice, one for one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.games.aqua_somnia.abilities import has, host_of, is_a
from app.games.aqua_somnia.archetypes import creatures
from app.games.aqua_somnia.archetypes.guarding import MONK
from app.games.aqua_somnia.asking import allies_of
from app.games.aqua_somnia.hands import pv_cost
from app.games.aqua_somnia.health import is_hurt, mend, require_standing
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype, Condition
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

RULE = "aqua-somnia.archetypes"
Gift = Literal["pv", "dice"]


@dataclass(frozen=True, slots=True)
class Way:
    gift: Gift
    target: Character
    rule: str = RULE


def ways_to_give(campaign: Campaign, one: Character) -> Iterator[Way]:
    if is_a(campaign, one, Archetype.PORTE_BONHEUR):
        yield from (Way("dice", ally) for ally in (one, *allies_of(campaign, one)))
    if host := host_of(campaign, one):
        yield from (Way("dice", host), Way("pv", host))
    if is_a(campaign, one, Archetype.MONK):
        yield from (Way("pv", ally, MONK) for ally in allies_of(campaign, one))
    for creature in creatures.summoned_by(campaign, one):
        yield Way("pv", creature, creatures.SUMMONER)


def is_of_use(campaign: Campaign, way: Way) -> bool:
    gone = has(campaign, way.target.id, Condition.ETHEREAL)
    return not gone and (way.gift == "dice" or is_hurt(way.target) or way.target.veiled)


class GivePv(Deed):
    """Never the last one. Healing takes the action, and dice take none."""

    type = "aqua-somnia.give-pv"

    target: Id
    gift: Gift = "pv"
    amount: Annotated[int, Field(ge=1, le=20)] = 1

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        ways = ways_to_give(draft.campaign, one)
        way = next((w for w in ways if (w.gift, w.target.id) == (self.gift, target.id)), None)
        if way is None:
            raise Invalid("invalid.choice", field="target")
        if not is_of_use(draft.campaign, way):
            raise Conflict("aqua-somnia.unhurt", name=target.named)
        lacking = tile_of(target).pv_max - tile_of(target).pv
        amount = (
            min(self.amount, lacking) if self.gift == "pv" and not target.veiled else self.amount
        )
        (spend_action if self.gift == "pv" else require_standing)(draft, one)
        draft.require(amount < tile_of(one).pv, "aqua-somnia.last-pv", way.rule, name=one.named)
        draft.pay(pv_cost(one.id, amount))
        told = Text(f"aqua-somnia.gave.{self.gift}", name=one.named, target=target.named, n=amount)
        draft.note(told, rule=way.rule, icon="drop")
        if self.gift == "pv":
            mend(draft, target.id, amount)
        else:
            for _ in range(amount):
                draft.game.effects.afflict(draft, target.id, Condition.BONUS_DIE)
        if way.rule == creatures.SUMMONER:
            creatures.bind(draft, *(c.id for c in creatures.obeying(draft.campaign, one)))
