"""What a card says in the game's own terms."""

from typing import Annotated

from pydantic import Field

from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import MOST_ACTIONS, Blueprint
from app.games.libre.blueprint.parts import Number
from app.world.cards.card import Design
from app.world.entity import Label, Model, parsed


def _is_empty(value: object) -> bool:
    return not value


class Traits(Model):
    actions: Annotated[tuple[Label, ...], Field(max_length=MOST_ACTIONS, exclude_if=_is_empty)] = ()
    """The names of those that it gives its holder."""
    numbers: dict[Label, Number] = Field(default_factory=dict, exclude_if=_is_empty)
    """By the name of their field. One that is left out has the field's `start`."""
    texts: dict[Label, Label] = Field(default_factory=dict, exclude_if=_is_empty)
    """The same for words, and for dice such as `2d6+1`."""


def traits_of(design: Design) -> Traits:
    return parsed(Traits, design.traits)


def actions_on(blueprint: Blueprint, design: Design) -> list[OwnAction]:
    """A card may outlive an action, or come from another game."""
    found = map(blueprint.actions_by_name.get, traits_of(design).actions)
    return [action for action in found if action and action.card]
