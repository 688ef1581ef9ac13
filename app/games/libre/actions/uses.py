"""The ways in which a character can play the actions: alone, or with a field, a row or a card."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from app.dice.formula import read_formula
from app.games.libre.actions.act import cards_at_hand
from app.games.libre.blueprint.actions import CARD, FIELD, OwnAction
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.blueprint.parts import is_for
from app.games.libre.card_traits import actions_on, traits_of
from app.games.libre.formulas.computing import value_of
from app.games.libre.formulas.profile import Profile
from app.games.libre.formulas.script import script_of
from app.games.libre.sheet import sheet_of
from app.world.caching.memo import while_alive
from app.world.cards.card import Card, Design
from app.world.refusal import Invalid
from app.world.text import Text, Words

LONGEST_KEY = 120
FEW_FIELDS = 6
"""Up to this many fields of one action each get a button. More share one, with a list."""


@dataclass(frozen=True, slots=True)
class Use:
    action: OwnAction
    subject: Words = ""
    """The label of the field, the row or the card."""
    field: str = ""
    row: str = ""
    held: tuple[Card, Design] | None = None
    fields: tuple[SheetField, ...] = ()
    """Those among which one is still to be chosen."""

    @property
    def card(self) -> str:
        return self.held[0].id if self.held else ""

    @property
    def key(self) -> str:
        return form_key(self.action.name, self.field, self.row, self.card)

    def label(self, blueprint: Blueprint) -> Text:
        action = blueprint.words(self.action.label)
        if not self.subject:
            return Text("plain", text=action)
        return Text("libre.act.with", action=action, subject=self.subject)

    def worth(self, one: Profile, formula: str, given: Mapping[str, int] = {}) -> int | None:
        """Of a cost or a range. None if it cannot be told before the action is tried."""
        own = {each.key: int(given.get(each.name, each.first_value)) for each in self.action.inputs}
        on_card = traits_of(self.held[1]).numbers if self.held else {}
        for each in one.blueprint.card_fields if self.held else ():
            own[CARD + each.key] = on_card.get(each.name, each.first_value)
        read = read_formula(formula)
        known = {name: one.values[name] for name in read.names if name in one.values}
        try:
            return value_of(read, known | own)
        except Invalid:
            return None


def form_key(action: str, field: str = "", row: str = "", card: str = "") -> str:
    return f"act:{action}:{field}:{row}:{card}".rstrip(":")[:LONGEST_KEY]


def form_address(
    character: str, action: str, field: str = "", row: str = "", card: str = ""
) -> str:
    """What a `data-look` holds to open the form of that action."""
    subject = form_key(action, field, row, card)
    return urlencode({"character": character, "drawer": "offer", "subject": subject})


def uses_of(one: Profile) -> Iterator[Use]:
    """Those of its cards, equipped first, and then those of its sheet."""
    blueprint, character = one.blueprint, one.character
    for card, design in cards_at_hand(one) if blueprint.actions else ():
        for action in actions_on(blueprint, design):
            if is_for(action.side, character):
                yield Use(action, design.name, held=(card, design))
    for action in blueprint.actions:
        if not action.card and is_for(action.side, character):
            yield from _on_the_sheet(one, action)


def use_by_key(one: Profile, key: str) -> Use | None:
    """Each of many fields has a key too, and an action's own key stands for its first use."""
    blueprint, uses = one.blueprint, list(uses_of(one))
    alone = (_of_field(blueprint, use.action, field) for use in uses for field in use.fields)
    exact = (use for some in (uses, alone) for use in some if use.key == key)
    first = (use for use in uses if form_key(use.action.name) == key)
    return next(exact, None) or next(first, None)


@while_alive
def fields_by_action(blueprint: Blueprint) -> Mapping[str, list[SheetField]]:
    found: dict[str, list[SheetField]] = {}
    for field in blueprint.fields:
        found.setdefault(field.action, []).append(field)
    return found


def needs_a_field(blueprint: Blueprint, action: OwnAction) -> bool:
    script = script_of(action, blueprint.shapes)
    return FIELD in script.of_actor | script.of_target and FIELD not in blueprint.readable


def _on_the_sheet(one: Profile, action: OwnAction) -> Iterator[Use]:
    blueprint = one.blueprint
    naming = fields_by_action(blueprint).get(action.name, ())
    own = [field for field in naming if is_for(field.side, one.character)]
    numbers = tuple(field for field in own if field.kind is not FieldKind.LIST)
    if not (numbers or needs_a_field(blueprint, action)):
        yield Use(action)
    if len(numbers) > FEW_FIELDS:
        yield Use(action, fields=numbers)
    elif len(own) == len(numbers) == 1:
        yield Use(action, field=numbers[0].name)
    else:
        yield from (_of_field(blueprint, action, field) for field in numbers)
    for field in (each for each in own if each.kind is FieldKind.LIST):
        for id, row in sorted(sheet_of(one.character).lists.get(field.name, {}).items()):
            yield Use(
                action, row.first_words(field) or blueprint.words(field.label), field.name, id
            )


def _of_field(blueprint: Blueprint, action: OwnAction, field: SheetField) -> Use:
    return Use(action, blueprint.words(field.label), field.name)
