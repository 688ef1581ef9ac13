"""The whole of what the GM has designed, as the campaign keeps it."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import Field

from app.dice.formula import NamedDice
from app.games.libre.blueprint.actions import MOST_A_TURN, OwnAction
from app.games.libre.blueprint.conditions import OwnCondition
from app.games.libre.blueprint.dice import OwnDie, shapes_of
from app.games.libre.blueprint.fields import FieldKind, SheetField, SimpleField
from app.games.libre.blueprint.parts import Description, FormulaText, is_for
from app.rules.draft import Draft
from app.world.caching.memo import while_alive
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Label, Model, parsed
from app.world.refusal import Missing
from app.world.text import Text, Words

T = TypeVar("T")

STATE_KEY = "blueprint"
LANGUAGES = ("en", "fr")
"""Those of the message `libre.words`."""

MOST_FIELDS = 500
MOST_DICE = 30
MOST_ACTIONS = 100
MOST_CONDITIONS = 100
MOST_CARD_FIELDS = 30


class Blueprint(Model):
    name: Label = ""
    pitch: Description = ""
    fields: Annotated[tuple[SheetField, ...], Field(max_length=MOST_FIELDS)] = ()
    dice: Annotated[tuple[OwnDie, ...], Field(max_length=MOST_DICE)] = ()
    conditions: Annotated[tuple[OwnCondition, ...], Field(max_length=MOST_CONDITIONS)] = ()
    actions: Annotated[tuple[OwnAction, ...], Field(max_length=MOST_ACTIONS)] = ()
    card_fields: Annotated[tuple[SimpleField, ...], Field(max_length=MOST_CARD_FIELDS)] = ()
    down: FormulaText = ""
    """When a character is down. By default, when the first gauge is at 0."""
    initiative: FormulaText = ""
    """Rolled for each fighter as a fight starts. The highest plays first."""
    actions_per_turn: Annotated[int, Field(ge=1, le=MOST_A_TURN)] = 1
    language: Label = ""
    """That of its labels, if it has translations."""
    translations: dict[Label, dict[str, str]] = Field(default_factory=dict)
    """By language, and then by the words as they are written here."""
    edition: int = 0
    """Every change raises it, so that an earlier one, which it may rely on, cannot be undone."""

    def of_kind(self, *kinds: FieldKind) -> list[SheetField]:
        return [field for field in self.fields if field.kind in kinds]

    def field(self, name: str) -> SheetField:
        return _found(self.fields_by_name, name)

    def die(self, name: str) -> OwnDie:
        return _found({die.name: die for die in self.dice}, name)

    def action(self, name: str) -> OwnAction:
        return _found(self.actions_by_name, name)

    def condition(self, name: str) -> OwnCondition:
        return _found(self.conditions_by_name, name)

    def words(self, written: str) -> Words:
        """A label or a description, which each reader gets in their own language."""
        said = {code: self.translations.get(code, {}).get(written, written) for code in LANGUAGES}
        return Text("libre.words", **said) if set(said.values()) != {written} else written

    def fields_of(self, character: Character) -> list[SheetField]:
        return [field for field in self.fields if is_for(field.side, character)]

    def gauges_of(self, character: Character) -> list[SheetField]:
        return [gauge for gauge in self.gauges.values() if is_for(gauge.side, character)]

    def health_of(self, character: Character) -> SheetField | None:
        """The first of its gauges that begins full is the one that wounds and healing change."""
        return next((gauge for gauge in self.gauges_of(character) if not gauge.empty), None)

    def label_of(self, name: str) -> Words:
        """Of a field, or of a gauge's maximum."""
        if field := self.fields_by_name.get(name):
            return self.words(field.label)
        return self.numbers[name]

    @property
    def health(self) -> SheetField | None:
        """That of the heroes."""
        gauges = (gauge for gauge in self.gauges.values() if gauge.side != "adversary")
        return next((gauge for gauge in gauges if not gauge.empty), None)

    @property
    @while_alive
    def fields_by_name(self) -> Mapping[str, SheetField]:
        return {field.name: field for field in self.fields}

    @property
    @while_alive
    def actions_by_name(self) -> Mapping[str, OwnAction]:
        return {action.name: action for action in self.actions}

    @property
    @while_alive
    def conditions_by_name(self) -> Mapping[str, OwnCondition]:
        return {condition.name: condition for condition in self.conditions}

    @property
    @while_alive
    def gauges(self) -> Mapping[str, SheetField]:
        return {field.name: field for field in self.of_kind(FieldKind.GAUGE)}

    @property
    @while_alive
    def lists(self) -> Mapping[str, SheetField]:
        return {field.name: field for field in self.of_kind(FieldKind.LIST)}

    @property
    @while_alive
    def shapes(self) -> NamedDice:
        return shapes_of(self.dice)

    @property
    @while_alive
    def numbers(self) -> Mapping[str, Words]:
        """The numbers that each sheet keeps, with their labels."""
        labels: dict[str, Words] = {}
        for field in self.fields:
            if field.kind.has_start:
                labels[field.name] = self.words(field.label)
            if field.kind is FieldKind.GAUGE:
                labels[field.max_name] = Text("libre.most", label=labels[field.name])
        return labels

    @property
    @while_alive
    def starts(self) -> Mapping[str, int]:
        """What those numbers begin at."""
        starts = {field.name: field.first_value for field in self.fields if field.kind.has_start}
        for gauge in self.gauges.values():
            starts |= {gauge.name: 0 if gauge.empty else gauge.start, gauge.max_name: gauge.start}
        return starts

    @property
    @while_alive
    def texts(self) -> Mapping[str, Words]:
        return {f.name: self.words(f.label) for f in self.fields if f.kind.is_words}

    @property
    @while_alive
    def list_sums(self) -> Mapping[str, tuple[str, str]]:
        """`@gear` counts a list's rows, and `@gear.weight` adds up one of its columns."""
        sums = {}
        for field in self.of_kind(FieldKind.LIST):
            sums[field.name] = field.name, ""
            for column in field.columns:
                if column.kind.has_start:
                    sums[f"{field.name}.{column.name}"] = field.name, column.name
        return sums

    @property
    @while_alive
    def readable(self) -> Mapping[str, None]:
        """The names that a formula can read, in order."""
        computed = (field.name for field in self.of_kind(FieldKind.COMPUTED))
        return dict.fromkeys((*self.numbers, *self.list_sums, *computed))

    @property
    @while_alive
    def modifiable(self) -> Mapping[str, Words]:
        """What cards, effects and conditions can add to."""
        kinds = (FieldKind.NUMBER, FieldKind.COMPUTED, FieldKind.ROLL, FieldKind.DIE)
        names = (
            field.max_name if field.kind is FieldKind.GAUGE else field.name
            for field in self.of_kind(*kinds, FieldKind.GAUGE, FieldKind.SWITCH)
        )
        return {name: self.label_of(name) for name in names}

    @property
    def sections(self) -> dict[str, list[SheetField]]:
        """Each is where its first field is."""
        sections: dict[str, list[SheetField]] = {}
        for field in self.fields:
            sections.setdefault(field.section, []).append(field)
        return sections


BLANK = Blueprint()


def blueprint_of(campaign: Campaign) -> Blueprint:
    stored = campaign.setup.state.get(STATE_KEY)
    return parsed(Blueprint, stored) if isinstance(stored, dict) else BLANK


def save_blueprint(draft: Draft, blueprint: Blueprint) -> None:
    setup = draft.campaign.setup
    blueprint = blueprint.but(edition=blueprint_of(draft.campaign).edition + 1)
    draft.put(setup.but(state={**setup.state, STATE_KEY: blueprint.to_json()}))


def _found(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise Missing("not-found")
    return things[name]
