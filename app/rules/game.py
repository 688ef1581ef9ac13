"""What the referee and the pages need from a game. Most of it has a default."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from app.dice.spelling import Vocabulary
from app.dice.tree import Shape
from app.rules.card_rules import CardRules
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.expressions import parsed_dice
from app.rules.faces import Faces
from app.rules.proposal import Choice, Input, Proposal
from app.rules.ready import Library
from app.rules.status import Link, Status
from app.rules.tables import TableKind
from app.world.campaign import Campaign
from app.world.change import Path
from app.world.character import Character, Side
from app.world.effect import Impact
from app.world.entity import Json, Model
from app.world.fight import Fight
from app.world.scene import Layout, Point, Token
from app.world.text import Text, Translate, Words


@dataclass(frozen=True, slots=True)
class Rule:
    """One entry of the in-app reference, which "why?" opens."""

    id: str
    section: Text
    has_ruling: bool = False
    """The book is silent or unclear on a point, and the table has decided."""

    @property
    def title(self) -> Text:
        return Text(f"rule.{self.id}.title")

    @property
    def text(self) -> Text:
        return Text(f"rule.{self.id}.text")

    @property
    def ruling(self) -> Text | None:
        return Text(f"rule.{self.id}.ruling") if self.has_ruling else None


@dataclass(frozen=True, slots=True)
class Terrain:
    """A kind of ground. The map draws it from its id."""

    id: str
    label: Text
    hint: Text | None = None
    """What it changes in play."""
    icon: str = ""
    is_boundary: bool = False
    """Only a line around an area, which leaves the ground within it as it is."""


@dataclass(frozen=True, slots=True)
class Setting:
    """A number of the book that a campaign can change as a house rule."""

    id: str
    label: Text
    rule: str
    book: int
    least: int = -99
    most: int = 99
    among: tuple[int, ...] = ()
    """The only values that it can take, if not all of those between."""
    ours: bool = False
    """The book gives no number: `book` is our own default."""

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(value, str(value)) for value in self.among)


@dataclass(frozen=True, slots=True)
class OwnField:
    """A field that one campaign's sheets have, and that the game's model does not name."""

    label: Words
    is_number: bool = True


class Game(ABC):
    id: ClassVar[str]
    rules: ClassVar[tuple[Rule, ...]] = ()
    commands: ClassVar[tuple[type[Command], ...]] = ()
    outcomes: ClassVar[tuple[str, ...]] = ("win", "tie", "lose")
    traits: ClassVar[type[Model]] = Model
    """The game's own fields of a card."""

    solo: ClassVar[bool] = False
    """Played alone, on the game's own panel. The campaign's seat plays, and the others watch."""

    dice: ClassVar[Mapping[str, Shape]] = {}
    """Its own, by the names that can be typed in any language."""

    travelling_fields: ClassVar[tuple[str, ...]] = ()
    """The fields of a sheet that go with a character to another campaign."""

    settings: ClassVar[tuple[Setting, ...]] = ()
    tables: ClassVar[tuple[TableKind, ...]] = ()
    copyable_state: ClassVar[Mapping[str, Text]] = {}
    """The parts of `Setup.state` that another campaign can copy, as it does a house rule."""
    gm_drawers: ClassVar[tuple[str, ...]] = ()
    """Its own, each drawn by a template of its `drawers` folder."""

    plays_by_side: ClassVar[bool] = True
    """False when each fighter has a turn: the tracker then lists them all in that order."""

    sideline_deeds: ClassVar[tuple[type[Command], ...]] = ()
    """Those that someone outside a fight may aim at its fighters."""

    layout: ClassVar[Layout] = Layout.ZONES
    metres: ClassVar[float] = 1.5
    """Those of a new scene: its layout, and the side of its squares."""
    terrains: ClassVar[tuple[Terrain, ...]] = ()
    weathers: ClassVar[tuple[Choice, ...]] = ()
    skills: ClassVar[tuple[Choice, ...]] = ()
    conditions: ClassVar[tuple[Choice, ...]] = ()
    """Those that a card or the GM can inflict."""
    modifier_targets: ClassVar[tuple[Choice, ...]] = ()
    card_kinds: ClassVar[tuple[Choice, ...]] = ()
    cards: ClassVar[CardRules] = CardRules()

    @property
    def name(self) -> Text:
        return Text(f"game.{self.id}.name")

    @property
    def pitch(self) -> Text:
        return Text(f"game.{self.id}.pitch")

    @property
    def credit(self) -> Text:
        return Text(f"game.{self.id}.credit")

    def wording(self, key: str) -> str:
        """A message that speaks of the GM has a twin, `<key>.solo`, for a table that has none."""
        return f"{key}.solo" if self.solo else key

    @abstractmethod
    def sheet(self, side: Side) -> type[Model]:
        """The model of a sheet. With no field given, it is a blank one."""

    @abstractmethod
    def field_label(self, path: tuple[str, ...]) -> Text:
        """What the journal calls a field of a sheet."""

    @abstractmethod
    def status(self, campaign: Campaign, character: Character, /) -> Status: ...

    @abstractmethod
    def proposals(self, campaign: Campaign, character: Character, /) -> Iterable[Proposal]: ...

    @abstractmethod
    def wound(self, draft: Draft, character: str, amount: int, /) -> None: ...

    @abstractmethod
    def heal(self, draft: Draft, character: str, amount: int, /) -> None: ...

    @abstractmethod
    def set_sample(self, draft: Draft, translate: Translate) -> None:
        """Fills a new campaign with a fight that is already under way."""

    def afflict(self, draft: Draft, character: str, condition: str, /) -> None:
        set_condition(draft, character, condition)

    def before_modifier(self, draft: Draft, character: str, impact: Impact, /) -> None:
        """Runs before a card or the GM puts a modifier on a character."""
        return

    def set_up(self, draft: Draft) -> None:
        """Runs once in every new campaign, before the sample if there is one."""
        return

    def own_fields(self, campaign: Campaign, /) -> Mapping[Path, OwnField]:
        """By their paths within a sheet."""
        return {}

    def modifiable(self, campaign: Campaign, /) -> tuple[Choice, ...]:
        """What a card or an effect can modify in this campaign."""
        return self.modifier_targets

    def check_dice(self, campaign: Campaign, expression: str, field: str, /) -> None:
        """Raises `Invalid` for the dice of a card that no holder could roll."""
        parsed_dice(expression, field, self.vocabulary(campaign))

    def sheet_layout(self, campaign: Campaign, character: Character, /) -> dict[str, object]:
        """What the game's own templates need to draw a sheet."""
        return {}

    def guide(self, filled: Mapping[str, str], /) -> dict[str, object]:
        """What the game's own form for making a hero draws, given what is filled in so far."""
        return {}

    def vocabulary(self, campaign: Campaign, character: str = "", /) -> Vocabulary:
        """The game's own dice by name, and what `@name` is worth for that character."""
        return Vocabulary(self.dice)

    def veiled_sheet(self, campaign: Campaign, character: Character) -> Json:
        """What stands in for a veiled sheet, so that a player's offers can still be tried."""
        return self.sheet(character.side)().to_json()

    def shared_sheet(self, campaign: Campaign, character: Character) -> Json:
        """The sheet as the rest of the table reads it: without its player's notes."""
        sheet = character.sheet
        return {**sheet, "notes": ""} if sheet.get("notes") else sheet

    def shared_state(self, campaign: Campaign, /) -> Json:
        """`Setup.state` as everyone but the GM reads it."""
        return campaign.setup.state

    def rested_sheet(self, character: Character) -> Json:
        """The sheet without what play has done to it, for the bestiary."""
        return character.sheet

    def departing_sheet(self, campaign: Campaign, character: Character, /) -> Json:
        """The sheet from which its `travelling_fields` are taken, as it leaves the campaign."""
        return character.sheet

    def returning_sheet(self, left: Json, brought: Json, /) -> Json:
        """The sheet that it had left in this campaign, with the fields that it brings back."""
        return {**left, **brought}

    def panel(self, campaign: Campaign) -> dict[str, object] | None:
        """What the game's own screen draws, while it takes the place of the map."""
        return None

    def aside(self, campaign: Campaign) -> dict[str, object] | None:
        """What the game's side panel draws, for the whole table to keep an eye on."""
        return None

    def faces(self, inputs: object, /) -> tuple[Faces, ...]:
        """The dice that an action with these inputs will roll, for its button to lay out."""
        return ()

    def outfit(self, draft: Draft, character: Character, /) -> None:
        """Gives a character that has just been made from a sheet what that sheet comes with."""
        return

    def check_edit(self, draft: Draft, character: Character, path: tuple[str, ...], /) -> None:
        """Raises a `Refusal` if the seat may not leave that field of the sheet as it now is."""
        return

    def library(self, translate: Translate) -> Library:
        """The ready-made characters and cards, in the reader's language."""
        return Library()

    def callable_rolls(self, campaign: Campaign) -> Iterable[Proposal]:
        """The rolls that the GM can ask for. Their commands name no character yet."""
        return ()

    def quick_rolls(self, campaign: Campaign, character: Character, /) -> Iterable[Proposal]:
        """The rolls of a scene of talk, one button each. They share their inputs."""
        return ()

    def roller_options(
        self, campaign: Campaign, character: Character, roll: str, /
    ) -> tuple[Input, ...]:
        """What a character may still choose about a roll of that type that was asked of them."""
        return ()

    def gm_proposals(self, campaign: Campaign) -> Iterable[Proposal]:
        """What the GM can do for the table rather than for one character."""
        return ()

    def gm_buttons(self, campaign: Campaign) -> Iterable[Proposal]:
        """The same for the page's buttons alone, for which a long form may be cut short."""
        return self.gm_proposals(campaign)

    def targets(self, campaign: Campaign, character: Character, /) -> list[Character]:
        """Whom the character could aim at, the likeliest first."""
        return [other for other in campaign.fighters if other.side is not character.side]

    def sharers(self, campaign: Campaign) -> list[Character]:
        """The heroes among whom money and cards are shared, unless others are named."""
        return campaign.protagonists

    def links(self, campaign: Campaign) -> Iterable[Link]:
        return ()

    def turns(self, fight: Fight) -> tuple[str, ...]:
        """The turns of the fight's round, in order: sides, fighters or phases."""
        return fight.order

    def has_turn(self, campaign: Campaign, fighter: Character, /) -> bool:
        """Whether a fighter may open a door or handle a card at this point of the round."""
        return campaign.fight is None or campaign.fight.turn in (fighter.id, fighter.side)

    def is_able(self, campaign: Campaign, character: Character, /) -> bool:
        """Whether it can do what every game shares, such as giving a card or answering a call."""
        return not self.status(campaign, character).down

    def turn_label(self, campaign: Campaign, turn: str) -> Text:
        """The turn is nobody's when its fighter is hidden, or was the last and has left."""
        fighter = campaign.characters.get(turn)
        return Text("fight.turn-of", name=fighter.named) if fighter else Text("fight.turn-of-none")

    def turn_hint(self, campaign: Campaign) -> Text | None:
        return None

    def fresh_state(self) -> Json:
        """What is noted about a fighter when a round begins."""
        return {}

    def begin_scene(self, draft: Draft) -> None:
        return None

    def begin_round(self, draft: Draft) -> None:
        return None

    def begin_turn(self, draft: Draft) -> None:
        """Runs when the turn has passed within a round."""
        return

    def end_turn(self, draft: Draft) -> None:
        """Runs just before the turn passes."""
        return

    def has_acted(self, campaign: Campaign, character: str, /) -> bool:
        """Whether its turn has yet to end, though its action is spent."""
        return False

    def end_fight(self, draft: Draft) -> None:
        return None

    def pass_day(self, draft: Draft) -> None:
        """The recoveries and the dangers of a night in the story. It rolls no dice."""
        return

    def begin_night(self, draft: Draft) -> None:
        """Whatever is renewed with each game night."""
        return

    def walk(self, campaign: Campaign, token: Token, to: Point) -> Command | None:
        """The deed that a player's drag stands for, or None if the move is free."""
        return None

    def stride(self, campaign: Campaign, character: Character, /) -> float:
        """How far it can still move without a roll, in the geometry's unit. 0 shows no reach."""
        return 0

    def bearings(self, campaign: Campaign, token: Token, /) -> Hashable:
        """All that its rules read of where a token stands. While that holds, so do the offers."""
        return token.point

    def tidy(self, draft: Draft) -> None:
        """Runs after every step, to drop whatever it has made meaningless.

        While no question is open, it may also set off steps of its own.
        """
        return
