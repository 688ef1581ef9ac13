"""What an effect does, in a few words for whoever taps its chip."""

from app.games.libre.blueprint.actions import MODIFIER
from app.games.libre.blueprint.blueprint import Blueprint
from app.world.effect import Effect
from app.world.text import Text, Words


def summary_of(blueprint: Blueprint, effect: Effect) -> tuple[Words, ...]:
    """Its description, what it adds, and how long it has left."""
    own = blueprint.conditions_by_name.get(effect.condition)
    free_form = ((each.target, each.amount * effect.stacks) for each in effect.modifiers)
    added = tuple(
        Text("libre.effect.adds", target=_target(blueprint, name), amount=amount)
        for name, amount in (own.modifiers.items() if own else free_form)
    )
    said: list[Words] = [blueprint.words(own.description)] if own and own.description else []
    said.append(
        Text("libre.effect.modifies", all=added) if added else Text("libre.effect.reminder")
    )
    return *said, Text("libre.effect.lasts", until=Text(f"until.{effect.until}", n=effect.left))


def _target(blueprint: Blueprint, name: str) -> Words:
    lost = Text("libre.no-such-field", name=name)
    return blueprint.modifiable.get(name, Text("libre.every-roll") if name == MODIFIER else lost)
