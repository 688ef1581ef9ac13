"""The ways to pay for a reroll, and the question that offers them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from app.games.aqua_somnia.character.coins import TOKEN
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down, pv_cost
from app.games.aqua_somnia.character.traits import trait_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.rolls import narration
from app.games.aqua_somnia.terms import Archetype
from app.rules.cards.money import cost_of
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.journal.change import read
from app.world.text import Name, Text
from app.world.waiting.question import Option


@dataclass(frozen=True, slots=True)
class RerollMeans:
    """A way to pay for a reroll, with the option's one cost."""

    option: Option
    spare: int = 0
    """What must be left afterwards: nobody rerolls their way to 0 PV."""
    colour: Colour | None = None
    """The die to throw instead of the same one."""
    payer: str = ""
    """Someone else, who has to agree."""

    def is_affordable(self, campaign: Campaign) -> int:
        [cost] = self.option.costs
        left = read(campaign, cost.collection, cost.id, cost.path)
        return int(isinstance(left, int) and left - cost.amount >= self.spare)


def reroll_means(campaign: Campaign, one: Character) -> tuple[RerollMeans, ...]:
    """Page 24. A player rerolls a die for a token or for 1 PV, which a priest can pay instead."""
    if not one.is_hero:
        return ()
    return (
        RerollMeans(narration.reroll_for_a_token(cost_of(one.master or one.id, TOKEN))),
        RerollMeans(narration.reroll_for_a_pv(pv_cost(one.id)), spare=1),
        *(means for id, means in _priests(campaign).items() if id != one.id),
    )


def chosen_means(
    play: Play,
    key: str,
    name: Name,
    shortfall: Text,
    prospects: Mapping[RerollMeans, Text],
    minor: bool = False,
) -> RerollMeans | None:
    """Offers those that can be paid, each with what it may bring. None keeps the die."""

    def offered(means: RerollMeans) -> Option:
        costs = () if means.payer else means.option.costs
        return replace(means.option, detail=prospects[means], costs=costs)

    left = {m.option.id: m for m in prospects if play.look(f"{key}.{m.option.id}", m.is_affordable)}
    for asked in count():
        prompt = narration.ask_reroll(name, shortfall, map(offered, left.values()), minor)
        means = left.pop(str(play.ask(f"{key}.ask.{asked}", prompt).value), None)
        if means is None or not means.payer or _agrees(play, f"{key}.{means.payer}", name, means):
            break
    return means


def _agrees(play: Play, key: str, name: Name, means: RerollMeans) -> bool:
    return play.ask(key, narration.ask_to_pay(means.payer, name, means.option)).value == "pay"


def _priest_pays(campaign: Campaign, character: str) -> RerollMeans | None:
    """Page 12, "Le prêtre". One of the party who is still standing can give a PV."""
    ally = campaign.characters.get(character)
    if ally is None or not ally.is_hero or ally.absent or ally.shelf:
        return None
    if not trait_of(campaign, ally, Archetype.PRIEST) or is_down(campaign, ally):
        return None
    return RerollMeans(
        narration.reroll_by_a_priest(ally.named, pv_cost(ally.id)), spare=1, payer=ally.id
    )


def _priests(campaign: Campaign) -> dict[str, RerollMeans]:
    """Each offer of a fight asks, from a draft of its own. They share the party's answer."""
    origin = campaign.origin
    known = origin.remembered(_priests, partial(_all_priests, origin))
    touched = campaign.touched_since(origin)
    if touched is None:
        return _all_priests(campaign)
    # A symbiote has the traits of its host.
    touched.update(tie.character for tie in campaign.effects_of_kind(Condition.HOSTED))
    is_same = all(_priest_pays(campaign, id) == known.get(id) for id in touched)
    return known if is_same else _all_priests(campaign)


def _all_priests(campaign: Campaign) -> dict[str, RerollMeans]:
    return {ally.id: means for ally in campaign.party if (means := _priest_pays(campaign, ally.id))}
