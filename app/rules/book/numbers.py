"""A game's numbers stand in one typed model, from which its house rules follow."""

from dataclasses import dataclass

from app.rules.proposal import Choice
from app.world.entity import Model
from app.world.text import Text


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
class HouseRule:
    """The rule that a number belongs to."""

    rule: str
    least: int = -99
    most: int = 99
    among: tuple[int, ...] = ()
    ours: bool = False


def settings_of(game: str, numbers: type[Model]) -> tuple[Setting, ...]:
    return tuple(
        Setting(
            name,
            Text(f"{game}.number.{name}"),
            f"{game}.{of.rule}",
            field.default,
            of.least,
            of.most,
            of.among,
            of.ours,
        )
        for name, field in numbers.model_fields.items()
        for of in field.metadata
    )
