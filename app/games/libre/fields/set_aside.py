"""A value that has no field any more is set aside, until the GM erases it."""

from collections import defaultdict
from collections.abc import Iterator

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import SheetField, SimpleField
from app.games.libre.card_traits import dice_on
from app.games.libre.conditions.effects import modified_by
from app.games.libre.fields import narration
from app.games.libre.formulas.names import root_of, value_names_in
from app.games.libre.formulas.narration import cards_still_name_it
from app.games.libre.sheet import ListRow, ListRows, Sheet, sheet_of, with_sheet
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.cards.card import Design
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Missing


def set_aside(blueprint: Blueprint, sheet: Sheet) -> Iterator[tuple[str, int | str]]:
    """What a deleted field left behind, or what came from another campaign's blueprint."""
    numbers, texts = blueprint.numbers, blueprint.texts
    yield from sorted(pair for pair in sheet.numbers.items() if pair[0] not in numbers)
    yield from sorted(pair for pair in sheet.texts.items() if pair[0] not in texts and pair[1])
    for name, rows in sorted(sheet.lists.items()):
        yield from _set_aside_of_list(blueprint, name, rows)


def _set_aside_of_list(
    blueprint: Blueprint, name: str, rows: ListRows
) -> Iterator[tuple[str, str]]:
    """Its rows if the list is gone, and else the cells of each column that is: `gear.weight`."""
    ordered, columns = [row for _, row in sorted(rows.items())], _columns(blueprint, name)
    if columns is None:
        cells = (filter(None, (*r.texts.values(), *map(str, r.numbers.values()))) for r in ordered)
        yield from [(name, "\n".join(map(" · ".join, cells)))] if rows else ()
        return
    strays = defaultdict(list)
    for row in ordered:
        for column, value in (*row.numbers.items(), *row.texts.items()):
            if value != "" and not _holds(columns.get(column), value):
                strays[f"{name}.{column}"].append(str(value))
    yield from ((column, " · ".join(values)) for column, values in sorted(strays.items()))


def _columns(blueprint: Blueprint, name: str) -> dict[str, SimpleField] | None:
    field = blueprint.fields_by_name.get(name)
    return {each.name: each for each in field.columns} if field and field.columns else None


def _holds(column: SimpleField | None, value: object) -> bool:
    return column is not None and column.kind.is_words == isinstance(value, str)


def names_set_aside(blueprint: Blueprint, character: Character) -> set[str]:
    return {name for name, _ in set_aside(blueprint, sheet_of(character))}


def tell_what_is_left(draft: Draft, field: SheetField) -> None:
    """How many sheets keep a value of that field, and how many cards still name it."""
    campaign, names = draft.campaign, {field.name, field.max_name}
    blueprint, everyone = blueprint_of(campaign), campaign.characters.values()
    roots = (map(root_of, names_set_aside(blueprint, one)) for one in everyone)
    if sheets := sum(1 for some in roots if names.intersection(some)):
        draft.say(narration.values_kept(sheets))
    lost = names.difference(blueprint.readable)
    on_cards = (_names_on(blueprint, design) for design in campaign.designs.values())
    if cards := sum(1 for named in on_cards if lost & named):
        draft.say(cards_still_name_it(cards))


def _names_on(blueprint: Blueprint, design: Design) -> set[str]:
    return modified_by(design).union(*map(value_names_in, dice_on(blueprint, design)))


class EraseValues(Command):
    """Erases from every sheet the value that it has set aside under that name."""

    type = "libre.erase"

    name: Id
    """That of a field, or of a list's column, as in `gear.weight`."""

    def run(self, draft: Draft) -> None:
        blueprint, everyone = blueprint_of(draft.campaign), draft.campaign.characters.values()
        holders = [one for one in everyone if self.name in names_set_aside(blueprint, one)]
        if not holders:
            raise Missing("not-found", field="name")
        draft.put_all(with_sheet(one, self._erased(blueprint, sheet_of(one))) for one in holders)
        draft.say(narration.values_erased(self.name, len(holders)))

    def _erased(self, blueprint: Blueprint, sheet: Sheet) -> Sheet:
        numbers, texts = dict(sheet.numbers), dict(sheet.texts)
        for values, in_use in ((numbers, blueprint.numbers), (texts, blueprint.texts)):
            if self.name not in in_use:
                values.pop(self.name, None)
        return sheet.but(numbers=numbers, texts=texts, lists=self._lists(blueprint, sheet))

    def _lists(self, blueprint: Blueprint, sheet: Sheet) -> dict[str, ListRows]:
        lists, (name, _, column) = dict(sheet.lists), self.name.partition(".")
        if (columns := _columns(blueprint, name)) is None:
            lists.pop(self.name, None)
        elif name in lists:
            rows = lists[name].items()
            lists[name] = {id: _without(row, column, columns.get(column)) for id, row in rows}
        return lists


def _without(row: ListRow, name: str, column: SimpleField | None) -> ListRow:
    """Less the cell of that name, unless the column that now has it can hold it."""
    return row.but(
        numbers={n: v for n, v in row.numbers.items() if n != name or _holds(column, v)},
        texts={n: v for n, v in row.texts.items() if n != name or _holds(column, v)},
    )
