"""Checking a whole blueprint, and saving one that has been changed."""

from collections.abc import Iterator
from functools import partial

from app.games.libre.blueprint.actions import MODIFIER
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of, save_blueprint
from app.games.libre.blueprint.conditions import OwnCondition
from app.games.libre.blueprint.fields import CARD_FIELD_KINDS
from app.games.libre.checks.actions import action_faults
from app.games.libre.checks.fault import (
    IN_COMMANDS,
    IN_FORMULAS,
    Fault,
    fault,
    name_faults,
    raised_by,
    under,
)
from app.games.libre.checks.fields import sheet_field_faults, simple_faults, tapping_faults
from app.games.libre.formulas.checks import check_formula
from app.games.libre.formulas.computing import cycle_in
from app.games.libre.formulas.sites import JsonPath, sites_of
from app.rules.draft import Draft
from app.world.refusal import Conflict, Invalid
from app.world.text import Text, Words

LONGEST_FORMULAS = 30_000
"""In characters, all of them together. Reading them is what a game costs to open."""


def faults_in(blueprint: Blueprint) -> Iterator[Fault]:
    """None, if it can be played. Each path starts at the blueprint."""
    if sum(map(len, formulas_in(blueprint))) > LONGEST_FORMULAS:
        yield fault((), "libre.too-many-formulas", limit=LONGEST_FORMULAS)
        return
    found = list(_faults_of_parts(blueprint))
    yield from found
    for place, field in enumerate(() if found else blueprint.fields):
        yield from under(("fields", place), tapping_faults(blueprint, field))


def formulas_in(blueprint: Blueprint) -> Iterator[str]:
    yield from (blueprint.down, blueprint.initiative)
    yield from (text for field in blueprint.fields for text in (field.formula, field.rest))
    yield from (field.formula for field in blueprint.card_fields)
    yield from (site.text for action in blueprint.actions for site in sites_of(action))


def revise(draft: Draft, blueprint: Blueprint, part: JsonPath, field: str, name: Words) -> None:
    """Saves a blueprint in which one part, which is called `name`, has changed or gone.

    A fault in that part is `Invalid`, at the command's `field`. One elsewhere is a `Conflict`.
    """
    faults = list(faults_in(blueprint))
    for found in faults:
        if not found.path or (part and found.path[: len(part)] == part):
            within = (field, *found.path[len(part) :]) if found.path else ()
            raise found.refusal(".".join(map(str, within)))
    for found in faults:
        raise Conflict("libre.in-use", name=name, label=_owner(blueprint, found.path))
    check_no_action_waits(draft, blueprint)
    save_blueprint(draft, blueprint)


def check_no_action_waits(draft: Draft, blueprint: Blueprint) -> None:
    """An action that waits for an answer has yet to change its gauges and mark its conditions."""
    before = blueprint_of(draft.campaign)
    keeps_all = (
        before.gauges.keys() <= blueprint.gauges.keys()
        and before.conditions_by_name.keys() <= blueprint.conditions_by_name.keys()
    )
    if not keeps_all and any("action" in each.command for each in draft.campaign.pauses.values()):
        raise Conflict("libre.action-waits")


def check_room(parts: tuple[object, ...], most: int) -> None:
    if len(parts) >= most:
        raise Invalid("invalid.too-many", limit=most)


def _faults_of_parts(blueprint: Blueprint) -> Iterator[Fault]:
    yield from under(("fields",), name_faults(blueprint.fields, IN_FORMULAS))
    loop = cycle_in(blueprint)
    for place, field in enumerate(blueprint.fields):
        yield from under(("fields", place), sheet_field_faults(blueprint, field))
        if field.name in loop:
            spelt = " → ".join(f"@{name}" for name in loop)
            yield fault(("fields", place, "formula"), "libre.cycle", loop=spelt)
    yield from under(("conditions",), name_faults(blueprint.conditions, IN_COMMANDS))
    for place, condition in enumerate(blueprint.conditions):
        yield from under(("conditions", place), _condition_faults(blueprint, condition))
    card_fields = simple_faults(blueprint, blueprint.card_fields, CARD_FIELD_KINDS)
    yield from under(("card_fields",), card_fields)
    yield from under(("actions",), name_faults(blueprint.actions, IN_COMMANDS))
    for place, action in enumerate(blueprint.actions):
        yield from under(("actions", place), action_faults(blueprint, action))
    for key, no_dice in (("down", "libre.no-dice-here"), ("initiative", "")):
        if text := getattr(blueprint, key):
            yield from raised_by((key,), partial(check_formula, blueprint, text, no_dice=no_dice))


def _condition_faults(blueprint: Blueprint, condition: OwnCondition) -> Iterator[Fault]:
    for name in condition.modifiers:
        if name in blueprint.gauges:
            yield fault(("modifiers", name), "libre.modify-the-maximum", name=name)
        elif name not in blueprint.modifiable and name != MODIFIER:
            yield fault(("modifiers", name), "libre.not-modifiable", name=name)


def _owner(blueprint: Blueprint, path: JsonPath) -> Words:
    match path:
        case (str(parts), int(place), *_):
            return blueprint.words(getattr(blueprint, parts)[place].label)
    return Text(f"libre.game.{path[0]}")
