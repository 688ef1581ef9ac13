"""Whether a card's actions and values mean something in this game."""

from collections.abc import Iterator
from typing import Any

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SimpleField
from app.games.libre.card_traits import Traits, default_of, group_of, traits_of
from app.games.libre.formulas.checks import check_formula, how_many_dice
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.entity import Json
from app.world.refusal import Invalid

MOST_DICE = 100
"""However large they are, an action can still roll them twice."""

Trait = tuple[str, str, int | str]
"""Its group, its name and its value. An action has no value."""


def checked_traits(campaign: Campaign, design: Design, old: Design | None) -> Json:
    """What a card of the campaign already has passes, so one that the game has left behind can
    still be edited and copied.
    """
    blueprint, traits = blueprint_of(campaign), traits_of(design)
    fields = {(group_of(field), field.name): field for field in blueprint.card_fields}
    for trait in _each_of(traits):
        try:
            _check(blueprint, trait, fields.get(trait[:2]))
        except Invalid:
            if trait not in _in_use(campaign):
                raise
    return _as_stored(blueprint, traits, traits_of(old) if old else None).to_json()


def _each_of(traits: Traits) -> Iterator[Trait]:
    yield from (("actions", name, "") for name in traits.actions)
    yield from (("numbers", name, value) for name, value in traits.numbers.items())
    yield from (("texts", name, text) for name, text in traits.texts.items() if text)


def _check(blueprint: Blueprint, trait: Trait, field: SimpleField | None) -> None:
    group, name, value = trait
    place = f"design.traits.{group}"
    if group == "actions":
        if name not in blueprint.actions_by_name:
            raise Invalid("libre.unknown-action", field=place, name=name)
        if not (action := blueprint.action(name)).card:
            raise Invalid("libre.not-of-a-card", field=place, action=blueprint.words(action.label))
    elif field is None:
        raise Invalid("libre.no-such-card-field", field=f"{place}.{name}", name=name)
    elif isinstance(value, int):
        field.check_value(value, f"{place}.{name}")
    elif field.kind is FieldKind.ROLL:
        formula = check_formula(blueprint, value, f"{place}.{name}")
        if how_many_dice(formula) > MOST_DICE:
            raise Invalid("libre.too-many-card-dice", field=f"{place}.{name}", limit=MOST_DICE)


@derived
def _in_use(campaign: Campaign) -> frozenset[Trait]:
    return frozenset(each for it in campaign.designs.values() for each in _each_of(traits_of(it)))


def _as_stored(blueprint: Blueprint, traits: Traits, old: Traits | None) -> Traits:
    """A form sends back the defaults that it showed. They are no change to an old card."""
    values: dict[str, dict[str, Any]] = {
        "numbers": dict(traits.numbers),
        "texts": {name: text for name, text in traits.texts.items() if text},
    }
    for field in blueprint.card_fields:
        if old and old.given(field) is None and traits.given(field) == default_of(field):
            values[group_of(field)].pop(field.name, None)
    return traits.but(actions=tuple(dict.fromkeys(traits.actions)), **values)
