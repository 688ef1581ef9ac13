"""What the referee and the pages need from a game. Most of it has a default."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, cast

from app.rules.book.book import Book
from app.rules.book.library import Figure, Library
from app.rules.card_rules import CardRules
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.hooks.base import Hooks
from app.rules.hooks.dice import DiceRules
from app.rules.hooks.effects import EffectRules
from app.rules.hooks.files import GameFiles
from app.rules.hooks.map import MapRules
from app.rules.hooks.screens import Screens
from app.rules.hooks.sheets import SheetRules
from app.rules.hooks.turns import TurnRules
from app.rules.proposal import Proposal
from app.rules.status import Status
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Model
from app.world.refusal import Invalid
from app.world.scene import Layout
from app.world.text import Text, Translate

NO_SECTION = Text("plain", text="")

SampleChoice = bool | Literal["adventure"]
"""What a new campaign opens on: nothing, the sample fight, or the longer sample."""


@dataclass(frozen=True, slots=True)
class Rule:
    """One entry of the in-app reference, which "why?" opens."""

    id: str
    section: Text = NO_SECTION
    """A chapter gives its own title to the rules that it lists."""
    has_ruling: bool = False
    """The book is silent or unclear on a point, and the table has decided."""
    page: int | None = None
    """Where it begins in the book."""

    @property
    def title(self) -> Text:
        return Text(f"rule.{self.id}.title")

    @property
    def text(self) -> Text:
        return Text(f"rule.{self.id}.text")

    @property
    def ruling(self) -> Text | None:
        return Text(f"rule.{self.id}.ruling") if self.has_ruling else None


class Game(Hooks, ABC):
    id: ClassVar[str]
    """Its messages `game.<id>.name`, `.pitch` and `.credit` present it."""

    book: ClassVar[Book] = Book()
    rules: ClassVar[tuple[Rule, ...]] = ()
    commands: ClassVar[tuple[type[Command], ...]] = ()
    """Those of the book's chapters are added to these two. A small game needs no book."""

    solo: ClassVar[bool] = False
    """Played alone, on the game's own panel. The campaign's seat plays, and the others watch."""
    plays_by_side: ClassVar[bool] = True
    """False when each fighter has a turn: the tracker then lists them all in that order."""
    aims_outside_fights: ClassVar[bool] = False
    """Whether `targets` is asked about a character who is not fighting."""
    layout: ClassVar[Layout] = Layout.ZONES
    """That of a new scene."""

    sheets: ClassVar[SheetRules] = SheetRules()
    turns: ClassVar[TurnRules] = TurnRules()
    map: ClassVar[MapRules] = MapRules()
    cards: ClassVar[CardRules] = CardRules()
    effects: ClassVar[EffectRules] = EffectRules()
    dice: ClassVar[DiceRules] = DiceRules()
    screens: ClassVar[Screens] = Screens()
    files: ClassVar[GameFiles[Any] | None] = None
    """Only a game that its GM designs can be kept in a file."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "book" in vars(cls):
            cls.rules += cls.book.rules
            cls.commands += cls.book.commands

    @abstractmethod
    def sheet(self, side: Side) -> type[Model]:
        """The model of a sheet. With no field given, it is a blank one."""

    @abstractmethod
    def field_label(self, path: tuple[str, ...]) -> Text:
        """What the journal calls a field of a sheet."""

    @abstractmethod
    def status(self, campaign: Campaign, character: Character, /) -> Status: ...

    def proposals(self, campaign: Campaign, character: Character, /) -> Iterable[Proposal]:
        """What the character could do now, the likeliest first."""
        return () if character.absent else self.book.proposals(campaign, character)

    def buttons(
        self, campaign: Campaign, character: Character, target: Character | None, /
    ) -> Iterable[Proposal]:
        """The proposals for the action bar, while that target is selected."""
        aimed = ("", target.id if target else "")
        return (each for each in self.proposals(campaign, character) if each.target in aimed)

    def form(
        self, campaign: Campaign, character: Character, target: Character | None, key: str, /
    ) -> Proposal | None:
        """The proposal that has this key, with all its inputs."""
        return None

    def targets(self, campaign: Campaign, character: Character, /) -> list[Character]:
        """Whom the character could aim at, the likeliest first."""
        return [other for other in campaign.fighters if other.side is not character.side]

    @abstractmethod
    def wound(self, draft: Draft, character: str, amount: int, /) -> None: ...

    @abstractmethod
    def heal(self, draft: Draft, character: str, amount: int, /) -> None: ...

    def library(self, translate: Translate) -> Library:
        """The ready-made characters and cards, in the reader's language."""
        return Library()

    def ready_heroes(
        self, campaign: Campaign, translate: Translate, for_gm: bool, /
    ) -> dict[str, Figure]:
        """Those that a seat can bring into this campaign, by a key that is fit for an id."""
        return self.library(translate).heroes(for_gm)

    @abstractmethod
    def set_sample(self, draft: Draft, translate: Translate) -> None:
        """Fills a new campaign with a fight that is already under way."""

    def set_adventure(self, draft: Draft, translate: Translate) -> None:
        """Fills one with a longer sample, at its start. `game.<id>.adventure` is its name."""
        raise Invalid("no-adventure", field="sample")


def game_of(draft: Draft) -> Game:
    return cast(Game, draft.game)
