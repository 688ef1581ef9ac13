"""A game's numbers stand in one typed model, from which its house rules follow."""

from dataclasses import dataclass

from app.rules.game import Setting
from app.world.entity import Model
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Of:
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
