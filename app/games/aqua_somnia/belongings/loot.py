"""What a creature's card is good for: money, an object, a treasure or an ingredient. One only."""

from dataclasses import dataclass

from app.dice.die import numbered
from app.games.aqua_somnia.belongings.creatures import RULE, WELL_EQUIPPED
from app.games.aqua_somnia.belongings.holding import (
    GEAR,
    in_hand,
    require_card_form,
    require_leisure,
    use_up,
    worded,
)
from app.games.aqua_somnia.belongings.wares import (
    COMMUN,
    INHABITUEL,
    MEDIOCRE,
    RARE,
    name_for,
    new_ware,
    quality_of,
    receive,
)
from app.games.aqua_somnia.belongings.workshops import craft_trait
from app.games.aqua_somnia.coins import COPPER, GOLD, SILVER
from app.games.aqua_somnia.dice import Rank
from app.games.aqua_somnia.hands import reroll_means
from app.games.aqua_somnia.plain_dice import Roller, roll_plain
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.traits import Held, Traits
from app.games.aqua_somnia.trials import title
from app.games.aqua_somnia.words import Deck, Kind, Quality
from app.rules.cards.money import credit
from app.rules.cards.moving import deck_for, draw_aloud, require_approved
from app.rules.command import Action, Deed
from app.rules.content.copies import lay_out
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.cards.card import Design, Place
from app.world.entity import MAX_COUNT, Id
from app.world.refusal import Conflict
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt, Share

BOUNTIES = {
    "white": (0, 1, COPPER),
    "blue": (100, 1, SILVER),
    "red": (100, 1, GOLD),
    "black": (10, 1000, GOLD),
}
"""The sides of the die, what each pip is worth, and in which coin."""
EXTRA_PRICE = 10
FINDS = {"white": (MEDIOCRE,), "blue": (COMMUN,), "red": (RARE, INHABITUEL), "black": (RARE,)}
"""The best first, so that the GM's default is the least."""
YIELDS = {"white": MEDIOCRE, "blue": COMMUN, "red": INHABITUEL, "black": RARE}
RENDERABLE = (*GEAR, Kind.TREASURE, Kind.CREATURE)
MOST_NAMED = 6
"""Of the GM's own designs, offered for each quality."""


@dataclass(frozen=True, slots=True)
class Sale:
    seller: Name
    creature: str
    rank: Rank
    means: tuple[Means, ...] = ()


def sell(play: Play, sale: Sale) -> None:
    sides, unit, coin = BOUNTIES[sale.rank]
    play.say(title("aqua-somnia.cards.selling", RULE, "coin", name=sale.seller, card=sale.creature))
    pips = EXTRA_PRICE
    if sides:
        by = Roller(sale.seller, sale.means)
        pips = roll_plain(play, "price", numbered(sides), worded("price"), by, RULE)
    amount = Share("amount", coin.label if unit == 1 else worded("thousands"), MAX_COUNT, pips)
    options = (
        Option("change", worded("price.change"), icon="quill", shares=(amount,)),
        Option("accept", worded("price.pay", coins=coin.of(pips * unit)), icon="coin"),
    )
    answer = play.ask("haggle", Prompt("", worded("price.ask", card=sale.creature), options, RULE))
    price = answer.shares.get("amount", pips) * unit
    play.at_end(_pay, sale.seller, coin.id, price, coin.of(price))


class SellCreature(Action[Sale]):
    type = "aqua-somnia.sell-creature"
    inputs = Sale
    rule = staticmethod(sell)

    card: Id

    def run(self, draft: Draft) -> Sale:
        held = _give_up(draft, self.character, self.card, Kind.CREATURE)
        one = draft.character(self.character)
        return Sale(one.named, held.design.name, held.traits.die, reroll_means(draft.campaign, one))


@dataclass(frozen=True, slots=True)
class Search:
    searcher: Name
    creature: str
    finds: tuple[Option, ...]
    """Each is one of the GM's designs, or a quality to draw from."""


def search(play: Play, case: Search) -> None:
    who, card = case.searcher, case.creature
    play.say(title("aqua-somnia.cards.searching", RULE, "pouch", name=who, card=card))
    found = play.ask("find", Prompt("", worded("find.ask", card=card), case.finds, RULE))
    play.at_end(_find, who.character, str(found.value))


class SearchCreature(Action[Search]):
    type = "aqua-somnia.search"
    inputs = Search
    rule = staticmethod(search)

    card: Id

    def run(self, draft: Draft) -> Search:
        held = _give_up(draft, self.character, self.card, Kind.CREATURE)
        qualities = finds_on(held.traits)
        own = [
            Option(each.id, each.name, quality.label, icon=each.icon)
            for quality in qualities
            for each in _own_gear(draft, quality)[-MOST_NAMED:]
        ]
        drawn = (
            Option(q.value, worded("find.any", quality=q.label), icon="die") for q in qualities
        )
        return Search(draft.character(self.character).named, held.design.name, (*own, *drawn))


class DrawTreasure(Deed):
    """A campaign that has no deck of treasures gets the ready one."""

    type = "aqua-somnia.treasure"

    card: Id

    def run(self, draft: Draft) -> None:
        held = _give_up(draft, self.character, self.card, Kind.CREATURE)
        draft.require(hoards(held.traits), "aqua-somnia.no-hoard", RULE)
        if not any(pile.role == Deck.TREASURE for pile in draft.campaign.piles.values()):
            lay_out(draft, draft.game.library(draft.translate).piles[Deck.TREASURE])
        deck = deck_for(draft.campaign, Deck.TREASURE)
        if deck is None:
            raise Conflict("aqua-somnia.no-treasure-deck")
        draw_aloud(draft, deck, self.character, rule=RULE)


class Render(Deed):
    """With `cooking`, what a monster gives is for the pot."""

    type = "aqua-somnia.ingredient"

    card: Id
    cooking: bool = False

    def run(self, draft: Draft) -> None:
        rule = "aqua-somnia.ingredients"
        craft_trait(draft, draft.character(self.character), rule)
        held = _give_up(draft, self.character, self.card, *RENDERABLE)
        draft.require(is_game(held) or not self.cooking, "aqua-somnia.inedible", rule)
        kind, icon = (Kind.COOKING, "fish") if self.cooking else (Kind.INGREDIENT, "leaf")
        name = name_for(draft, worded(f"rendered.{kind}", card=held.design.name))
        receive(draft, self.character, new_ware(name, kind, yield_of(held), icon), rule)


def finds_on(creature: Traits) -> tuple[Quality, ...]:
    better = creature.die == "blue" and creature.archetype in WELL_EQUIPPED
    return (INHABITUEL, COMMUN) if better else FINDS[creature.die]


def hoards(creature: Traits) -> bool:
    return creature.monster and creature.die in ("red", "black")


def is_game(held: Held) -> bool:
    return held.design.kind == Kind.CREATURE and held.traits.monster


def yield_of(held: Held) -> Quality:
    is_creature = held.design.kind == Kind.CREATURE
    return YIELDS[held.traits.die] if is_creature else quality_of(held.design)


def _give_up(draft: Draft, character: str, card: str, *kinds: Kind) -> Held:
    held = in_hand(draft, character, card, *kinds)
    require_leisure(draft, draft.character(character), RULE)
    require_card_form(draft, held)
    require_approved(draft, held.card)
    use_up(draft, character, [card])
    return held


def _pay(draft: Draft, seller: Name, currency: str, amount: int, coins: Text) -> None:
    credit(draft, draft.campaign.purse(seller.character), {currency: amount})
    draft.note(Text("money.gained", name=seller, coins=coins), rule=RULE, icon="coin")


def _is_gear(design: Design, quality: str) -> bool:
    return design.kind in GEAR and design.quality == quality


def _own_gear(draft: Draft, quality: str) -> list[Design]:
    return [d for d in draft.campaign.designs.values() if d.listed and _is_gear(d, quality)]


def _find(draft: Draft, character: str, choice: str) -> None:
    """The card turns into the object itself."""
    if choice in tuple(Quality):
        ready = draft.game.library(draft.translate).designs.values()
        pool = [*_own_gear(draft, choice), *(each for each in ready if _is_gear(each, choice))]
        design, draft.revealing = pool[draft.chance.below(len(pool))], True
    else:
        design = draft.find(draft.campaign.designs, choice)
    receive(draft, character, design, RULE, Place.BAG)
