"""A character's sheet, laid out in sections. Each entry holds all that it takes to draw it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from app.cached import cached_property
from app.games.libre.blueprint.fields import FieldKind, SheetField, SimpleField
from app.games.libre.fields.choices import choices_of
from app.games.libre.fields.set_aside import set_aside
from app.games.libre.formulas.profile import Profile
from app.games.libre.rolls.in_words import chance_and_dice
from app.games.libre.screens.taps import Tap, Taps
from app.games.libre.sheet import MOST_ROWS, ListRow, Sheet, completed, sheet_of
from app.rules.proposal import Choice
from app.rules.status import Gauge
from app.world.text import Term, Words

TILES_IN_A_BLOCK = range(3, 13)
"""Fewer numbers would not fill a row of tiles, and more take less room as lines."""


class Block(StrEnum):
    """The fields of a section that look alike are set together."""

    TILES = "tiles"
    GAUGES = "gauges"
    LINES = "lines"
    WORDS = "words"
    SWITCHES = "switches"
    NOTES = "notes"
    LISTS = "lists"


BLOCKS = {
    FieldKind.GAUGE: Block.GAUGES,
    FieldKind.ROLL: Block.LINES,
    FieldKind.TEXT: Block.WORDS,
    FieldKind.CHOICE: Block.WORDS,
    FieldKind.SWITCH: Block.SWITCHES,
    FieldKind.NOTES: Block.NOTES,
    FieldKind.LIST: Block.LISTS,
}


@dataclass(frozen=True, slots=True)
class SheetEntry:
    """A field of the sheet, or a cell of a list."""

    name: str
    kind: FieldKind
    label: Words
    value: int | str | None = None
    """As it is written or computed. None if it cannot be computed."""
    path: str = ""
    """What `character.edit` calls it."""
    choices: tuple[Choice, ...] = ()
    modifiers: tuple[Term, ...] = ()
    total: int | None = None
    """With its modifiers."""
    tap: Tap | None = None

    @property
    def rolls(self) -> bool:
        return self.tap is not None or self.kind is FieldKind.ROLL

    @property
    def shown(self) -> Words | int:
        """Its value, for where it cannot be edited."""
        labels = (choice.label for choice in self.choices if choice.value == self.value)
        return next(labels, "—" if self.value is None else self.value)


@dataclass(frozen=True, slots=True, kw_only=True)
class GaugeEntry(SheetEntry):
    maximum: SheetEntry
    gauge: Gauge


@dataclass(frozen=True, slots=True, kw_only=True)
class RollEntry(SheetEntry):
    dice: Words
    chance: Fraction | None


@dataclass(frozen=True, slots=True)
class RowView:
    id: str
    title: str
    cells: tuple[SheetEntry, ...]
    tap: Tap | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ListEntry(SheetEntry):
    columns: tuple[Words, ...]
    rows: tuple[RowView, ...]

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= MOST_ROWS


@dataclass(frozen=True, slots=True)
class Section:
    title: Words
    blocks: dict[Block, list[SheetEntry]]


@dataclass(frozen=True)
class SheetView:
    """Nothing is worked out until it is read, so a veiled sheet costs nothing."""

    profile: Profile

    @cached_property
    def sections(self) -> list[Section]:
        blueprint, character = self.profile.blueprint, self.profile.character
        grouped = defaultdict(list)
        for field in blueprint.fields_of(character):
            grouped[field.section].append(self._entry(field))
        return [Section(blueprint.words(title), _blocks(own)) for title, own in grouped.items()]

    def entries(self, *blocks: str) -> list[SheetEntry]:
        """Those of every section."""
        found = (section.blocks.get(Block(b), ()) for b in blocks for section in self.sections)
        return [entry for entries in found for entry in entries]

    @property
    def figures(self) -> list[SheetEntry]:
        """Its gauges, and the numbers that do not roll."""
        still = (entry for entry in self.entries(Block.LINES) if not entry.rolls)
        return [*self.entries(Block.GAUGES, Block.TILES), *still]

    @property
    def rolling(self) -> list[SheetEntry]:
        return [entry for entry in self.entries(Block.LINES) if entry.rolls]

    @cached_property
    def skills(self) -> list[SheetEntry] | None:
        """The longest block of lines that show odds."""
        blocks = (section.blocks.get(Block.LINES, []) for section in self.sections)
        with_odds = (lines for lines in blocks if any(e.tap and e.tap.chances for e in lines))
        return max(with_odds, key=len, default=None)

    @property
    def set_aside(self) -> list[tuple[str, int | str]]:
        return list(set_aside(self.profile.blueprint, sheet_of(self.profile.character)))

    @cached_property
    def _sheet(self) -> Sheet:
        return completed(self.profile.blueprint, sheet_of(self.profile.character))

    @cached_property
    def _taps(self) -> Taps:
        return Taps(self.profile)

    def _entry(self, field: SheetField) -> SheetEntry:
        one, name, kind = self.profile, field.name, field.kind
        label, modifiers = one.blueprint.words(field.label), one.modifiers(name)
        if kind.is_words:
            return SheetEntry(name, kind, label, self._sheet.texts[name], f"sheet.texts.{name}")
        if kind is FieldKind.LIST:
            columns = tuple(one.blueprint.words(column.label) for column in field.columns)
            rows = (self._row(field, *pair) for pair in sorted(self._sheet.lists[name].items()))
            return ListEntry(name, kind, label, columns=columns, rows=tuple(rows))
        if kind is FieldKind.ROLL:
            chance, dice = chance_and_dice(one, field)
            return RollEntry(name, kind, label, modifiers=modifiers, dice=dice, chance=chance)
        total = one.values.get(name)
        tap = self._taps.on(field, total)
        if kind is FieldKind.COMPUTED:
            return SheetEntry(name, kind, label, total, modifiers=modifiers, tap=tap)
        value, path = one.written[name], f"sheet.numbers.{name}"
        if kind is FieldKind.GAUGE:
            maximum, gauge = self._maximum(field), one.gauge(field)
            return GaugeEntry(name, kind, label, value, path, tap=tap, maximum=maximum, gauge=gauge)
        choices = choices_of(one.blueprint, field, value)
        return SheetEntry(name, kind, label, value, path, choices, modifiers, total, tap)

    def _maximum(self, gauge: SheetField) -> SheetEntry:
        one, name = self.profile, gauge.max_name
        label, path = one.blueprint.label_of(name), f"sheet.numbers.{name}"
        entry = SheetEntry(name, FieldKind.NUMBER, label, one.written[name], path)
        return replace(entry, modifiers=one.modifiers(name), total=one.maximum(gauge))

    def _row(self, field: SheetField, id: str, row: ListRow) -> RowView:
        cells = (self._cell(f"sheet.lists.{field.name}.{id}", each, row) for each in field.columns)
        rolled = field.rolled_column
        value = row.numbers[rolled.name] if rolled else None
        return RowView(id, row.title(field), tuple(cells), self._taps.on(field, value, id))

    def _cell(self, within: str, column: SimpleField, row: ListRow) -> SheetEntry:
        blueprint, name = self.profile.blueprint, column.name
        label = blueprint.words(column.label)
        if column.kind.is_words:
            return SheetEntry(name, column.kind, label, row.texts[name], f"{within}.texts.{name}")
        value = row.numbers[name]
        choices = choices_of(blueprint, column, value)
        return SheetEntry(name, column.kind, label, value, f"{within}.numbers.{name}", choices)


def _blocks(entries: list[SheetEntry]) -> dict[Block, list[SheetEntry]]:
    """Each is where its first field is. Lines that roll come after those that do not."""
    tiles = sum(1 for entry in entries if entry.kind not in BLOCKS and not entry.tap)
    blocks = defaultdict(list)
    for entry in entries:
        of_a_number = Block.LINES if entry.tap or tiles not in TILES_IN_A_BLOCK else Block.TILES
        blocks[BLOCKS.get(entry.kind, of_a_number)].append(entry)
    if Block.LINES in blocks:
        blocks[Block.LINES].sort(key=lambda entry: entry.rolls)
    return dict(blocks)
