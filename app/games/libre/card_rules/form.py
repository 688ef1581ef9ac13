"""What a card's form asks: its actions, and the fields that go with them."""

from collections.abc import Iterable, Iterator

from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SimpleField
from app.games.libre.card_rules.reading import read_by, unread
from app.games.libre.card_traits import Traits, actions_on, group_of, traits_of
from app.games.libre.fields.choices import choices_of
from app.rules.proposal import Choice, Input, Widget
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.entity import Json
from app.world.text import Text

WIDGETS = {
    FieldKind.NUMBER: Widget.NUMBER,
    FieldKind.SWITCH: Widget.SWITCH,
    FieldKind.CHOICE: Widget.ONE_OF,
    FieldKind.DIE: Widget.ONE_OF,
}


def fields(campaign: Campaign, design: Design) -> tuple[Input, ...]:
    blueprint, traits = blueprint_of(campaign), traits_of(design)
    actions = _actions_for(blueprint, design)
    boxes = _choices(blueprint, actions)
    known = {action.name for action in actions}
    gone = (name for name in traits.actions if name not in known)
    boxes += tuple(Choice(name, Text("libre.card.gone", name=name)) for name in gone)
    return tuple(_inputs(blueprint, boxes, _fields_for(blueprint, actions), traits))


def own_fields(campaign: Campaign) -> tuple[Input, ...]:
    blueprint = blueprint_of(campaign)
    boxes = _choices(blueprint, (action for action in blueprint.actions if action.card))
    return tuple(_inputs(blueprint, boxes, blueprint.card_fields, Traits()))


def first_traits(campaign: Campaign, design: Design, kind: str) -> Json:
    """A card keeps all that it has. One that is new to its kind gets an action if it has none."""
    blueprint, traits = blueprint_of(campaign), traits_of(design)
    actions = _actions_for(blueprint, design.but(kind=kind))
    if actions and design.kind != kind and not traits.actions:
        traits = traits.but(actions=(actions[0].name,))
    values: dict[str, Json] = {"numbers": {**traits.numbers}, "texts": {**traits.texts}}
    for field in _fields_for(blueprint, actions):
        values[group_of(field)][field.name] = traits.value(field)
    return {**traits.to_json(), **values}


def _actions_for(blueprint: Blueprint, design: Design) -> list[OwnAction]:
    """Those that it has, in its own order, and then the others of its kind."""
    own = actions_on(blueprint, design)
    of_kind = (action for action in blueprint.actions if action.card and action.card == design.kind)
    return list({action.name: action for action in (*own, *of_kind)}.values())


def _fields_for(blueprint: Blueprint, actions: Iterable[OwnAction]) -> list[SimpleField]:
    keys = read_by(blueprint, actions) | unread(blueprint)
    return [field for field in blueprint.card_fields if field.key in keys]


def _choices(blueprint: Blueprint, actions: Iterable[OwnAction]) -> tuple[Choice, ...]:
    return tuple(Choice(action.name, blueprint.words(action.label)) for action in actions)


def _inputs(
    blueprint: Blueprint, boxes: tuple[Choice, ...], shown: Iterable[SimpleField], traits: Traits
) -> Iterator[Input]:
    if boxes:
        yield Input("actions", Text("libre.card.actions"), Widget.SOME_OF, boxes)
    for field in shown:
        label = Text("plain", text=blueprint.words(field.label))
        widget = WIDGETS.get(field.kind, Widget.TEXT)
        held = traits.numbers.get(field.name, field.first_value)
        options = choices_of(blueprint, field, held) if widget is Widget.ONE_OF else ()
        yield Input(f"{group_of(field)}.{field.name}", label, widget, options)
