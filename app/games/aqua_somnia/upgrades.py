"""Turns the inputs that an earlier release stored with an open question into today's."""

from app.world.entity import Json

_RENAMED = {"footing": "preliminaries", "marks": "targets"}


def rename_attack_inputs(inputs: Json) -> Json:
    return {_RENAMED.get(field, field): value for field, value in inputs.items()}


def rename_heroic_attack_inputs(inputs: Json) -> Json:
    exchange = inputs.get("exchange")
    return (
        {**inputs, "exchange": rename_attack_inputs(exchange)}
        if isinstance(exchange, dict)
        else inputs
    )
