"""What a card says in the game's own terms."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import MOST_ACTIONS, Blueprint
from app.games.libre.blueprint.fields import SimpleField
from app.games.libre.blueprint.parts import Number
from app.world.cards.card import Design
from app.world.entity import Label, Model, parsed


def _is_empty(value: object) -> bool:
    return not value


def _ticked(given: object) -> object:
    """A form sends a box as a word."""
    return {"false": 0, "true": 1}.get(given, given) if isinstance(given, str) else given


CardNumber = Annotated[Number, BeforeValidator(_ticked)]


class Traits(Model):
    actions: Annotated[tuple[Label, ...], Field(max_length=MOST_ACTIONS, exclude_if=_is_empty)] = ()
    """The names of those that it gives its holder."""
    numbers: dict[Label, CardNumber] = Field(default_factory=dict, exclude_if=_is_empty)
    """By the name of their field. One that is left out has the field's `start`."""
    texts: dict[Label, Label] = Field(default_factory=dict, exclude_if=_is_empty)
    """The same for words, and for dice such as `2d6+1`."""

    def given(self, field: SimpleField) -> int | str | None:
        return self.numbers.get(field.name) if field.kind.has_start else self.texts.get(field.name)

    def value(self, field: SimpleField) -> int | str:
        given = self.given(field)
        return default_of(field) if given is None or given == "" else given


def default_of(field: SimpleField) -> int | str:
    return field.first_value if field.kind.has_start else field.formula


def group_of(field: SimpleField) -> str:
    """Which of the traits holds it."""
    return "numbers" if field.kind.has_start else "texts"


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)


def dice_on(blueprint: Blueprint, design: Design) -> list[str]:
    """Every formula that is written on the card."""
    texts = traits_of(design).texts
    rolled = (field.name for field in blueprint.card_fields if field.kind.has_formula)
    return [design.dice, *(texts.get(name, "") for name in rolled)]


def actions_on(blueprint: Blueprint, design: Design) -> list[OwnAction]:
    """A card may outlive an action, or come from another game."""
    found = map(blueprint.actions_by_name.get, traits_of(design).actions)
    return [action for action in found if action and action.card]
