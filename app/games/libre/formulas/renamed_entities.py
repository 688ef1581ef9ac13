"""A new name in what a campaign holds: sheets, cards, effects, rolls and roll tables."""

from collections.abc import Container, Mapping
from typing import TypeVar

from pydantic import JsonValue

from app.games.libre.card_traits import traits_of
from app.games.libre.formulas.names import in_sentence
from app.games.libre.formulas.new_names import NewNames, rekeyed, still_fitting
from app.games.libre.sheet import Sheet, sheet_of, with_sheet
from app.world.cards.card import Design
from app.world.character import Character
from app.world.effect import Effect, Impact, Modifier
from app.world.entity import Entity, Json
from app.world.limits import PROSE_LENGTH
from app.world.roll_table import RollTable
from app.world.seats.saved_roll import SavedRoll
from app.world.waiting.call import Call

Targeting = TypeVar("Targeting", Impact, Modifier)


def renamed_entity(new: NewNames, card_dice: Container[str], it: Entity) -> Entity:
    """`card_dice` are the fields of cards that hold formulas."""
    names = new.on_sheets
    match it:
        case Character() if names:
            values = values_of(sheet_of(it), names).items()
            return with_sheet(it, sheet_of(it).but(**{k: rekeyed(v, names) for k, v in values}))
        case Design():
            return _design(it, new, card_dice)
        case Effect():
            return it.but(modifiers=_retargeted(it.modifiers, names))
        case Call():
            return it.but(command=_roll(it.command, names))
        case SavedRoll():
            # Cut, not refused: a refusal would reveal a player's saved roll to the GM.
            # One that is long enough to be cut could not be rolled anyway.
            return it.but(expr=new.formula(it.expr)[:PROSE_LENGTH])
        case RollTable():
            rows = {id: _row(cells, new) for id, cells in it.rows.items()}
            return still_fitting(it.but(expr=new.formula(it.expr), rows=rows), it.name)
    return it


def values_of(sheet: Sheet, names: Mapping[str, str]) -> dict[str, Mapping[str, object]]:
    """Less any empty text or list under one of the new names, which can be written over."""
    new = names.values()
    return {
        "numbers": sheet.numbers,
        "texts": {name: text for name, text in sheet.texts.items() if text or name not in new},
        "lists": {name: rows for name, rows in sheet.lists.items() if rows or name not in new},
    }


def _design(design: Design, new: NewNames, card_dice: Container[str]) -> Design:
    traits = traits_of(design)
    texts = rekeyed(traits.texts, new.on_cards).items()
    renamed = traits.but(
        numbers=rekeyed(traits.numbers, new.on_cards),
        texts={name: new.formula(text) if name in card_dice else text for name, text in texts},
    )
    if renamed != traits:
        design = design.but(traits=still_fitting(renamed, design.name).to_json())
    design = design.but(
        dice=new.formula(design.dice),
        modifiers=_retargeted(design.modifiers, new.on_sheets),
        impacts=tuple(
            each.but(dice=new.formula(each.dice))
            for each in _retargeted(design.impacts, new.on_sheets)
        ),
        save=design.save and design.save.but(roll=_roll(design.save.roll, new.on_sheets)),
    )
    return still_fitting(design, design.name)


def _roll(command: Json, names: Mapping[str, str]) -> Json:
    """A called roll or a save, which names a field as its `roll` or its `field`."""
    named = ((key, command.get(key)) for key in ("roll", "field"))
    return command | {key: names.get(name, name) for key, name in named if isinstance(name, str)}


def _retargeted(things: tuple[Targeting, ...], names: Mapping[str, str]) -> tuple[Targeting, ...]:
    return tuple(each.but(target=names.get(each.target, each.target)) for each in things)


def _row(cells: JsonValue, new: NewNames) -> JsonValue:
    if isinstance(cells, dict) and isinstance(words := cells.get("result"), str):
        return {**cells, "result": in_sentence(words, new.formula)}
    return cells
