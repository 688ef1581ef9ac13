"""Waking in a sanctuary, whole again, and what it costs where no offering was made."""

from dataclasses import dataclass
from functools import partial

from app.dice.die import Die
from app.games.aqua_somnia.card_traits import GEAR, held_by
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import regain_pv
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.falling import narration
from app.games.aqua_somnia.falling.fall import require_fallen
from app.games.aqua_somnia.falling.sanctuaries.known import (
    Sanctuary,
    sanctuaries_of,
    write_sanctuaries,
)
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import CardKind
from app.rules.cards.money import credit, worded
from app.rules.cards.moving import discard
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import leave_fight
from app.world.campaign import Campaign
from app.world.cards.card import Card, Place
from app.world.text import Name

NIGHTLY_USES = Condition.HEROIC_SPENT, Condition.HEROIC_USED, Condition.CARD_MADE
"""They are not states, so they outlast a fall."""


@dataclass(frozen=True, slots=True)
class Waking:
    name: Name
    sanctuaries: tuple[Sanctuary, ...]
    """The nearest last."""


def wake(play: Play, waking: Waking) -> None:
    """Page 31."""
    name, hero = waking.name, waking.name.character
    play.say(narration.wakes(name))
    chosen = str(play.ask("where", narration.ask_where(name, waking.sanctuaries)).value)
    sanctuary = next((each for each in waking.sanctuaries if each.id == chosen), None)
    play.say(narration.wakes_in(name, sanctuary))
    play.at_end(_restore, hero, chosen)
    if sanctuary is None or hero not in sanctuary.offerings:
        _pay_for_resurrection(play, name)


def _pay_for_resurrection(play: Play, name: Name) -> None:
    """All the coins and tokens carried. With none, d3 cards. With none, d3 objects."""
    hero = name.character
    if play.look("coins", partial(_coins_carried, hero)):
        play.at_end(_take_coins, hero)
    elif play.look("cards", lambda campaign: len(_forfeits(campaign, hero))):
        count = roll_number(
            play, "toll", D3, narration.CARDS_LOST, Roller(name), "aqua-somnia.sanctuary"
        )
        play.at_end(_take_cards, hero, count)


def _restore(draft: Draft, hero: str, sanctuary: str) -> None:
    """It leaves the fight and the map, unless the party is in that very sanctuary."""
    campaign = draft.campaign
    draft.remove(
        *(each for each in campaign.effects_on(hero) if each.condition not in NIGHTLY_USES)
    )
    regain_pv(draft, hero, tile_of(draft.character(hero)).pv_max)
    for held in held_by(campaign, hero):
        if held.design.kind == CardKind.STATE:
            narration.tell_cured(draft, discard(draft, held.card))
    if sanctuary != sanctuaries_of(campaign).inside:
        leave_fight(draft, hero)
        draft.remove(*filter(None, [campaign.placed.get(hero)]))
        write_sanctuaries(
            draft, resting=tuple(dict.fromkeys((*sanctuaries_of(campaign).resting, hero)))
        )


def _coins_carried(hero: str, campaign: Campaign) -> int:
    return sum(campaign.purse(hero).coins.values())


def _take_coins(draft: Draft, hero: str) -> None:
    purse, name = draft.campaign.purse(hero), draft.character(hero).named
    credit(draft, purse, {coin: -amount for coin, amount in purse.coins.items()})
    draft.say(narration.paid(name, worded(draft.game, purse.coins)))


def _forfeits(campaign: Campaign, hero: str) -> list[Card]:
    """The holder's cards or, when it is empty, the real objects."""
    carried = [held for held in held_by(campaign, hero) if held.card.quantity]
    cards = [held.card for held in carried if held.card.place is Place.HAND]
    return cards or [
        held.card
        for held in carried
        if held.card.place is Place.BAG
        or (held.card.place is Place.EQUIPPED and held.design.kind in GEAR)
    ]


def _take_cards(draft: Draft, hero: str, count: int) -> None:
    left = {card.id: card.quantity for card in _forfeits(draft.campaign, hero)}
    for _ in range(min(count, sum(left.values()))):
        die = Die("forfeit", tuple(left.items()))
        drawn = die.face_at(draft.chance.below(die.size))
        left[drawn] -= 1
        lost = discard(draft, draft.campaign.cards[drawn], 1)
        narration.tell_lost(draft, draft.character(hero).named, lost)


class Wake(Action[Waking]):
    """A fallen hero goes to a sanctuary without waiting for help.

    The end of its countdown does the same.
    """

    type = "aqua-somnia.wake"
    inputs = Waking
    rule = staticmethod(wake)

    def run(self, draft: Draft) -> Waking:
        one = require_fallen(draft, self.character)
        return Waking(one.named, tuple(sanctuaries_of(draft.campaign).active))
