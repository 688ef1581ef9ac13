"""A new name reaches all that used the old one: formulas, sheets, cards, effects, called rolls."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from pydantic import ValidationError

from app.games.libre.blueprint import MOST, Blueprint
from app.games.libre.names import with_die, with_values
from app.games.libre.rolls import MakeRoll
from app.games.libre.sheet import Sheet, sheet_of, with_sheet
from app.rules.draft import Draft
from app.world.character import Character
from app.world.effect import Impact, Modifier
from app.world.entity import Model
from app.world.refusal import Invalid

Aimed = TypeVar("Aimed", Impact, Modifier)
M = TypeVar("M", bound=Model)


def rename_field(draft: Draft, blueprint: Blueprint, old: str, new: str) -> Blueprint:
    campaign, names = draft.campaign, {old: new, old + MOST: new + MOST}
    draft.put_all(_with_names(one, names) for one in campaign.characters.values())
    draft.put_all(
        each.but(modifiers=_aimed(each.modifiers, names), impacts=_aimed(each.impacts, names))
        for each in campaign.designs.values()
    )
    draft.put_all(
        each.but(modifiers=_aimed(each.modifiers, names)) for each in campaign.effects.values()
    )
    draft.put_all(
        call.but(command={**call.command, "roll": new})
        for call in campaign.calls.values()
        if MakeRoll.is_called(call, old)
    )
    written = {before: f"@{after}" for before, after in names.items()}
    return _rewrite(draft, blueprint, lambda formula: with_values(formula, written))


def rename_die(draft: Draft, blueprint: Blueprint, old: str, new: str) -> Blueprint:
    return _rewrite(draft, blueprint, lambda formula: with_die(formula, old, new))


def _with_names(one: Character, names: Mapping[str, str]) -> Character:
    sheet = sheet_of(one)
    texts = {name: text for name, text in sheet.texts.items() if text or name in names}
    for values in (sheet.numbers, texts):
        for taken in (new for old, new in names.items() if old in values and new in values):
            raise Invalid("libre.name-holds-a-value", field="field.name", name=taken, who=one.named)
    numbers = {names.get(name, name): value for name, value in sheet.numbers.items()}
    texts = {names.get(name, name): text for name, text in texts.items()}
    return with_sheet(one, Sheet(numbers=numbers, texts=texts))


def _aimed(things: tuple[Aimed, ...], names: Mapping[str, str]) -> tuple[Aimed, ...]:
    return tuple(each.but(target=names.get(each.target, each.target)) for each in things)


def _rewrite(draft: Draft, blueprint: Blueprint, change: Callable[[str], str]) -> Blueprint:
    designs = (each for each in draft.campaign.designs.values() if change(each.dice) != each.dice)
    draft.put_all(_fitting(each.but(dice=change(each.dice)), each.name) for each in designs)
    fields = (_fitting(f.but(formula=change(f.formula)), f.label) for f in blueprint.fields)
    return blueprint.but(fields=tuple(fields))


def _fitting(rewritten: M, label: str) -> M:
    try:
        return rewritten.model_validate(rewritten.to_json())
    except ValidationError:
        raise Invalid("libre.no-room", label=label) from None
