"""Which fields of a card go with which actions."""

from collections.abc import Iterable

from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.formulas.script import script_of
from app.world.caching.memo import while_alive


def read_by(blueprint: Blueprint, actions: Iterable[OwnAction]) -> set[str]:
    """The keys of the card fields that those actions read."""
    return {key for action in actions for key in script_of(action, blueprint.shapes).of_card}


@while_alive
def unread(blueprint: Blueprint) -> set[str]:
    """The keys of the card fields that no action reads. Any card can have them."""
    of_cards = (action for action in blueprint.actions if action.card)
    return {field.key for field in blueprint.card_fields} - read_by(blueprint, of_cards)
