"""The `values` of a character or a card: read as the numbers and texts that are kept."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from app.dice.spelling import plain_name
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import FieldKind, SheetField, SimpleField
from app.games.libre.card_traits import Traits
from app.games.libre.files.faults import at, unknown, wrong
from app.games.libre.files.languages import Wording
from app.games.libre.formulas.checks import check_formula
from app.games.libre.sheet import MOST_ROWS, ListRow, Sheet, completed
from app.world.limits import NAME_LENGTH, PROSE_LENGTH

F = TypeVar("F", bound=SimpleField)


class ValueReader:
    def __init__(self, blueprint: Blueprint, wording: Wording) -> None:
        self._blueprint, self._wording = blueprint, wording
        self._of_rules = Wording(blueprint.language, blueprint.translations)
        maximums = {gauge.max_name: gauge for gauge in blueprint.gauges.values()}
        self._on_sheets = {**blueprint.fields_by_name, **maximums}

    def sheet(self, values: Mapping[str, object]) -> Sheet:
        given = list(_with_fields(values, self._on_sheets))
        lists = {}
        for name, field, rows in given:
            if field.kind is FieldKind.LIST:
                with at(name):
                    lists[name] = self._rows(field, rows)
        others = [each for each in given if each[0] not in lists]
        sheet = Sheet(**self._kept(others, PROSE_LENGTH), lists=lists)
        for name, gauge, _ in others:
            if name in self._blueprint.gauges:
                most = completed(self._blueprint, sheet).numbers[gauge.max_name]
                if sheet.numbers[name] > most:
                    raise wrong("invalid.too-big", name, limit=most)
        return sheet

    def traits(self, values: Mapping[str, object]) -> Traits:
        fields = {field.name: field for field in self._blueprint.card_fields}
        traits = Traits(**self._kept(list(_with_fields(values, fields)), NAME_LENGTH))
        for name, text in traits.texts.items():
            if text and fields[name].kind is FieldKind.ROLL:
                with at(name):
                    check_formula(self._blueprint, text)
        return traits

    def _rows(self, field: SheetField, rows: object) -> dict[str, ListRow]:
        if not isinstance(rows, list):
            raise wrong("libre.file.needs-list")
        if len(rows) > MOST_ROWS:
            raise wrong("invalid.too-many", limit=MOST_ROWS)
        columns, kept = {column.name: column for column in field.columns}, {}
        for place, row in enumerate(rows):
            with at(place):
                if not isinstance(row, dict):
                    raise wrong("libre.file.needs-table")
                cells = list(_with_fields(row, columns))
                # It sorts before the id of any row that is added in play.
                kept[f"000000{place:03}"] = ListRow(**self._kept(cells, NAME_LENGTH))
        return kept

    def _kept(
        self, given: Sequence[tuple[str, SimpleField, object]], longest: int
    ) -> dict[str, Any]:
        numbers, texts = {}, {}
        for name, field, value in given:
            is_card_dice = field.kind is FieldKind.ROLL and not isinstance(field, SheetField)
            with at(name):
                if field.kind.has_start:
                    numbers[name] = self._number(field, value)
                elif field.kind.is_words or is_card_dice:
                    texts[name] = self._text(value, longest)
                else:
                    raise wrong("libre.file.no-value")
        return {"numbers": numbers, "texts": texts}

    def _number(self, field: SimpleField, given: object) -> int:
        if field.kind is FieldKind.CHOICE and isinstance(given, str | dict):
            return self._option(field, str(self._wording.read(given)))
        if not isinstance(given, int):
            raise wrong("invalid.integer")
        if field.kind is FieldKind.GAUGE and given < 0:
            raise wrong("invalid.too-small", limit=0)
        field.check_value(given, "")
        return int(given)

    def _option(self, field: SimpleField, label: str) -> int:
        """By its label in any language."""
        for option in field.options:
            if plain_name(label) in map(plain_name, self._of_rules.spellings(option.label)):
                return option.value
        raise wrong("libre.one-of", choices=tuple(option.label for option in field.options))

    def _text(self, given: object, longest: int) -> str:
        text = self._wording.read(given, longest)
        if type(text) not in (str, int):
            raise wrong("libre.file.needs-text")
        if len(str(text)) > longest:
            raise wrong("invalid.too-long", limit=longest)
        return str(text)


def _with_fields(
    values: Mapping[str, object], fields: Mapping[str, F]
) -> Iterator[tuple[str, F, object]]:
    seen = set()
    for written, value in values.items():
        if (name := plain_name(written)) not in fields:
            raise unknown("field", written, fields)
        if name in seen:
            raise wrong("libre.file.twice", written)
        seen.add(name)
        yield name, fields[name], value
