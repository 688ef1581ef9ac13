"""Ready content as a file spells it, once its words are in one language."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from app.games.libre.blueprint.actions import MOST_INPUTS, CardKind
from app.games.libre.blueprint.blueprint import MOST_ACTIONS
from app.games.libre.blueprint.conditions import MOST_MODIFIERS
from app.games.libre.blueprint.parts import FormulaText, Key, Named, Number, as_text
from app.games.libre.ready_heroes import MOST_HELD, MOST_HEROES
from app.rules.shared.roll_tables import RESULT
from app.rules.tables import MAX_ROWS
from app.world.area import Area
from app.world.cards.card import Measure
from app.world.cards.purse import MOST_COINS
from app.world.character import Icon
from app.world.effect import Impact
from app.world.entity import Amount, Label, Model, Prose
from app.world.save import OnSuccess
from app.world.torch import Flame

MOST_CARDS = 1000
MOST_ADVERSARIES = 500
MOST_TABLES = 100
MOST_IMPACTS = 20
MOST_A_SIDE = 12

DiceText = Annotated[Label, BeforeValidator(as_text)]
Money = Annotated[int, Field(ge=0, le=MOST_COINS)]
Values = dict[str, Any]
"""By the name of their field, which says how each is read."""


class SaveEntry(Model):
    """An `action` with its `field` and `inputs`, or a `roll` with its `difficulty`."""

    action: Label = ""
    field: Key = ""
    inputs: dict[Label, Number | bool] = Field(default_factory=dict, max_length=MOST_INPUTS)
    roll: Key = ""
    difficulty: Amount = 0
    modifier: Amount = 0
    on_success: OnSuccess = OnSuccess.HALF


class CardEntry(Named):
    kind: CardKind = "item"
    icon: Icon = "cards"
    description: Prose = ""
    actions: Annotated[tuple[Label, ...], Field(max_length=MOST_ACTIONS)] = ()
    values: Values = Field(default_factory=dict)
    modifiers: dict[Key, Amount] = Field(default_factory=dict, max_length=MOST_MODIFIERS)
    price: Money = 0
    weight: Measure | None = None
    light: Flame = Flame()
    consumed: bool = False
    dice: DiceText = ""
    impacts: Annotated[tuple[Impact, ...], Field(max_length=MOST_IMPACTS)] = ()
    area: Area | None = None
    save: SaveEntry | None = None


class HeroEntry(Named):
    icon: Icon = "sabre"
    values: Values = Field(default_factory=dict)
    cards: Annotated[tuple[Label, ...], Field(max_length=MOST_HELD)] = ()
    coins: Money = 0


class AdversaryEntry(HeroEntry):
    icon: Icon = "dagger"
    secret: Prose = ""


class RowEntry(Model):
    on: FormulaText
    result: Annotated[str, Field(min_length=1, max_length=RESULT.longest)]


class TableEntry(Named):
    icon: Icon = "book"
    """A roll table shows none."""
    dice: DiceText = ""
    rows: Annotated[tuple[RowEntry, ...], Field(max_length=MAX_ROWS)] = ()


class Sample(Model):
    """The fight that a campaign can open on."""

    label: Label = ""
    opening: Prose = ""
    heroes: Annotated[tuple[Label, ...], Field(max_length=MOST_A_SIDE)] = ()
    adversaries: Annotated[tuple[Label, ...], Field(max_length=MOST_A_SIDE)] = ()


class Entries(Model):
    cards: Annotated[tuple[CardEntry, ...], Field(max_length=MOST_CARDS)] = ()
    heroes: Annotated[tuple[HeroEntry, ...], Field(max_length=MOST_HEROES)] = ()
    adversaries: Annotated[tuple[AdversaryEntry, ...], Field(max_length=MOST_ADVERSARIES)] = ()
    tables: Annotated[tuple[TableEntry, ...], Field(max_length=MOST_TABLES)] = ()
    sample: Sample | None = None
