"""The command that plays an action, from the sheet or from a card."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import ConfigDict, Field

from app.dice.formula import read_formula
from app.games.libre.actions.narration import RULE
from app.games.libre.actions.odds import odds_of_action
from app.games.libre.actions.perform import perform
from app.games.libre.actions.prepared_action import PreparedAction, Tapped, prepare_action
from app.games.libre.actions.reach import squares_between
from app.games.libre.blueprint.actions import MOST_INPUTS, OwnAction, Targets
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.blueprint.parts import Number, is_for
from app.games.libre.card_traits import actions_on
from app.games.libre.formulas.computing import value_of, worked_out
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.gauges.limits import gauge_cost
from app.games.libre.rolls.narration import MODIFIER
from app.games.libre.sheet import sheet_of
from app.games.libre.turns.turn import take_actions
from app.rules.cards.moving import discard
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.odds import Odds
from app.rules.shared.lengths import squares_word
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.entity import Amount, Id, Label
from app.world.refusal import Conflict, Invalid, Missing
from app.world.text import Term, Text
from app.world.waiting.question import Cost

MOST_TARGETS = 50


class Act(Action[PreparedAction]):
    """Plays one of the game's actions. The GM can call for it.

    Its odds are by the name of each band of its verdict, for its first target. A question's first
    option pays, and its last costs nothing.
    """

    model_config = ConfigDict(serialize_by_alias=True)

    type = "libre.act"
    inputs = PreparedAction
    rule = staticmethod(perform)
    open_to_the_fallen = True
    gm_fields = ("called", "target_modifier")

    action: Id
    """Its name."""
    targets: Annotated[tuple[Id, ...], Field(max_length=MOST_TARGETS)] = ()
    given: dict[Label, Number | bool] = Field(default={}, alias="inputs", max_length=MOST_INPUTS)
    """By name. One that is left out has its `start`."""
    field: Id = ""
    """The name of the field that the action reads as `@field`."""
    row: Id = ""
    """Which of its rows, if that field is a list."""
    card: Id = ""
    """The card that it comes from. By default, the first held that gives the action."""
    modifier: Amount = 0
    """Added to the character's first roll, unless the action reads `@modifier`."""
    target_modifier: Amount = 0
    """The same for each target."""
    called: bool = False
    """The GM has asked for it, so it takes no turn and anyone can play it."""

    @classmethod
    def odds(cls, inputs: PreparedAction, /) -> Odds | None:
        return odds_of_action(inputs)

    def as_called(self) -> Self:
        return self.but(called=True)

    def summary(self, campaign: Campaign) -> Text:
        blueprint = blueprint_of(campaign)
        label, field = self._action(blueprint).label, blueprint.fields_by_name.get(self.field)
        return Text("plain", text=blueprint.words(field.label if field else label))

    def run(self, draft: Draft) -> PreparedAction:
        one = profile(draft.campaign, draft.character(self.character))
        action = self._action(one.blueprint)
        targets, held = self._targets(draft, action), self._card(one, action)
        prepared = self._prepared(draft, action, targets, held)
        if not self.called:
            _require_able(draft, one, action)
        _require_in_range(draft, prepared, targets)
        if price := _price(one.blueprint, prepared):
            draft.pay(*price)
            paid = tuple(Term(cost.unit, cost.amount) for cost in price)
            prepared = replace(self._prepared(draft, action, targets, held), paid=paid)
        if held:
            _use_card(draft, *held)
        return prepared

    def _action(self, blueprint: Blueprint) -> OwnAction:
        if self.action not in blueprint.actions_by_name:
            raise Invalid("invalid.choice", field="action")
        return blueprint.action(self.action)

    def _targets(self, draft: Draft, action: OwnAction) -> list[Character]:
        ids = dict.fromkeys(self.targets)
        most = {Targets.NONE: 0, Targets.ONE: 1}.get(action.target, MOST_TARGETS)
        if most and not ids:
            raise Invalid("libre.pick-a-target", field="targets")
        if len(ids) > most:
            raise Invalid("invalid.too-many", field="targets", limit=most)
        return [draft.character(id) for id in ids]

    def _card(self, one: Profile, action: OwnAction) -> tuple[Card, Design] | None:
        for card, design in cards_at_hand(one) if action.card else ():
            if self.card in ("", card.id) and action in actions_on(one.blueprint, design):
                return card, design
        if self.card:
            raise Missing("not-found", field="card")
        if action.card:
            label = one.blueprint.words(action.label)
            raise Conflict("libre.needs-a-card", name=one.character.named, action=label)
        return None

    def _tapped(self, one: Profile) -> Tapped | None:
        if not self.field:
            return None
        field = one.blueprint.fields_by_name.get(self.field)
        if field is None or field.action != self.action:
            raise Invalid("invalid.choice", field="field")
        if field.kind is not FieldKind.LIST or field.rolled_column is None:
            if not one.character.veiled:
                one.value(field.name)  # It refuses a field that cannot be computed.
            return Tapped(field.name, field.label)
        row = sheet_of(one.character).lists.get(field.name, {}).get(self.row)
        if row is None:
            raise Missing("not-found", field="row")
        value = row.numbers.get(field.rolled_column.name, field.rolled_column.first_value)
        return Tapped(field.name, row.first_words(field) or field.label, value)

    def _prepared(
        self,
        draft: Draft,
        action: OwnAction,
        targets: Sequence[Character],
        held: tuple[Card, Design] | None,
    ) -> PreparedAction:
        campaign = draft.campaign
        one = profile(campaign, draft.character(self.character))
        return prepare_action(
            one,
            action,
            [profile(campaign, draft.character(target.id)) for target in targets],
            self.given,
            self._tapped(one),
            held[1] if held else None,
            (Term(MODIFIER, self.modifier),) if self.modifier else (),
            (Term(MODIFIER, self.target_modifier),) if self.target_modifier else (),
        )


def cards_at_hand(one: Profile) -> list[tuple[Card, Design]]:
    """Those that are equipped come first."""
    held = one.campaign.held_by(one.character.id)
    usable = (pair for pair in held if pair[0].place is not Place.BANK and pair[0].quantity)
    return sorted(usable, key=lambda pair: pair[0].place is not Place.EQUIPPED)


def _require_able(draft: Draft, one: Profile, action: OwnAction) -> None:
    name, label = one.character.named, one.blueprint.words(action.label)
    draft.require(
        is_for(action.side, one.character), "libre.not-theirs", RULE, name=name, action=label
    )
    draft.require(action.when_down or not one.is_down, "not-able", RULE, name=name)
    take_actions(draft, one.character, action.takes)


def _require_in_range(draft: Draft, prepared: PreparedAction, targets: list[Character]) -> None:
    if not (written := prepared.mechanics.action.range):
        return
    actor, most = prepared.actor.name, _before_any_step(prepared, written)
    for target in targets:
        apart = squares_between(draft.campaign, actor.character, target.id)
        names = {"name": actor, "target": target.named}
        draft.require(apart is not None, "libre.behind-a-wall", RULE, **names)
        near, word = (apart or 0) <= most, squares_word(draft.campaign, most)
        draft.require(near, "libre.out-of-range", RULE, n=most, squares=word, **names)


def _price(blueprint: Blueprint, prepared: PreparedAction) -> list[Cost]:
    costs = prepared.mechanics.action.cost.items()
    dues = ((gauge, _before_any_step(prepared, written)) for gauge, written in costs)
    dues = ((gauge, due) for gauge, due in dues if gauge not in prepared.actor.lacks)
    payer = prepared.actor.name.character
    return [gauge_cost(payer, name, blueprint.label_of(name), due) for name, due in dues if due > 0]


def _before_any_step(prepared: PreparedAction, formula: str) -> int:
    values = worked_out(dict(prepared.actor.numbers), prepared.mechanics.computed)[0]
    return value_of(read_formula(formula), values | dict(prepared.given))


def _use_card(draft: Draft, card: Card, design: Design) -> None:
    """Using a card shows it."""
    if card.face_down:
        card = draft.put(card.but(face_down=None))
    if design.consumed:
        discard(draft, card, 1)
