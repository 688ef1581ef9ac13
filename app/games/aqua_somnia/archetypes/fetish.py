"""A fetish: a card with a reserve of green dice, which is made, damaged, mended and refilled."""

from dataclasses import dataclass

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.card_traits import FETISH_ICON, CardTraits, HeldCard, held_by, in_slot
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.archetypes.presets import PRESETS
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.questions import agrees
from app.games.aqua_somnia.character.traits import UNTRAINED, is_a, trait_for
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.games.aqua_somnia.terms import CardKind, Knack, Slot
from app.rules.cards.moving import give
from app.rules.command import Access, Action, Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.refusal import Conflict
from app.world.text import Name

RULE = "aqua-somnia.fetish"
MAKERS = tuple(each for each, preset in PRESETS.items() if preset.has_fetish)


@dataclass(frozen=True, slots=True)
class NewFetish:
    owner: Name
    name: str
    passive: str
    condition: str
    allowed: bool
    means: tuple[RerollMeans, ...] = ()


def make_fetish(play: Play, fetish: NewFetish) -> None:
    """Page 8, "Familier et Objet fétiche". Its reserve is 1 + d3 dice."""
    owner = fetish.owner
    question = narration.ask_fetish(owner, fetish.name)
    if not (fetish.allowed or agrees(play, "fetish", "", question, RULE)):
        play.say(narration.gm_declines(owner, RULE))
        return
    play.say(narration.makes_a_fetish(owner, fetish.name))
    roller = Roller(owner, fetish.means)
    reserve = 1 + roll_number(play, "reserve", D3, narration.MORE_DICE, roller, RULE)
    play.at_end(give, _card_of(fetish, reserve), owner.character)


def _card_of(fetish: NewFetish, reserve: int) -> Design:
    traits = CardTraits(passive=fetish.passive, condition=fetish.condition, reserve=reserve)
    kind = CardKind.FETISH.value
    return Design(id="", name=fetish.name, kind=kind, icon=FETISH_ICON, traits=traits.to_json())


@dataclass(frozen=True, slots=True)
class FetishRepair:
    trial: Trial
    card: str
    counter: str
    restored: int


def mend_fetish(play: Play, repair: FetishRepair) -> None:
    """Page 8, "Familier et Objet fétiche".

    A damaged one has to be repaired, and an empty one can be refilled.
    """
    # Ruling: either needs Passable. Refilling takes a craft, with one try a day.
    if attempt(play, repair.trial):
        play.at_end(_count, repair.card, **{repair.counter: repair.restored})


def refill_fetishes(draft: Draft) -> None:
    """Page 8, "Familier et Objet fétiche". Once a day."""
    campaign = draft.campaign
    for card in campaign.cards.values():
        held = HeldCard(card, campaign.designs[card.design])
        if held.design.kind == CardKind.FETISH and (is_low(held) or was_refilled(held)):
            _count(draft, card.id, dice=held.traits.reserve, refilled=0)
    for one in campaign.party:
        if (worn := in_slot(campaign, one.id, Slot.FETISH)) and is_low(worn):
            draft.say(narration.fetish_refilled(worn.design.name, worn.traits.reserve))


def has_right_to_a_fetish(campaign: Campaign, one: Character) -> bool:
    return any(is_a(campaign, one, each) for each in MAKERS)


def owns_a_fetish(campaign: Campaign, one: Character) -> bool:
    return any(held.design.kind == CardKind.FETISH for held in held_by(campaign, one.id))


def is_damaged(fetish: HeldCard) -> bool:
    return bool(fetish.card.counters.get("damaged"))


def is_low(fetish: HeldCard) -> bool:
    return fetish.card.counters.get("dice", 0) < fetish.traits.reserve


def was_refilled(fetish: HeldCard) -> bool:
    return bool(fetish.card.counters.get("refilled"))


def _worn(draft: Draft, one: Character) -> HeldCard:
    fetish = in_slot(draft.campaign, one.id, Slot.FETISH)
    if fetish is None:
        raise Conflict("aqua-somnia.wears-no-fetish", name=one.named)
    return fetish


def _count(draft: Draft, card: str, /, **counters: int) -> None:
    if found := draft.campaign.cards.get(card):
        draft.put(found.but(counters={**found.counters, **counters}))


class MakeFetish(Action[NewFetish]):
    """Makes a fetish, and rolls its reserve.

    An Alchimiste or a Bricoleur has a right to one. Anyone else asks the GM.
    """

    type = "aqua-somnia.make-fetish"
    inputs = NewFetish
    rule = staticmethod(make_fetish)

    name: Label = ""
    passive: Label = ""
    condition: Label = ""
    """When it can be used."""

    def run(self, draft: Draft) -> NewFetish:
        one, campaign = draft.character(self.character), draft.campaign
        require_standing(draft, one)
        draft.require(not one.master, "aqua-somnia.familiar-fetish", RULE)
        draft.require(
            not owns_a_fetish(campaign, one), "aqua-somnia.one-fetish", RULE, name=one.named
        )
        allowed = draft.seat.is_gm or has_right_to_a_fetish(campaign, one)
        name = self.name or draft.translate(CardKind.FETISH.label)
        return NewFetish(
            one.named, name, self.passive, self.condition, allowed, reroll_means(campaign, one)
        )


class DamageFetish(Deed):
    """Makes the character's fetish useless until it is repaired."""

    type = "aqua-somnia.damage-fetish"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        fetish = _worn(draft, one)
        if is_damaged(fetish):
            raise Conflict("aqua-somnia.no-change")
        _count(draft, fetish.card.id, damaged=1)
        draft.say(narration.fetish_damaged(one.named, fetish.design.name))


class MendFetish(Action[FetishRepair]):
    """Repairs the fetish that `target` wears.

    If it is whole, a craft can refill it, with one try a day.
    """

    type = "aqua-somnia.mend-fetish"
    inputs = FetishRepair
    rule = staticmethod(mend_fetish)

    target: Id

    def run(self, draft: Draft) -> FetishRepair:
        one, fetish = draft.character(self.character), _worn(draft, draft.character(self.target))
        craft, broken = trait_for(draft.campaign, one, Knack.CRAFT), is_damaged(fetish)
        if not broken:
            if not is_low(fetish):
                raise Conflict("aqua-somnia.no-change")
            draft.require(craft, "aqua-somnia.needs-craft", RULE)
            draft.require(not was_refilled(fetish), "aqua-somnia.refilled-today", RULE)
            _count(draft, fetish.card.id, refilled=1)
        spend_action(draft, one)
        title = narration.repairs if broken else narration.refills
        told = title(one.named, fetish.design.name)
        trial = Trial(told, trait_dice(draft, one, craft or UNTRAINED), "passable")
        counter, restored = ("damaged", 0) if broken else ("dice", fetish.traits.reserve)
        return FetishRepair(trial, fetish.card.id, counter, restored)
