"""What a game ships ready-made."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from pydantic import Field

from app.world.cards.card import Design, PileKind
from app.world.cards.purse import Coins
from app.world.character import Icon, Side
from app.world.entity import Count, Id, Json, Model, Prose, Title


class Figure(Model):
    """A character with its cards, complete in itself: it belongs to no campaign."""

    name: Title
    side: Side = Side.ADVERSARY
    icon: Icon = "dagger"
    secret: Prose = ""
    sheet: Json = Field(default_factory=dict)
    cards: tuple[Design, ...] = Field(default=(), max_length=40)
    coins: Coins = Field(default_factory=dict)


class Stack(Model):
    design: Design
    quantity: Count = 1


class ReadyPile(Model):
    name: Title
    kind: PileKind = PileKind.DECK
    role: Id = ""
    stacks: tuple[Stack, ...] = ()


@dataclass(frozen=True, slots=True)
class Library:
    """It is never stored. A campaign holds only the copies that were taken from it."""

    figures: Mapping[str, Figure] = field(default_factory=dict)
    designs: Mapping[str, Design] = field(default_factory=dict)
    piles: Mapping[str, ReadyPile] = field(default_factory=dict)
    reserved: Set[str] = frozenset()
    """The keys of figures on the heroes' side that only the GM brings in, such as a ship."""

    def heroes(self, for_gm: bool) -> dict[str, Figure]:
        return {
            key: figure
            for key, figure in self.figures.items()
            if figure.side is Side.HERO and (for_gm or key not in self.reserved)
        }
