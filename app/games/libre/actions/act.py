"""The command that plays an action, from the sheet or from a card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field

from app.games.libre.actions.areas import delivery_of, spares
from app.games.libre.actions.beginning import price_of, require_able, require_in_range, use_card
from app.games.libre.actions.narration import left_to_the_gm
from app.games.libre.actions.odds import odds_by_target, odds_of_action
from app.games.libre.actions.perform import perform
from app.games.libre.actions.prepared_action import (
    PreparedAction,
    Tapped,
    UnseenTarget,
    prepare_action,
)
from app.games.libre.blueprint.actions import MOST_INPUTS, OwnAction, Targets
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.blueprint.parts import Number
from app.games.libre.card_traits import actions_on
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.rolls.narration import MODIFIER
from app.games.libre.sheet import sheet_of
from app.rules.areas.aimed import Aimed, Caught
from app.rules.areas.laying import Delivery
from app.rules.cards.using import require_allowed
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.odds import Odds
from app.world.area import LARGEST_AREA, Area, AreaShape
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.entity import Amount, Id, Label
from app.world.refusal import Conflict, Invalid, Missing, Refusal
from app.world.text import Term, Text

MOST_TARGETS = 50


class Act(Aimed, Action[PreparedAction]):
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
    """With an `aim`, the area decides in their place."""
    shape: AreaShape | Literal[""] = ""
    """With an `aim`: the area of an action on many targets that has none of its own."""
    size: Annotated[int, Field(ge=1, le=LARGEST_AREA)] = 2
    """Of that `shape`, in squares."""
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
        is_aimed = self.aim or self.shape
        targets = [] if is_aimed else self._targets(draft, action)
        held = self._card(one, action)
        if is_aimed and held and held[1].area:
            require_allowed(draft, held[0])
        prepared = self._prepared(draft.campaign, action, targets, held)
        if not self.called:
            require_able(draft, one, action)
        require_in_range(draft, prepared, targets)
        unseen: list[Caught] = []
        if is_aimed:
            targets, unseen = self._caught(draft)
            prepared = self._prepared(draft.campaign, action, targets, held)
        if price := price_of(one.blueprint, prepared):
            draft.pay(*price)
            paid = tuple(Term(cost.unit, cost.amount) for cost in price)
            prepared = replace(self._prepared(draft.campaign, action, targets, held), paid=paid)
        if unseen:
            prepared = replace(prepared, unseen=tuple(self._unseen(draft, action, unseen, held)))
        if held:
            use_card(draft, *held)
        return prepared

    def delivery(self, campaign: Campaign) -> Delivery | None:
        try:
            return self._delivery(campaign)
        except Refusal:
            return None

    def can_strike(self, campaign: Campaign, one: Character) -> bool:
        is_an_ally = one.side is campaign.characters[self.character].side
        return not spares(self._action(blueprint_of(campaign)), is_an_ally)

    def victim_odds(self, draft: Draft, inputs: PreparedAction, victim: Character) -> Odds | None:
        return odds_by_target(inputs).get(victim.id)

    def _delivery(self, campaign: Campaign) -> Delivery | None:
        action = self._action(blueprint_of(campaign))
        card_may_give_one = action.card and action.target is Targets.MANY
        could_have_one = action.area or self.shape or card_may_give_one
        if not could_have_one or self.character not in campaign.characters:
            return None
        held = self._card(profile(campaign, campaign.characters[self.character]), action)
        drawn = Area(shape=self.shape, size=self.size) if self.shape else None
        prepared = self._prepared(campaign, action, (), held)
        return delivery_of(prepared, held[1] if held else None, drawn)

    def _caught(self, draft: Draft) -> tuple[list[Character], list[Caught]]:
        """Those whom the party sees, with the actor, and then the others."""
        self._delivery(draft.campaign)  # It says what is wrong with a shape.
        if self.aim is None:
            raise Invalid("invalid.missing", field="aim")
        victims = self.victims(draft)
        unseen = [each for each in victims if each.audience and each.character.id != self.character]
        seen = [each.character for each in victims if each not in unseen]
        if len(seen) > MOST_TARGETS:
            raise Invalid("libre.area-too-crowded", field="aim", limit=MOST_TARGETS)
        return seen, unseen

    def _unseen(
        self,
        draft: Draft,
        action: OwnAction,
        victims: list[Caught],
        held: tuple[Card, Design] | None,
    ) -> Iterator[UnseenTarget]:
        for victim in victims:
            try:
                alone = self._prepared(draft.campaign, action, [victim.character], held)
            except Invalid as refusal:
                draft.say(left_to_the_gm(victim.character.named, refusal.text))
            else:
                yield UnseenTarget(alone.targets[0], victim.audience)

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
        campaign: Campaign,
        action: OwnAction,
        targets: Sequence[Character],
        held: tuple[Card, Design] | None,
    ) -> PreparedAction:
        one = profile(campaign, campaign.characters[self.character])
        return prepare_action(
            one,
            action,
            [profile(campaign, campaign.characters[target.id]) for target in targets],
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
