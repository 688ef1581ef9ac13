"""What the GM has designed: the fields of every sheet, and dice with faces of their own."""

from typing import Annotated, TypeVar

from pydantic import Field, StringConstraints

from app.dice.tree import Shape
from app.rules.book.labels import Labelled
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Label, Model, Title, parsed
from app.world.refusal import Missing
from app.world.text import Text, Words

T = TypeVar("T")

STATE_KEY = "blueprint"
MAX_SUFFIX = "_max"
"""A gauge `pv` keeps its maximum in `pv_max`."""

LARGEST = 999_999

Number = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
Formula = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class FieldKind(Labelled, prefix="libre.kind"):
    NUMBER = "number"
    GAUGE = "gauge"
    COMPUTED = "computed"
    ROLL = "roll"
    TEXT = "text"
    NOTES = "notes"

    @property
    def has_formula(self) -> bool:
        return self in (FieldKind.COMPUTED, FieldKind.ROLL)

    @property
    def has_start(self) -> bool:
        return self in (FieldKind.NUMBER, FieldKind.GAUGE)

    @property
    def is_words(self) -> bool:
        return self in (FieldKind.TEXT, FieldKind.NOTES)


class SheetField(Model):
    """One field of every sheet. The design is in the campaign's `state.blueprint`."""

    label: Title
    name: Label = ""
    """What formulas call it after `@`, and its key in each sheet. By default, from the label."""
    kind: FieldKind = FieldKind.NUMBER
    section: Label = ""
    """The heading that groups it with others."""
    start: Number = 0
    """What a `number` or a `gauge` begins at."""
    formula: Formula = ""
    """Of a `computed` field or a `roll`."""
    refills: bool = False
    """A `gauge` that a night's rest fills."""

    @property
    def max_name(self) -> str:
        """The name under which a gauge keeps its maximum."""
        return self.name + MAX_SUFFIX

    @property
    def numbers(self) -> dict[str, Words]:
        """The numbers that each sheet keeps for it, with their labels."""
        own: dict[str, Words] = {self.name: self.label} if self.kind.has_start else {}
        if self.kind is FieldKind.GAUGE:
            own[self.max_name] = Text("libre.most", label=self.label)
        return own


class Face(Model):
    word: str = ""
    """Without one, the face shows its value."""
    value: int = 0


class OwnDie(Model):
    name: str
    faces: tuple[Face, ...]

    @property
    def shape(self) -> Shape:
        shown = tuple(face.word or face.value for face in self.faces)
        return Shape(self.name, tuple(face.value for face in self.faces), shown, verbatim=True)


class Blueprint(Model):
    fields: tuple[SheetField, ...] = ()
    dice: tuple[OwnDie, ...] = ()
    edition: int = 0
    """Every change raises it, so that an earlier one, which it may rely on, cannot be undone."""

    def of_kind(self, *kinds: FieldKind) -> list[SheetField]:
        return [field for field in self.fields if field.kind in kinds]

    def field(self, name: str) -> SheetField:
        return _found({field.name: field for field in self.fields}, name)

    def die(self, name: str) -> OwnDie:
        return _found({die.name: die for die in self.dice}, name)

    @property
    def health(self) -> SheetField | None:
        """The first gauge is the one that wounds and healing change."""
        return next(iter(self.of_kind(FieldKind.GAUGE)), None)

    @property
    def shapes(self) -> dict[str, Shape]:
        return {die.name: die.shape for die in self.dice}

    @property
    def numbers(self) -> dict[str, Words]:
        return {name: label for field in self.fields for name, label in field.numbers.items()}

    @property
    def texts(self) -> dict[str, Words]:
        return {field.name: field.label for field in self.fields if field.kind.is_words}

    @property
    def readable(self) -> list[str]:
        """The names that a formula can read."""
        return [*self.numbers, *(field.name for field in self.of_kind(FieldKind.COMPUTED))]

    @property
    def sections(self) -> dict[str, list[SheetField]]:
        """Each is where its first field is."""
        sections: dict[str, list[SheetField]] = {}
        for field in self.fields:
            sections.setdefault(field.section, []).append(field)
        return sections


def blueprint_of(campaign: Campaign) -> Blueprint:
    stored = campaign.setup.state.get(STATE_KEY)
    return parsed(Blueprint, stored) if isinstance(stored, dict) else Blueprint()


def save_blueprint(draft: Draft, blueprint: Blueprint) -> None:
    setup = draft.campaign.setup
    blueprint = blueprint.but(edition=blueprint.edition + 1)
    draft.put(setup.but(state={**setup.state, STATE_KEY: blueprint.to_json()}))


def _found(things: dict[str, T], name: str) -> T:
    if name not in things:
        raise Missing("not-found")
    return things[name]
