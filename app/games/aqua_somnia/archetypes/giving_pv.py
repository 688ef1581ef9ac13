"""Giving PV away, as PV or as bonus dice: a Porte Bonheur, a symbiote, a monk or a summoner."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.archetypes.artefact.summoner.creatures import (
    bind_creatures,
    obeying,
    summoned_by,
)
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.archetypes.passive.symbiote import host_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import (
    allies_of,
    is_hurt,
    pv_cost,
    regain_pv,
    require_standing,
)
from app.games.aqua_somnia.character.traits import is_a
from app.games.aqua_somnia.rolls.throwing.bonus_dice import add_bonus_die
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid

PvGift = Literal["pv", "dice"]


@dataclass(frozen=True, slots=True)
class PvUse:
    gift: PvGift
    target: Character
    rule: str = "aqua-somnia.archetypes"


def pv_uses(campaign: Campaign, one: Character) -> Iterator[PvUse]:
    """Page 12, under each of the four archetypes. Who can give what to whom."""
    if is_a(campaign, one, Archetype.PORTE_BONHEUR):
        yield from (PvUse("dice", ally) for ally in (one, *allies_of(campaign, one)))
    if host := host_of(campaign, one):
        yield from (PvUse("dice", host), PvUse("pv", host))
    if is_a(campaign, one, Archetype.MONK):
        yield from (PvUse("pv", ally, "aqua-somnia.monk") for ally in allies_of(campaign, one))
    for creature in summoned_by(campaign, one):
        yield PvUse("pv", creature, "aqua-somnia.summoner")


def heal_with_own_pv(draft: Draft, giver: Character, use: PvUse, offered: int) -> None:
    """Page 12, "Le Symbiote", "L'Invocateur" and "Le Moine".

    One for one, and never more than the target lacks. It takes the action.
    """
    tile = tile_of(use.target)
    amount = offered if use.target.veiled else min(offered, tile.pv_max - tile.pv)
    spend_action(draft, giver)
    _pay(draft, giver, use, amount)
    regain_pv(draft, use.target.id, amount)
    if use.rule == "aqua-somnia.summoner":
        # These are the only PV that it can lose without being doubted.
        bind_creatures(draft, *(each.id for each in obeying(draft.campaign, giver)))


def buy_bonus_dice(draft: Draft, giver: Character, use: PvUse, amount: int) -> None:
    """Page 12, "Le Porte Bonheur" and "Le Symbiote". One die for each PV."""
    require_standing(draft, giver)
    _pay(draft, giver, use, amount)
    for _ in range(amount):
        add_bonus_die(draft, use.target.id)


def _pay(draft: Draft, giver: Character, use: PvUse, amount: int) -> None:
    # Ruling: nobody gives away their last PV.
    draft.require(amount < tile_of(giver).pv, "aqua-somnia.last-pv", use.rule, name=giver.named)
    draft.pay(pv_cost(giver.id, amount))
    draft.say(narration.gives(giver.named, use.target.named, use.gift, amount, use.rule))


def is_of_use(campaign: Campaign, use: PvUse) -> bool:
    gone = has(campaign, use.target.id, Condition.ETHEREAL)
    return not gone and (use.gift == "dice" or is_hurt(use.target) or use.target.veiled)


class GivePv(Deed):
    """A Porte Bonheur, a symbiote, a monk or a summoner gives its own PV, but never the last.

    Healing takes the action, and never more PV than the target lacks.
    """

    type = "aqua-somnia.give-pv"

    target: Id
    gift: PvGift = "pv"
    """What the target gets for each: a PV, or a bonus die."""
    amount: Annotated[int, Field(ge=1, le=20)] = 1

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        uses = pv_uses(draft.campaign, one)
        use = next((u for u in uses if (u.gift, u.target.id) == (self.gift, target.id)), None)
        if use is None:
            raise Invalid("invalid.choice", field="target")
        if not is_of_use(draft.campaign, use):
            raise Conflict("aqua-somnia.unhurt", name=target.named)
        give = heal_with_own_pv if self.gift == "pv" else buy_bonus_dice
        give(draft, one, use, self.amount)
