"""The form of a field, of the sheets or of the cards."""

from dataclasses import dataclass

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import (
    CARD_FIELD_KINDS,
    COLUMN_KINDS,
    DIE_SIZES,
    MOST_COLUMNS,
    ROLLED_KINDS,
    FieldKind,
    SheetField,
    SimpleField,
)
from app.games.libre.fields.options import written_options
from app.games.libre.fields.skill_action import actions_for_skills
from app.games.libre.screens.forms.formula import Filled, FormulaControl, formula_control
from app.rules.book.labels import choices
from app.rules.proposal import Choice
from app.world.text import Text

USUAL_STARTS = {FieldKind.GAUGE: 10, FieldKind.DIE: 6}


@dataclass(frozen=True, slots=True)
class ColumnRow:
    saved: SimpleField | None
    kind: str
    options: str


@dataclass(frozen=True, slots=True)
class FieldForm:
    blueprint: Blueprint
    filled: Filled
    saved: SimpleField | None
    """None for a new one."""
    of_cards: bool = False

    @property
    def kinds(self) -> tuple[Choice, ...]:
        """A card's `roll` is no button."""
        if not self.of_cards:
            return choices(FieldKind)
        labels = {FieldKind.ROLL: Text("libre.form.card-dice")}
        return tuple(Choice(each.value, labels.get(each, each.label)) for each in CARD_FIELD_KINDS)

    @property
    def kind(self) -> FieldKind:
        first = self.saved.kind if self.saved else FieldKind.NUMBER
        return next((each for each in FieldKind if each == self.filled.get("field.kind")), first)

    @property
    def start(self) -> int:
        if self.saved and self.saved.kind is self.kind:
            return self.saved.first_value
        return USUAL_STARTS.get(self.kind, 0)

    @property
    def die_sizes(self) -> list[Choice]:
        sizes = sorted({0, *DIE_SIZES, self.start})
        return [Choice(sides, f"d{sides}" if sides else "—") for sides in sizes]

    @property
    def options(self) -> str:
        return written_options(self.saved.options) if self.saved else ""

    @property
    def formula(self) -> FormulaControl:
        """What was picked for another kind is forgotten: dice are no start for a computed field."""
        rolls, saved = self.kind is FieldKind.ROLL, self.saved
        usual = "" if not rolls else "1d6" if self.of_cards else "1d20"
        text = saved.formula if saved and saved.kind.has_formula else usual
        own = saved.name if saved and not self.of_cards else ""
        filled = self.filled if self.filled.get("_picked_for") == self.kind else {}
        return formula_control(self.blueprint, filled, "field.formula", text, rolls, own)

    @property
    def on_sheet(self) -> SheetField:
        """As it is saved. A new one joins the section of the one above."""
        if isinstance(self.saved, SheetField):
            return self.saved
        above = (
            f.section for f in reversed(self.blueprint.fields) if f.kind is not FieldKind.NOTES
        )
        return SheetField(label="-", section=next(above, ""))

    @property
    def rest(self) -> FormulaControl | None:
        """None while the gauge refills."""
        field = self.on_sheet
        if self.filled.get("field.refills", str(field.refills).lower()) == "true":
            return None
        return formula_control(self.blueprint, self.filled, "field.rest", field.rest)

    @property
    def actions(self) -> list[Choice]:
        """Those that a tap can play. The ones that read the field come first."""
        blueprint = self.blueprint
        others = (a for a in blueprint.actions if not a.card or a.name == self.on_sheet.action)
        found = {a.name: a.label for a in (*actions_for_skills(blueprint), *others)}
        rolled = found.items() if self.kind in ROLLED_KINDS else ()
        return [Choice(name, blueprint.words(label)) for name, label in rolled]

    @property
    def column_kinds(self) -> tuple[Choice, ...]:
        return choices(COLUMN_KINDS)

    @property
    def columns(self) -> list[ColumnRow]:
        """With blank ones to fill in."""
        saved = self.on_sheet.columns
        typed = (n + 1 for n in range(MOST_COLUMNS) if self.filled.get(f"field.columns.{n}.label"))
        shown = min(MOST_COLUMNS, max(1, len(saved), *typed) + 1)
        return [self._column(n, saved[n] if n < len(saved) else None) for n in range(shown)]

    def _column(self, place: int, saved: SimpleField | None) -> ColumnRow:
        first = saved.kind if saved else FieldKind.NUMBER if place else FieldKind.TEXT
        kind = self.filled.get(f"field.columns.{place}.kind", first)
        return ColumnRow(saved, kind, written_options(saved.options) if saved else "")


def field_form(blueprint: Blueprint, filled: Filled, name: str) -> FieldForm:
    return FieldForm(blueprint, filled, blueprint.fields_by_name.get(name))


def card_field_form(blueprint: Blueprint, filled: Filled, name: str) -> FieldForm:
    saved = next((each for each in blueprint.card_fields if each.name == name), None)
    return FieldForm(blueprint, filled, saved, of_cards=True)
