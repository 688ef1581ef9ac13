"""The fields of a sheet, and the simpler ones of a list, a card or an action."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from app.dice.formula import MOST_SIDES
from app.games.libre.blueprint.parts import LARGEST, FormulaText, Named, Number, OnlyFor
from app.rules.book.labels import Labelled
from app.world.entity import Label, Model, Title
from app.world.refusal import Invalid

MAX_SUFFIX = "_max"
"""A gauge `pv` keeps its maximum in `pv_max`."""
DIE_SIZES = (4, 6, 8, 10, 12, 20, 100)
MOST_OPTIONS = 50
MOST_COLUMNS = 6


class FieldKind(Labelled, prefix="libre.kind"):
    NUMBER = "number"
    GAUGE = "gauge"
    COMPUTED = "computed"
    ROLL = "roll"
    SWITCH = "switch"
    CHOICE = "choice"
    DIE = "die"
    TEXT = "text"
    NOTES = "notes"
    LIST = "list"

    @property
    def has_formula(self) -> bool:
        return self in (FieldKind.COMPUTED, FieldKind.ROLL)

    @property
    def has_start(self) -> bool:
        """A sheet keeps it as a number."""
        return self is FieldKind.GAUGE or self in INPUT_KINDS

    @property
    def is_words(self) -> bool:
        return self in (FieldKind.TEXT, FieldKind.NOTES)


INPUT_KINDS = (FieldKind.NUMBER, FieldKind.SWITCH, FieldKind.CHOICE, FieldKind.DIE)
COLUMN_KINDS = (FieldKind.TEXT, *INPUT_KINDS)
CARD_FIELD_KINDS = (FieldKind.ROLL, *INPUT_KINDS, FieldKind.TEXT)
ROLLED_KINDS = (
    FieldKind.NUMBER,
    FieldKind.COMPUTED,
    FieldKind.GAUGE,
    FieldKind.DIE,
    FieldKind.LIST,
)
"""Those that can have an action, which a tap on them plays."""


class FieldOption(Model):
    label: Title
    value: Number
    """What formulas read, and what a sheet keeps. By default, its place from 0."""


def _with_values(options: object) -> object:
    """An option may be a label alone."""
    if not isinstance(options, list | tuple):
        return options
    whole = ({"label": each} if isinstance(each, str) else each for each in options)
    return [{"value": n, **it} if isinstance(it, dict) else it for n, it in enumerate(whole)]


class SimpleField(Named):
    """An input of an action, a field of a card, or a column of a list."""

    kind: FieldKind = FieldKind.NUMBER
    start: Number = 0
    """What it begins at. A `switch` is 1 or 0, and a `die` is its number of sides."""
    formula: FormulaText = ""
    """Of a `computed` field or a `roll`."""
    options: Annotated[
        tuple[FieldOption, ...], Field(max_length=MOST_OPTIONS), BeforeValidator(_with_values)
    ] = ()
    """Of a `choice`."""
    least: Number | None = None
    most: Number | None = None
    """The bounds of a `number`."""

    @property
    def first_value(self) -> int:
        """`start`, or the nearest value that the field can hold."""
        if self.kind is FieldKind.CHOICE and self.options and not self.option(self.start):
            return self.options[0].value
        least, most = self.bounds
        return max(least, min(self.start, most))

    @property
    def bounds(self) -> tuple[int, int]:
        if self.kind in (FieldKind.SWITCH, FieldKind.DIE):
            return 0, 1 if self.kind is FieldKind.SWITCH else MOST_SIDES
        least, most = self.least, self.most
        return -LARGEST if least is None else least, LARGEST if most is None else most

    def option(self, value: int) -> FieldOption | None:
        return next((option for option in self.options if option.value == value), None)

    def check_value(self, value: int, field: str) -> None:
        """Raises `Invalid` for a number that it cannot hold."""
        least, most = self.bounds
        if self.kind is FieldKind.CHOICE and not self.option(value):
            raise Invalid("invalid.choice", field=field)
        if value < least:
            raise Invalid("invalid.too-small", field=field, limit=least)
        if value > most:
            raise Invalid("invalid.too-big", field=field, limit=most)


class SheetField(SimpleField):
    """One field of the sheets. The design is in the campaign's `state.blueprint`."""

    section: Label = ""
    """The heading that groups it with others."""
    side: OnlyFor = ""
    """Only the sheets of that side show it. The others keep a value too, at first its `start`."""
    action: Label = ""
    """The action that a tap on it plays, and that reads it as `@field`."""
    empty: bool = False
    """A `gauge` that begins at 0 and fills up, as stress does. `start` is still its maximum."""
    refills: bool = False
    """A `gauge` that a night's rest brings back to where it began."""
    rest: FormulaText = ""
    """What a night's rest adds to a `gauge` that does not refill."""
    columns: Annotated[tuple[SimpleField, ...], Field(max_length=MOST_COLUMNS)] = ()
    """Of a `list`."""

    @property
    def max_name(self) -> str:
        """The name under which a gauge keeps its maximum."""
        return self.name + MAX_SUFFIX

    @property
    def rolled_column(self) -> SimpleField | None:
        """What a tap on a row of a list reads as `@field`."""
        return next((c for c in self.columns if c.kind in (FieldKind.NUMBER, FieldKind.DIE)), None)
