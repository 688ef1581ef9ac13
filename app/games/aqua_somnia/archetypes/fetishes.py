"""A fetish: a card with a reserve of green dice, which is made, damaged, mended and refilled."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import UNTRAINED, is_a, trait_for
from app.games.aqua_somnia.asking import agrees
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.hands import reroll_means, trait_hand
from app.games.aqua_somnia.health import require_standing
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.traits import Held, Traits, held_by, in_slot
from app.games.aqua_somnia.trials import Trial, attempt, title
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype, Kind, Knack, Slot
from app.rules.cards.moving import give
from app.rules.command import Access, Action, Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.line import Line
from app.world.refusal import Conflict
from app.world.text import Name, Text

RULE = "aqua-somnia.fetish"
MAKERS = Archetype.ALCHIMISTE, Archetype.BRICOLEUR


@dataclass(frozen=True, slots=True)
class Making:
    owner: Name
    name: str
    passive: str
    condition: str
    allowed: bool
    means: tuple[Means, ...] = ()


def make_fetish(play: Play, it: Making) -> None:
    question = Text("aqua-somnia.fetish.ask", name=it.owner, card=it.name)
    if not (it.allowed or agrees(play, "fetish", "", question, RULE)):
        return play.say(
            Line(Text("aqua-somnia.gm-declines", name=it.owner), rule=RULE, icon="close")
        )
    play.say(title("aqua-somnia.title.make-fetish", RULE, "gem", name=it.owner, card=it.name))
    more = roll_plain(
        play, "reserve", D3, Text("aqua-somnia.fetish.more"), Roller(it.owner, it.means), RULE
    )
    traits = Traits(passive=it.passive, condition=it.condition, reserve=1 + more).to_json()
    design = Design(id="", name=it.name, kind=Kind.FETISH.value, icon="gem", traits=traits)
    return play.at_end(give, design, it.owner.character)


class MakeFetish(Action[Making]):
    """An Alchimiste or a Bricoleur has a right to one. Anyone else asks the GM."""

    type = "aqua-somnia.make-fetish"
    inputs = Making
    rule = staticmethod(make_fetish)

    name: Label = ""
    passive: Label = ""
    condition: Label = ""

    def run(self, draft: Draft) -> Making:
        one, campaign = draft.character(self.character), draft.campaign
        require_standing(draft, one)
        draft.require(not one.master, "aqua-somnia.familiar-fetish", RULE)
        draft.require(not owns_one(campaign, one), "aqua-somnia.one-fetish", RULE, name=one.named)
        allowed = draft.seat.is_gm or is_a_maker(campaign, one)
        name = self.name or draft.translate(Kind.FETISH.label)
        return Making(
            one.named, name, self.passive, self.condition, allowed, reroll_means(campaign, one)
        )


class DamageFetish(Deed):
    type = "aqua-somnia.damage-fetish"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        fetish = _worn(draft, one)
        if is_damaged(fetish):
            raise Conflict("aqua-somnia.no-change")
        _count(draft, fetish.card.id, damaged=1)
        told = Text("aqua-somnia.fetish.damaged", name=one.named, card=fetish.design.name)
        draft.note(told, rule=RULE, icon="broken")


@dataclass(frozen=True, slots=True)
class Tinkering:
    trial: Trial
    card: str
    counter: str
    restored: int


def tinker(play: Play, it: Tinkering) -> None:
    if attempt(play, it.trial):
        play.at_end(_count, it.card, **{it.counter: it.restored})


class MendFetish(Action[Tinkering]):
    """Repairs the target's fetish. If it is whole, a craft can refill it, with one try a day."""

    type = "aqua-somnia.mend-fetish"
    inputs = Tinkering
    rule = staticmethod(tinker)

    target: Id

    def run(self, draft: Draft) -> Tinkering:
        one, fetish = draft.character(self.character), _worn(draft, draft.character(self.target))
        craft, broken = trait_for(draft.campaign, one, Knack.CRAFT), is_damaged(fetish)
        if not broken:
            if not is_low(fetish):
                raise Conflict("aqua-somnia.no-change")
            draft.require(craft, "aqua-somnia.needs-craft", RULE)
            draft.require(not was_refilled(fetish), "aqua-somnia.refilled-today", RULE)
            _count(draft, fetish.card.id, refilled=1)
        spend_action(draft, one)
        key = "aqua-somnia.title.repair" if broken else "aqua-somnia.title.refill"
        told = title(key, RULE, "hammer", name=one.named, card=fetish.design.name)
        trial = Trial(told, trait_hand(draft, one, craft or UNTRAINED), "passable")
        counter, restored = ("damaged", 0) if broken else ("dice", fetish.traits.reserve)
        return Tinkering(trial, fetish.card.id, counter, restored)


def refill_all(draft: Draft) -> None:
    campaign = draft.campaign
    for card in campaign.cards.values():
        held = Held(card, campaign.designs[card.design])
        if held.design.kind == Kind.FETISH and (is_low(held) or was_refilled(held)):
            _count(draft, card.id, dice=held.traits.reserve, refilled=0)
    for one in campaign.party:
        if (worn := in_slot(campaign, one.id, Slot.FETISH)) and is_low(worn):
            told = Text("aqua-somnia.fetish.refilled", card=worn.design.name, n=worn.traits.reserve)
            draft.note(told, rule=RULE, icon="gem")


def is_a_maker(campaign: Campaign, one: Character) -> bool:
    return any(is_a(campaign, one, each) for each in MAKERS)


def owns_one(campaign: Campaign, one: Character) -> bool:
    return any(held.design.kind == Kind.FETISH for held in held_by(campaign, one.id))


def is_damaged(fetish: Held) -> bool:
    return bool(fetish.card.counters.get("damaged"))


def is_low(fetish: Held) -> bool:
    return fetish.card.counters.get("dice", 0) < fetish.traits.reserve


def was_refilled(fetish: Held) -> bool:
    return bool(fetish.card.counters.get("refilled"))


def _worn(draft: Draft, one: Character) -> Held:
    fetish = in_slot(draft.campaign, one.id, Slot.FETISH)
    if fetish is None:
        raise Conflict("aqua-somnia.wears-no-fetish", name=one.named)
    return fetish


def _count(draft: Draft, card: str, /, **counters: int) -> None:
    if found := draft.campaign.cards.get(card):
        draft.put(found.but(counters={**found.counters, **counters}))
