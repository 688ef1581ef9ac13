"""A spreadsheet's columns: which field each one fills, and the names that it goes by."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import chain
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import JsonValue

from app.cached import cached_property
from app.i18n.catalogues import LANGUAGES
from app.i18n.language import Language, language
from app.rules.proposal import Choice
from app.world.entity import Model
from app.world.journal.change import Path
from app.world.text import Text, Words
from app.world.user_input.search import folded


class CellType(Enum):
    WORDS = auto()
    NUMBER = auto()
    SWITCH = auto()
    LIST = auto()
    JSON = auto()
    """For what has parts of its own, such as a card's effects."""


@dataclass(frozen=True)
class Column:
    path: Path
    label: Words = ""
    cell_type: CellType = CellType.WORDS
    choices: tuple[Choice, ...] = ()
    synonyms: tuple[str, ...] = ()
    """Other headings that people give it."""
    required: bool = False
    has_default: bool = False
    """An empty cell stands for something, so it takes a dash to say none."""
    is_open: bool = False
    """It takes other words than its choices."""

    def __hash__(self) -> int:
        """Each row is a mapping by column, and its choices would take long to hash."""
        return hash(self.path)

    @property
    def id(self) -> str:
        return ".".join(self.path)

    @cached_property
    def by_name(self) -> dict[str, str | int]:
        """Its choices, by their labels in every language and by their values."""
        labels = {key_of(name): c.value for c in self.choices for name in wordings(c.label)}
        return labels | {key_of(str(c.value)): c.value for c in self.choices}

    def value_of(self, text: str) -> str | int | None:
        """A label as it is written comes first: "1" may be that of a choice whose value is 0."""
        return self._by_label.get(text, self.by_name.get(key_of(text)))

    @cached_property
    def _by_label(self) -> dict[str, str | int]:
        """Only a GM's own choices have labels that could be taken for their numbers."""
        numbered = (c for c in self.choices if isinstance(c.value, int))
        return {name: c.value for c in numbered for name in wordings(c.label)}

    def label_of(self, value: JsonValue) -> Words:
        return self._labels.get(value, str(value)) if isinstance(value, str | int) else str(value)

    @cached_property
    def _labels(self) -> dict[str | int, Words]:
        """A choice may have several. The first is the one that is written."""
        return {each.value: each.label for each in reversed(self.choices) if wordings(each.label)}


class Headings:
    """Finds the columns that a heading may mean. The closest kind of name wins."""

    def __init__(self, columns: Iterable[Column]) -> None:
        self.columns = tuple(columns)
        kinds: tuple[Callable[[Column], Iterable[str]], ...] = (
            lambda column: column.synonyms,
            lambda column: [".".join(column.path[1:]), column.path[-1]],
            lambda column: wordings(column.label),
            lambda column: [column.id],
        )
        self._known: dict[str, list[Column]] = {}
        for names_of in kinds:
            named: dict[str, list[Column]] = {}
            for column in self.columns:
                for key in {*map(key_of, names_of(column))} - {""}:
                    named.setdefault(key, []).append(column)
            self._known |= {key: _shallowest(found) for key, found in named.items()}

    def meant_by(self, heading: str) -> list[Column]:
        """What is in brackets may be only a unit, as in "Weight (kg)"."""
        bare = re.sub(r"[(\[].{0,20}$", "", heading)
        return self._known.get(key_of(heading)) or self._known.get(key_of(bare), [])

    def heading(self, column: Column, say: Language) -> str:
        """One that reads back as this column and no other."""
        label = say(column.label) if wordings(column.label) else ""
        names = (label, column.path[-1], ".".join(column.path[1:]))
        return next((name for name in names if self.meant_by(name) == [column]), column.id)


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    return " ".join(re.sub(r"[_\-.:*()\[\]\"]", " ", folded(name[:200])).split())


def wordings(label: Words) -> list[str]:
    """In every language. A game's label for a field that it never shows may not exist."""
    languages = [language(code) for code in LANGUAGES]
    exists = label.key in languages[0].messages if isinstance(label, Text) else bool(label)
    return [say(label) for say in languages] if exists else []


def columns_of(model: type[Model], within: Path) -> Iterator[Column]:
    """One for each field, and for each field of a field."""
    for name, field in model.model_fields.items():
        kind, path = _bare(field.annotation), (*within, name)
        default = field.get_default(call_default_factory=True)
        has_default = isinstance(default, str | tuple | dict) and bool(default)
        if isinstance(kind, type) and issubclass(kind, Model):
            yield from columns_of(kind, path)
        elif (
            get_origin(kind) is tuple
            and _cell_type(item := _bare(get_args(kind)[0])) is CellType.WORDS
        ):
            yield Column(
                path, cell_type=CellType.LIST, choices=_choices(item), has_default=has_default
            )
        else:
            yield Column(
                path, cell_type=_cell_type(kind), choices=_choices(kind), has_default=has_default
            )


def _shallowest(columns: list[Column]) -> list[Column]:
    depth = min(len(column.path) for column in columns)
    return [column for column in columns if len(column.path) == depth]


def _bare(kind: Any) -> Any:
    """Without its constraints, and without None."""
    parts = [part for part in get_args(kind) if part is not NoneType]
    is_optional = get_origin(kind) in (Union, UnionType) and len(parts) == 1
    return _bare(parts[0]) if is_optional or get_origin(kind) is Annotated else kind


def _cell_type(kind: Any) -> CellType:
    if kind is str or _choices(kind):
        return CellType.WORDS
    return {bool: CellType.SWITCH, int: CellType.NUMBER, float: CellType.NUMBER}.get(
        kind, CellType.JSON
    )


def _choices(kind: Any) -> tuple[Choice, ...]:
    if get_origin(kind) in (Union, UnionType):
        parts = [_choices(part) for part in get_args(kind)]
        return tuple(chain(*parts)) if all(parts) else ()
    is_enum = isinstance(kind, type) and issubclass(kind, Enum)
    members = kind if is_enum else get_args(kind) if get_origin(kind) is Literal else ()
    values = ((member, getattr(member, "value", member)) for member in members)
    return tuple(Choice(value, getattr(member, "label", "")) for member, value in values)
