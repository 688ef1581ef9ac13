"""A new name in the rest of the design: fields, conditions, actions and settings."""

from functools import reduce
from operator import getitem
from typing import Any

from pydantic import ValidationError

from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.formulas.names import root_of, with_values
from app.games.libre.formulas.new_names import NewNames, new_reference, rekeyed, still_fitting
from app.games.libre.formulas.sites import Site, sites_of
from app.world.refusal import Invalid


def renamed_blueprint(blueprint: Blueprint, new: NewNames) -> Blueprint:
    fields = (
        each.but(formula=new.formula(each.formula), rest=new.formula(each.rest))
        for each in blueprint.fields
    )
    card_fields = (each.but(formula=new.formula(each.formula)) for each in blueprint.card_fields)
    conditions = (
        c.but(modifiers=rekeyed(c.modifiers, new.on_sheets)) for c in blueprint.conditions
    )
    renamed = blueprint.but(
        fields=tuple(still_fitting(each, each.label) for each in fields),
        card_fields=tuple(still_fitting(each, each.label) for each in card_fields),
        conditions=tuple(conditions),
        actions=tuple(_action(each, new) for each in blueprint.actions),
        down=new.formula(blueprint.down),
        initiative=new.formula(blueprint.initiative),
    )
    return still_fitting(renamed, blueprint.name)


def _action(action: OwnAction, new: NewNames) -> OwnAction:
    body: Any = action.to_json()
    for site in sites_of(action):
        *way, last = site.path
        reduce(getitem, way, body)[last] = _formula(action, site, new)
    for part in (body, *body["steps"]):
        if "cost" in part:
            part["cost"] = rekeyed(part["cost"], new.on_sheets)
        if gauge := new_reference(new.on_sheets, part.get("change", "")):
            part["change"] = gauge.removeprefix("@")
    try:
        return OwnAction.model_validate(body)
    except ValidationError:
        raise Invalid("libre.no-room", label=action.label) from None


def _formula(action: OwnAction, site: Site, new: NewNames) -> str:
    """A name of the action's own hides a field, so it is not renamed, and cannot be taken."""

    def written(name: str) -> str | None:
        reference = None if root_of(name) in site.own else new_reference(new.on_sheets, name)
        if reference and (own := root_of(reference[1:])) in site.own:
            raise Invalid(
                "libre.name-taken", field="field.name", name=f"@{own}", label=action.label
            )
        return reference

    return with_values(site.text, written) if new.on_sheets else new.formula(site.text)
