"""What a game says about cards and money. The moving and the counting are the kit's."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.hooks.base import Hooks
from app.rules.proposal import Choice, Input, Proposal
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.cards.purse import Coins
from app.world.character import Character
from app.world.entity import Json, Model
from app.world.refusal import Invalid
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Currency:
    id: str
    label: Text
    """Its name alone, in the plural if it has one. The message `coins.<id>` words an amount."""
    is_money: bool = True
    """Money can be spent straight from the bank. Anything else has to be withdrawn first."""

    def of(self, amount: int) -> Text:
        return Text(f"coins.{self.id}", n=amount)


@dataclass(frozen=True, slots=True)
class Load:
    """How much of one limit a character uses: slots, a count, a volume or a weight."""

    label: Text
    used: float
    most: float
    place: Place | None = None
    """The place that it limits, if it is one place's slots."""
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Overflow:
    """What becomes of a card that does not fit, if its owner agrees."""

    place: Place
    label: Text


class CardRules(Hooks):
    kinds: ClassVar[tuple[Choice, ...]] = ()
    traits: ClassVar[type[Model]] = Model
    """The game's own fields of a card."""
    places: ClassVar[tuple[Place, ...]] = (Place.EQUIPPED, Place.BAG)
    """A character's own."""
    loose: ClassVar[Place] = Place.BAG
    """Where a card goes when nothing says otherwise."""
    concealed: ClassVar[tuple[Place, ...]] = (Place.BANK,)
    """Those of a character that other players do not see into."""
    currencies: ClassVar[tuple[Currency, ...]] = ()
    qualities: ClassVar[tuple[Choice, ...]] = ()
    """From the worst to the best."""
    deck_roles: ClassVar[tuple[Choice, ...]] = ()

    def place_label(self, place: Place) -> Text:
        return Text(f"place.{place}")

    def places_for(self, design: Design) -> tuple[Place, ...]:
        """Those of a character's that are worth a button on that card."""
        return self.places

    def slots(self, design: Design) -> tuple[Choice, ...]:
        """Where it can be equipped. A slot holds one card, except the slot "", which holds any."""
        return (Choice("", Text("place.equipped")),)

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        """Where a character puts a card on getting it."""
        return Spot(self.loose, one.id)

    def comes_equipped(self, design: Design) -> bool:
        """On a character who is made from a ready figure, wherever `spot_for` would put it."""
        return False

    def counters(self, design: Design) -> dict[str, int]:
        """Of a new copy."""
        return {}

    def packed(self, card: Card, design: Design, /) -> Spot | None:
        """Where the card will be in its holder's next campaign, or None if it stays behind."""
        return card.spot

    def loads(self, campaign: Campaign, one: Character) -> Iterable[Load]:
        return ()

    def overflow(self, design: Design, spot: Spot) -> Overflow | None:
        return None

    def price(self, campaign: Campaign, design: Design) -> Coins:
        prices = ((each.id, round(design.prices.get(each.id, 0))) for each in self.currencies)
        return {currency: amount for currency, amount in prices if amount}

    def check_prices(self, campaign: Campaign, design: Design) -> None:
        """Raises `Invalid` for a price that the game's coins cannot pay exactly."""
        for currency, amount in design.prices.items():
            check_whole(amount, f"design.prices.{currency}")

    def make_change(self, draft: Draft, buyer: Character, price: Coins, /) -> None:
        """Just before a purchase, where a game's coins can be changed for one another."""

    def check_move(self, draft: Draft, card: Card, to: Spot) -> None:
        """Raises a `Refusal` if a rule forbids it. Only what a seat asks for is checked."""

    def check_gift(self, draft: Draft, giver: Character, receiver: Character, /) -> None:
        """The same, for anything that passes from one character to another."""

    def check_banking(self, draft: Draft, one: Character) -> None:
        """The same, for coins that go in or out of the bank."""

    def is_loot(self, card: Card, design: Design, /) -> bool:
        """Whether a card of a fallen adversary can be taken, as a talent cannot."""
        return True

    def pay_for_search(self, draft: Draft, one: Character, /) -> None:
        """What it costs a fighter to open a chest or search a body. It may refuse."""

    def body_proposals(
        self, campaign: Campaign, one: Character, body: Character, /
    ) -> Iterable[Proposal]:
        """What else the game lets a character do with a fallen adversary."""
        return ()

    def sharers(self, campaign: Campaign, /) -> list[Character]:
        """The heroes among whom money and cards are shared, unless others are named."""
        return campaign.protagonists

    def may_take(self, campaign: Campaign, one: Character, card: Card, /) -> bool:
        """Whether a card of the stash can be dealt to that character."""
        return True

    def stash_for(self, campaign: Campaign, one: Character, /) -> Coins:
        """The coins of the stash that this character can have a share of."""
        return campaign.purse("").coins

    def pool_coins(self, draft: Draft, one: Character, coins: dict[str, int], /) -> None:
        """Just before coins go into the stash or, if negative, out of it. It may refuse."""

    def equipping(self, campaign: Campaign, card: Card, to: Spot) -> Command | None:
        """The deed that equipping or stowing stands for, or None if it is free."""
        return None

    def using(self, campaign: Campaign, card: Card, target: str) -> Command | None:
        """The deed that using the card stands for, or None to just apply its effects."""
        return None

    def is_usable(self, campaign: Campaign, design: Design, /) -> bool:
        return bool(design.impacts or design.dice or design.consumed or design.light.reach)

    def needs_a_target(self, campaign: Campaign, card: Card, /) -> bool:
        """Dropping it on Use then opens its drawer, where one is chosen."""
        return False

    def proposals(self, campaign: Campaign, one: Character, card: Card) -> Iterable[Proposal]:
        """What else its holder can do with the card."""
        return ()

    def actions(
        self, campaign: Campaign, one: Character, card: Card, target: Character | None, /
    ) -> Iterable[Proposal]:
        """Those of `Game.proposals` that come from the card, for its drawer. Each has a `key`."""
        return ()

    def fields(self, campaign: Campaign, design: Design, /) -> tuple[Input, ...]:
        """The traits that the card's form shows, by their paths in the game's model."""
        return ()

    def own_fields(self, campaign: Campaign, /) -> tuple[Input, ...] | None:
        """Where the GM designs the traits, all of them. A spreadsheet then has these columns."""
        return None

    def first_traits(self, campaign: Campaign, design: Design, kind: str, /) -> Json:
        """What the form starts from, once that kind is chosen. A new design has no kind."""
        return design.traits if design.kind == kind else {}

    def checked_traits(self, campaign: Campaign, design: Design, old: Design | None, /) -> Json:
        """As they are to be stored. Raises `Invalid` for what their model cannot see is wrong."""
        return design.traits

    def offers_ready_cards(self, campaign: Campaign, /) -> bool:
        """Whether the library shows those that the game ships."""
        return True

    def facts(self, campaign: Campaign, design: Design, card: Card | None, /) -> Iterable[Chip]:
        """What the card's face says of its traits and counters."""
        return ()


def check_whole(coins: float, field: str) -> None:
    """To within what a float loses, as when 0.07 gold is counted in copper."""
    if not math.isclose(coins, round(coins), rel_tol=1e-12):
        raise Invalid("part-of-a-coin", field=field)


def measure(amount: float) -> Text:
    """To three decimals at most, with the reader's own decimal mark."""
    whole, _, decimals = f"{amount:.3f}".rstrip("0").partition(".")
    if not decimals:
        return Text("plain", text=whole)
    return Text("cards.decimal", whole=whole, decimals=decimals)
