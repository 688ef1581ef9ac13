"""What the parts of a blueprint are made of: names, labels, numbers and formulas."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from app.dice.notation import MAX_LENGTH
from app.dice.spelling import plain_name
from app.world.character import Character
from app.world.entity import Label, Model, Title

LARGEST = 999_999
DESCRIPTION_LENGTH = 500


def as_text(given: object) -> object:
    """A number or a truth needs no quotes."""
    if isinstance(given, int):
        return str(int(given))
    return str(given) if isinstance(given, float) else given


Number = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
FormulaText = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_LENGTH), BeforeValidator(as_text)
]
Key = Annotated[Label, AfterValidator(plain_name)]
"""A name as formulas read it, for which neither case nor accents count."""
Description = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=DESCRIPTION_LENGTH)
]
OnlyFor = Literal["", "hero", "adversary"]


class Named(Model):
    label: Title
    """By default, its name."""
    name: Label = ""
    """What formulas and commands call it. By default, from the label."""

    @model_validator(mode="before")
    @classmethod
    def _labelled(cls, given: Any) -> Any:
        is_bare = isinstance(given, dict) and given.get("name") and "label" not in given
        return {**given, "label": given["name"]} if is_bare else given

    @property
    def key(self) -> str:
        return plain_name(self.name)


def is_for(side: OnlyFor, character: Character) -> bool:
    return not side or character.is_hero == (side == "hero")
