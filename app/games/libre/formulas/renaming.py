"""A new name for a field or a die reaches all that used the old one, in play or in a bin."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import getitem
from typing import Any, TypeVar

from pydantic import JsonValue, ValidationError

from app.games.libre.blueprint.actions import CARD, TARGET, OwnAction
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import MAX_SUFFIX
from app.games.libre.cards.traits import traits_of
from app.games.libre.formulas.names import in_sentence, root_of, with_die, with_values
from app.games.libre.formulas.sites import Site, sites_of
from app.games.libre.sheet import Sheet, sheet_of, with_sheet
from app.rules.draft import Draft
from app.world.campaign import ENTITIES
from app.world.cards.card import Design
from app.world.character import Character
from app.world.effect import Effect, Impact, Modifier
from app.world.entity import Entity, Json, Model
from app.world.limits import PROSE_LENGTH
from app.world.refusal import Invalid
from app.world.roll_table import RollTable
from app.world.seats.bin_item import BinItem
from app.world.seats.saved_roll import SavedRoll
from app.world.waiting.call import Call

Targeting = TypeVar("Targeting", Impact, Modifier)
M = TypeVar("M", bound=Model)
T = TypeVar("T")


def rename_field(draft: Draft, blueprint: Blueprint, old: str, new: str) -> Blueprint:
    names = {old: new, old + MAX_SUFFIX: new + MAX_SUFFIX}
    for one in draft.campaign.characters.values():
        for values in _numbers_and_texts(one, names):
            if taken := list(_taken(values, names)):
                raise Invalid(
                    "libre.name-holds-a-value", field="field.name", name=taken[0], who=one.named
                )
    return Renaming(names, partial(with_values, written=partial(_renamed, names))).apply(
        draft, blueprint
    )


def rename_die(draft: Draft, blueprint: Blueprint, old: str, new: str) -> Blueprint:
    return Renaming({}, partial(with_die, old=old, new=new)).apply(draft, blueprint)


@dataclass(frozen=True)
class Renaming:
    names: Mapping[str, str]
    """The new name of each value of a sheet, by its old one."""
    formula: Callable[[str], str]
    card_dice: tuple[str, ...] = ()
    """The fields of cards that hold formulas."""

    def apply(self, draft: Draft, blueprint: Blueprint) -> Blueprint:
        rolled = (field.name for field in blueprint.card_fields if field.kind.has_formula)
        rewrite = replace(self, card_dice=tuple(rolled))._entity
        pairs = ((each, rewrite(each)) for each in draft.campaign.entities())
        draft.put_all(after for before, after in pairs if after != before)
        fields = (
            f.but(formula=self.formula(f.formula), rest=self.formula(f.rest))
            for f in blueprint.fields
        )
        card_fields = (f.but(formula=self.formula(f.formula)) for f in blueprint.card_fields)
        conditions = (c.but(modifiers=self._rekeyed(c.modifiers)) for c in blueprint.conditions)
        renamed = blueprint.but(
            fields=tuple(_validated(field, field.label) for field in fields),
            card_fields=tuple(card_fields),
            conditions=tuple(conditions),
            actions=tuple(map(self._action, blueprint.actions)),
            down=self.formula(blueprint.down),
            initiative=self.formula(blueprint.initiative),
        )
        return _validated(renamed, blueprint.name)

    def _action(self, action: OwnAction) -> OwnAction:
        body: Any = action.to_json()
        for site in sites_of(action):
            *way, last = site.path
            reduce(getitem, way, body)[last] = self._in_action(action, site)
        for part in (body, *body["steps"]):
            if "cost" in part:
                part["cost"] = self._rekeyed(part["cost"])
            if gauge := part.get("change"):
                part["change"] = (_renamed(self.names, gauge) or f"@{gauge}").removeprefix("@")
        try:
            return OwnAction.model_validate(body)
        except ValidationError:
            raise Invalid("libre.no-room", label=action.label) from None

    def _in_action(self, action: OwnAction, site: Site) -> str:
        """A name of the action's own hides a field, so it is not renamed, and cannot be taken."""

        def written(name: str) -> str | None:
            new = None if root_of(name) in site.own else _renamed(self.names, name)
            if new and (taken := root_of(new[1:])) in site.own:
                raise Invalid(
                    "libre.name-taken", field="field.name", name=f"@{taken}", label=action.label
                )
            return new

        return with_values(site.text, written) if self.names else self.formula(site.text)

    def _entity(self, it: Entity) -> Entity:
        match it:
            case Character() if self.names:
                numbers, texts = _numbers_and_texts(it, self.names)
                lists = self._rekeyed(sheet_of(it).lists)
                sheet = Sheet(
                    numbers=self._rekeyed(numbers), texts=self._rekeyed(texts), lists=lists
                )
                return with_sheet(it, sheet)
            case Design():
                card = it.but(
                    modifiers=self._retargeted(it.modifiers), impacts=self._retargeted(it.impacts)
                )
                traits = traits_of(it)
                texts = {
                    name: self.formula(t) if name in self.card_dice else t
                    for name, t in traits.texts.items()
                }
                if texts != traits.texts:
                    card = card.but(traits=_validated(traits.but(texts=texts), it.name).to_json())
                return _validated(card.but(dice=self.formula(it.dice)), it.name)
            case Effect():
                return it.but(modifiers=self._retargeted(it.modifiers))
            case Call(command={"roll": str(roll)}):
                return it.but(command={**it.command, "roll": self.names.get(roll, roll)})
            case Call(command={"field": str(field)}):
                return it.but(command={**it.command, "field": self.names.get(field, field)})
            case SavedRoll():
                # Cut, not refused: a refusal would reveal a player's saved roll to the GM.
                # One that is long enough to be cut could not be rolled anyway.
                return it.but(expr=self.formula(it.expr)[:PROSE_LENGTH])
            case RollTable():
                rows = {id: self._row(cells) for id, cells in it.rows.items()}
                return _validated(it.but(expr=self.formula(it.expr), rows=rows), it.name)
            case BinItem():
                bodies = it.contents.items()
                return it.but(contents={name: self._binned(name, some) for name, some in bodies})
        return it

    def _binned(self, collection: str, bodies: tuple[Json, ...]) -> tuple[Json, ...]:
        pairs = ((body, ENTITIES[collection].model_validate(body)) for body in bodies)
        return tuple(
            body if (new := self._entity(it)) == it else new.to_json() for body, it in pairs
        )

    def _rekeyed(self, values: Mapping[str, T]) -> dict[str, T]:
        """If a sheet in a bin has a value under the new name, the two swap: nobody can erase it."""
        names = {**self.names, **_taken(values, self.names)}
        return {names.get(name, name): value for name, value in values.items()}

    def _retargeted(self, things: tuple[Targeting, ...]) -> tuple[Targeting, ...]:
        return tuple(each.but(target=self.names.get(each.target, each.target)) for each in things)

    def _row(self, cells: JsonValue) -> JsonValue:
        if isinstance(cells, dict) and isinstance(words := cells.get("result"), str):
            return {**cells, "result": in_sentence(words, self.formula)}
        return cells


def _renamed(names: Mapping[str, str], name: str) -> str | None:
    """Of a sheet's value, of the target's, or of a list's column."""
    whose = TARGET if name.startswith(TARGET) else ""
    field, dot, column = name.removeprefix(whose).partition(".")
    is_of_card = name.startswith(CARD)
    return f"@{whose}{names[field]}{dot}{column}" if field in names and not is_of_card else None


def _numbers_and_texts(
    one: Character, names: Mapping[str, str]
) -> tuple[dict[str, int], dict[str, str]]:
    """Less any empty text under one of the new names, which can be written over."""
    sheet, new = sheet_of(one), names.values()
    return sheet.numbers, {
        name: text for name, text in sheet.texts.items() if text or name not in new
    }


def _taken(values: Mapping[str, object], names: Mapping[str, str]) -> dict[str, str]:
    """The new names that already hold a value, each with its old name."""
    return {new: old for old, new in names.items() if old in values and new in values}


def _validated(rewritten: M, label: str) -> M:
    try:
        return rewritten.model_validate(rewritten.to_json())
    except ValidationError:
        raise Invalid("libre.no-room", label=label) from None
