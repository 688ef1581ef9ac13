"""The actions that the GM can call for, and what is left for the player to choose."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.libre.actions.act import Act
from app.games.libre.actions.offers import input_of, proposal_of
from app.games.libre.actions.uses import Use, fields_by_action, needs_a_field
from app.games.libre.blueprint.actions import Targets
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import FieldKind
from app.rules.proposal import Input, Proposal
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    """Those of the skills come first. A row of a list is one character's own."""
    blueprint, uses = blueprint_of(campaign), []
    for action in blueprint.actions:
        naming = fields_by_action(blueprint).get(action.name, ())
        fields = tuple(field for field in naming if field.kind is not FieldKind.LIST)
        is_playable = fields or not needs_a_field(blueprint, action)
        if action.target is Targets.NONE and not action.card and is_playable:
            uses.append(Use(action, fields=fields))
    return (proposal_of(blueprint, use) for use in sorted(uses, key=lambda use: not use.fields))


def call_options(campaign: Campaign, character: Character, roll: Json) -> Iterator[Input]:
    """An input that the GM has changed, such as a difficulty, is not the player's to set."""
    if roll["type"] != Act.type:
        return
    blueprint = blueprint_of(campaign)
    called = Act.model_validate({name: value for name, value in roll.items() if name != "type"})
    action = blueprint.actions_by_name.get(called.action)
    for each in action.inputs if action else ():
        if called.given.get(each.name, each.first_value) == each.first_value:
            yield replace(input_of(blueprint, each, f"inputs.{each.name}"), start=each.first_value)
