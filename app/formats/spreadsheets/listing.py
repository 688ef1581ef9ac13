"""Something of a campaign that can be a spreadsheet: one row for each card, creature or row."""

from abc import ABC, abstractmethod
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeVar

from pydantic import JsonValue

from app.cached import cached_property
from app.formats.spreadsheets import cell_values
from app.formats.spreadsheets.columns import Column, Headings
from app.formats.spreadsheets.files.worksheets import Worksheet
from app.i18n.language import Language
from app.referee.view.seat_view import View
from app.rules.command import Command
from app.world import limits
from app.world.entity import Json
from app.world.journal.change import value_at, with_value
from app.world.text import Text

Values = Mapping[Column, JsonValue]
EXAMPLES = 3


@dataclass(frozen=True, slots=True)
class ImportedRow:
    body: Json
    replaces: str = ""


class Listing(ABC):
    """One is made for each file, and may remember the rows that it has read."""

    most_rows: ClassVar[int] = limits.IMPORTED_ROWS

    def __init__(self, view: View, say: Language) -> None:
        self.view, self.say = view, say

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def columns(self) -> Iterable[Column]: ...

    @abstractmethod
    def bodies(self) -> list[Json]:
        """What the campaign has now."""

    @abstractmethod
    def examples(self) -> list[Json]: ...

    @abstractmethod
    def parse_row(self, values: Values) -> ImportedRow:
        """Raises `Invalid`, with the field at fault."""

    @abstractmethod
    def command(self, imported: list[ImportedRow]) -> Command: ...

    def summary(self, imported: list[ImportedRow]) -> Text:
        replaced = sum(bool(row.replaces) for row in imported)
        added = Text("spreadsheet.added", n=len(imported) - replaced)
        return Text("spreadsheet.replaced", added=added, n=replaced) if replaced else added

    def warnings(self, imported: list[ImportedRow]) -> list[Text]:
        return []

    def locate(
        self, worksheets: list[Worksheet]
    ) -> tuple[Worksheet, int, dict[int, Column]] | None:
        """For a list that finds its own headings: the worksheet, their row, and the columns."""
        return None

    def in_order(self, worksheets: list[Worksheet]) -> tuple[Worksheet, Sequence[Column]] | None:
        """How to read a file that has no headings, if that can be done without guessing."""
        return None

    def transposed(self, worksheet: Worksheet) -> Worksheet | None:
        """The worksheet with its columns as rows, if that is plainly how it has to be read."""
        return None

    @cached_property
    def headings(self) -> Headings:
        return Headings(self.columns())

    def heading(self, column: Column) -> str:
        return self.headings.heading(column, self.say)

    def is_worth_writing(self, column: Column, bodies: list[Json]) -> bool:
        return True

    def written(self, bodies: list[Json], only: Iterable[Column] = ()) -> Iterator[list[str]]:
        """Headings, then rows."""
        worthy = (each for each in self.headings.columns if self.is_worth_writing(each, bodies))
        columns = list(only) or list(worthy)
        yield [self.heading(column) for column in columns]
        for body in bodies:
            yield [cell_values.write(each, value_at(body, each.path), self.say) for each in columns]


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


class ExistingByName(Generic[N]):
    """A row replaces what has its name, so that a list can be exported, edited and imported."""

    def __init__(self, things: Iterable[N]) -> None:
        self._left: dict[str, deque[N]] = defaultdict(deque)
        for thing in things:
            self._left[thing.name].append(thing)

    def take(self, values: Values) -> N | None:
        left = self._left.get(str(next(v for c, v in values.items() if c.path == ("name",))))
        return left.popleft() if left else None


def with_values(body: Json, values: Values) -> Json:
    """An empty cell takes its field back to the default."""
    result: JsonValue = body
    for column, value in values.items():
        if value is not None or value_at(result, column.path) is not None:
            result = with_value(result, column.path, value)
    return result if isinstance(result, dict) else {}
