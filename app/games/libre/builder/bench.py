"""Where an action is tried: a campaign apart, with copies of two characters and no map or fight."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from app.cached import cached_property
from app.games.libre.actions.act import Act, cards_at_hand
from app.games.libre.actions.sides import ALLY, aim_of
from app.games.libre.actions.uses import needs_a_field
from app.games.libre.blueprint.actions import OwnAction, Targets
from app.games.libre.blueprint.blueprint import STATE_KEY, Blueprint, blueprint_of
from app.games.libre.blueprint.fields import ROLLED_KINDS, FieldKind, SheetField
from app.games.libre.blueprint.parts import LARGEST, is_for
from app.games.libre.card_traits import Traits, traits_of
from app.games.libre.formulas.profile import profile
from app.games.libre.formulas.script import script_of
from app.games.libre.sheet import Sheet, completed, sheet_of
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import BESTIARY, Character, Side
from app.world.text import Text, Translate, Words


@dataclass(frozen=True)
class Bench:
    source: Campaign
    action: OwnAction | None
    chosen: Mapping[str, str]
    """The options of the trial's form. One that no longer fits has its default."""
    translate: Translate

    @cached_property
    def blueprint(self) -> Blueprint:
        return blueprint_of(self.source)

    @cached_property
    def cast(self) -> list[Character]:
        """Those in play, then the bestiary, then a new sheet for each side."""
        everyone, sheet = self.source.characters.values(), completed(self.blueprint, Sheet())
        blank = (
            Character(id=f"new-{side}", name=self._word(side), side=side, sheet=sheet.to_json())
            for side in (Side.HERO, Side.ADVERSARY)
        )
        return [
            *(one for shelf in ("", BESTIARY) for one in everyone if one.shelf == shelf),
            *blank,
        ]

    @cached_property
    def actors(self) -> list[Character]:
        return [one for one in self.cast if not self.action or is_for(self.action.side, one)]

    @cached_property
    def actor(self) -> Character:
        return self._one_of(self.actors, "actor", min(self.actors, key=self._unlikeliness))

    def _unlikeliness(self, one: Character) -> tuple[bool, bool]:
        """The first hero who has what the action costs is the one to begin with."""
        numbers, cost = sheet_of(one).numbers, self.action.cost if self.action else {}
        return not all(numbers.get(gauge) for gauge in cost), not one.is_hero

    @cached_property
    def target(self) -> Character | None:
        action, actor = self.action, self.actor
        if action is None or action.target is Targets.NONE:
            return None
        aimed = (one for one in self.cast if (one.side is actor.side) == (aim_of(action) == ALLY))
        return self._one_of(self.cast, "target", next((c for c in aimed if c is not actor), actor))

    @cached_property
    def fields(self) -> list[SheetField]:
        """Those that play the action. While none does and it reads one, any that could."""
        if self.action is None:
            return []
        could = [f for f in self.blueprint.of_kind(*ROLLED_KINDS) if f.kind is not FieldKind.LIST]
        own = [field for field in could if field.action == self.action.name]
        return own or (could if needs_a_field(self.blueprint, self.action) else [])

    @cached_property
    def field(self) -> SheetField | None:
        named = (field for field in self.fields if field.name == self.chosen.get("field"))
        return next(named, self.fields[0] if self.fields else None)

    @cached_property
    def designs(self) -> list[Design]:
        """Of the cards that give the action, and then of a new one."""
        action = self.action
        if not (action and action.card):
            return []
        traits = Traits(actions=(action.name,)).to_json()
        blank = Design(id="new-card", name=self._word("card"), kind=action.card, traits=traits)
        known = self.source.designs.values()
        return [*(each for each in known if action.name in traits_of(each).actions), blank]

    @cached_property
    def design(self) -> Design | None:
        named = (each for each in self.designs if each.id == self.chosen.get("card"))
        return next(named, self.designs[0] if self.designs else None)

    @cached_property
    def inputs(self) -> dict[str, int]:
        values = {}
        for each in self.action.inputs if self.action else ():
            values[each.name] = each.first_value
            with suppress(KeyError, ValueError):
                typed = int(self.chosen[f"input.{self.action and self.action.name}.{each.name}"])
                if each.kind is not FieldKind.CHOICE or each.option(typed):
                    values[each.name] = max(-LARGEST, min(typed, LARGEST))
        return values

    @cached_property
    def campaign(self) -> Campaign:
        source, setup = self.source, self.source.setup
        cast = {one.id: _in_play(one) for one in (self.actor, self.target) if one}
        held = [*(pair for id in cast for pair in source.held_by(id)), *self._lent]
        state = {STATE_KEY: self._with_field_assigned()}
        return Campaign(
            source.id,
            setups={setup.id: setup.but(state=state, physical_dice=False)},
            seats={source.gm.id: source.gm.but(quiet=False)},
            scenes={setup.scene: source.scenes[setup.scene]},
            characters=cast,
            designs={design.id: design for _, design in held},
            cards={card.id: card for card, _ in held},
            effects={each.id: each for id in cast for each in source.effects_on(id)},
        )

    @property
    def command(self) -> Act:
        assert self.action
        held = (*self._lent, *self._held)
        return Act(
            character=self.actor.id,
            action=self.action.name,
            targets=(self.target.id,) if self.target else (),
            inputs=dict(self.inputs),
            field=self.field.name if self.field else "",
            card=held[0][0].id if held else "",
        )

    def main_number(self, one: Character, is_target: bool) -> tuple[Words, int] | None:
        """The first of its numbers that the action reads."""
        if self.action is None:
            return None
        script, values = script_of(self.action, self.blueprint.shapes), profile(self.campaign, one)
        read = script.of_target if is_target else script.of_actor
        names = [self.field.name] if self.field and not is_target else []
        names += (name for name in self.blueprint.fields_by_name if name in read)
        found = (
            (self.blueprint.label_of(n), values.values[n]) for n in names if n in values.values
        )
        return next(found, None)

    @cached_property
    def _held(self) -> list[tuple[Card, Design]]:
        """The actor's own copies of the chosen card."""
        usable = cards_at_hand(profile(self.source, self.actor))
        return [pair for pair in usable if self.design and pair[1].id == self.design.id]

    @property
    def _lent(self) -> list[tuple[Card, Design]]:
        if not self.design or self._held:
            return []
        card = Card(id="lent", design=self.design.id, place=Place.EQUIPPED, holder=self.actor.id)
        return [(card, self.design)]

    def _with_field_assigned(self) -> object:
        tapped, action = self.field, self.action
        if not (tapped and action) or tapped.action == action.name:
            return self.source.setup.state.get(STATE_KEY)
        fields = (f.but(action=action.name) if f is tapped else f for f in self.blueprint.fields)
        return self.blueprint.but(fields=tuple(fields)).to_json()

    def _one_of(self, among: list[Character], key: str, default: Character) -> Character:
        return next((one for one in among if one.id == self.chosen.get(key)), default)

    def _word(self, key: str) -> str:
        return self.translate(Text(f"libre.builder.trial.new-{key}"))


def _in_play(one: Character) -> Character:
    """And the GM's, who then makes all its choices."""
    return one.but(shelf="", hidden=False, absent=False, player=None, lent_to=None, master="")
