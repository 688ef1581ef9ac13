"""Waking in a sanctuary, whole again, and what it costs where no offering was made."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from app.dice.die import Die
from app.games.aqua_somnia.belongings.holding import GEAR
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.falling.fall import can_fade
from app.games.aqua_somnia.falling.sanctuaries import (
    RULE,
    Sanctuary,
    note_sanctuaries,
    sanctuaries_of,
)
from app.games.aqua_somnia.health import is_down, mend
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.traits import held_by
from app.games.aqua_somnia.trials import title
from app.games.aqua_somnia.words import Condition, Kind
from app.rules.cards.money import credit, worded
from app.rules.cards.moving import discard, tell
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import leave_fight
from app.world.campaign import Campaign
from app.world.cards.card import Card, Place
from app.world.line import Line
from app.world.refusal import Conflict
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

ELSEWHERE = "elsewhere"
TALLIES = Condition.HEROIC_SPENT, Condition.HEROIC_USED, Condition.CARD_MADE
"""They are not states, so they outlast a fall."""


@dataclass(frozen=True, slots=True)
class Waking:
    name: Name
    sanctuaries: tuple[Sanctuary, ...]
    """The nearest last."""


def wake(play: Play, waking: Waking) -> None:
    name, hero = waking.name, waking.name.character
    play.say(title("aqua-somnia.title.wake", RULE, "lantern", name=name))
    where = Prompt("", Text("aqua-somnia.wake.where", name=name), tuple(_places(waking)), RULE)
    chosen = str(play.ask("where", where).value)
    place = next((each for each in waking.sanctuaries if each.id == chosen), None)
    called = place.name if place else Text("aqua-somnia.wake.unknown")
    play.say(Line(Text("aqua-somnia.wake.there", name=name, place=called), icon="lantern"))
    play.at_end(_restore, hero, chosen)
    if place and hero in place.offerings:
        return
    if play.look("coins", partial(_coins_carried, hero)):
        play.at_end(_take_coins, hero)
    elif play.look("cards", lambda campaign: len(_forfeits(campaign, hero))):
        count = roll_plain(play, "toll", D3, Text("aqua-somnia.wake.toll"), Roller(name), RULE)
        play.at_end(_take_cards, hero, count)


class Wake(Action[Waking]):
    """It ends a countdown. A player can also stop waiting for help."""

    type = "aqua-somnia.wake"
    inputs = Waking
    rule = staticmethod(wake)

    def run(self, draft: Draft) -> Waking:
        one = draft.character(self.character)
        if not (can_fade(one) and is_down(draft.campaign, one)):
            raise Conflict("aqua-somnia.not-fallen", name=one.named)
        return Waking(one.named, tuple(sanctuaries_of(draft.campaign).active))


def _places(waking: Waking) -> Iterator[Option]:
    owed = Text("aqua-somnia.wake.owed")
    yield Option(ELSEWHERE, Text("aqua-somnia.wake.elsewhere"), owed, icon="map")
    for each in waking.sanctuaries:
        free = waking.name.character in each.offerings
        detail = Text("aqua-somnia.wake.free") if free else owed
        yield Option(each.id, each.name, detail, icon="lantern")


def _restore(draft: Draft, hero: str, sanctuary: str) -> None:
    """It leaves the fight and the map, unless the party is in that very sanctuary."""
    campaign = draft.campaign
    draft.remove(*(each for each in campaign.effects_on(hero) if each.condition not in TALLIES))
    mend(draft, hero, tile_of(draft.character(hero)).pv_max)
    for held in held_by(campaign, hero):
        if held.design.kind == Kind.STATE:
            tell(draft, "aqua-somnia.wake.cured", discard(draft, held.card), rule=RULE)
    if sanctuary != sanctuaries_of(campaign).inside:
        leave_fight(draft, hero)
        draft.remove(*filter(None, [campaign.placed.get(hero)]))
        note_sanctuaries(
            draft, resting=tuple(dict.fromkeys((*sanctuaries_of(campaign).resting, hero)))
        )


def _coins_carried(hero: str, campaign: Campaign) -> int:
    return sum(campaign.purse(hero).coins.values())


def _take_coins(draft: Draft, hero: str) -> None:
    purse, name = draft.campaign.purse(hero), draft.character(hero).named
    credit(draft, purse, {coin: -amount for coin, amount in purse.coins.items()})
    told = Text("aqua-somnia.wake.paid", name=name, coins=worded(draft.game, purse.coins))
    draft.note(told, rule=RULE, icon="coin")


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
        tell(draft, "aqua-somnia.wake.lost", lost, rule=RULE, name=draft.character(hero).named)
