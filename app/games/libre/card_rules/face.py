"""What a card's face says of its actions and its values."""

from collections.abc import Iterator

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SimpleField
from app.games.libre.card_rules.reading import read_by, unread
from app.games.libre.card_traits import actions_on, default_of, traits_of
from app.games.libre.formulas.labelling import with_labels
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design
from app.world.text import Text, Words


def facts(campaign: Campaign, design: Design, card: Card | None) -> Iterator[Chip]:
    """The actions share one, since a small card has room for three."""
    blueprint, traits = blueprint_of(campaign), traits_of(design)
    if actions := actions_on(blueprint, design):
        labels = tuple(blueprint.words(action.label) for action in actions)
        yield Chip(Text("plain", text=labels), actions[0].icon, Tone.BRASS)
    read = read_by(blueprint, actions)
    for field in blueprint.card_fields:
        value = traits.value(field)
        # A form saves a default for the actions that it offers, even those that are not ticked.
        is_meant = traits.given(field) is not None and field.key in unread(blueprint)
        is_shown = field.key in read or is_meant or value != default_of(field)
        if is_shown and (words := _fact(blueprint, field, value)):
            yield Chip(words, "")


def _fact(blueprint: Blueprint, field: SimpleField, value: int | str) -> Words:
    """Empty for what is not worth a word, such as a box that is not ticked."""
    label, said = blueprint.words(field.label), _said(blueprint, field, value)
    if field.kind is FieldKind.SWITCH:
        return label if value else ""
    return "" if said == "" else Text("libre.card.fact", label=label, value=said)


def _said(blueprint: Blueprint, field: SimpleField, value: int | str) -> Words | int:
    if isinstance(value, str):
        return with_labels(blueprint, value) if field.kind is FieldKind.ROLL else value
    if field.kind is FieldKind.CHOICE:
        return blueprint.words(option.label) if (option := field.option(value)) else value
    if field.kind is FieldKind.DIE:
        return f"d{value}" if value > 0 else ""
    return value if value or field.first_value else ""
