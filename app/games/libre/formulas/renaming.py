"""A new name for a field or a die reaches all that used the old one, in play or in a bin."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pydantic import JsonValue, ValidationError

from app.games.libre.blueprint import MAX_SUFFIX, Blueprint
from app.games.libre.formulas.names import in_sentence, with_die, with_values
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
    written = {before: f"@{after}" for before, after in names.items()}
    return Renaming(names, partial(with_values, written=written)).apply(draft, blueprint)


def rename_die(draft: Draft, blueprint: Blueprint, old: str, new: str) -> Blueprint:
    return Renaming({}, partial(with_die, old=old, new=new)).apply(draft, blueprint)


@dataclass(frozen=True)
class Renaming:
    names: Mapping[str, str]
    """The new name of each value of a sheet, by its old one."""
    formula: Callable[[str], str]

    def apply(self, draft: Draft, blueprint: Blueprint) -> Blueprint:
        pairs = ((each, self._entity(each)) for each in draft.campaign.entities())
        draft.put_all(after for before, after in pairs if after != before)
        fields = (
            _validated(f.but(formula=self.formula(f.formula)), f.label) for f in blueprint.fields
        )
        return blueprint.but(fields=tuple(fields))

    def _entity(self, it: Entity) -> Entity:
        match it:
            case Character() if self.names:
                numbers, texts = _numbers_and_texts(it, self.names)
                return with_sheet(
                    it, Sheet(numbers=self._rekeyed(numbers), texts=self._rekeyed(texts))
                )
            case Design():
                card = it.but(
                    modifiers=self._retargeted(it.modifiers), impacts=self._retargeted(it.impacts)
                )
                return _validated(card.but(dice=self.formula(it.dice)), it.name)
            case Effect():
                return it.but(modifiers=self._retargeted(it.modifiers))
            case Call(command={"roll": str(roll)}):
                return it.but(command={**it.command, "roll": self.names.get(roll, roll)})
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
