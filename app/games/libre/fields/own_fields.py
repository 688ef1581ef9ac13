"""The GM's fields as the journal and the bestiary's spreadsheet know them."""

from collections.abc import Mapping
from dataclasses import replace

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import FieldKind, SimpleField
from app.games.libre.fields.choices import choices_of
from app.games.libre.fields.values import field_at
from app.games.libre.sheet import Sheet
from app.rules.hooks.sheets import Holds, OwnField
from app.world.caching.memo import while_alive
from app.world.journal.change import Path
from app.world.text import Text

HOLDS = {
    FieldKind.NUMBER: Holds.NUMBER,
    FieldKind.GAUGE: Holds.NUMBER,
    FieldKind.SWITCH: Holds.SWITCH,
    FieldKind.CHOICE: Holds.CHOICE,
    FieldKind.DIE: Holds.USUAL_CHOICE,
    FieldKind.TEXT: Holds.WORDS,
    FieldKind.NOTES: Holds.WORDS,
    FieldKind.LIST: Holds.ROWS,
}


@while_alive
def own_fields(blueprint: Blueprint) -> Mapping[Path, OwnField]:
    """Numbers, then texts, then lists."""
    groups: dict[str, dict[str, OwnField]] = {"numbers": {}, "texts": {}, "lists": {}}
    for field in blueprint.of_kind(*HOLDS):
        group = "numbers" if field.kind.has_start else "texts" if field.kind.is_words else "lists"
        own = replace(_described(blueprint, field), is_for_adversaries=field.side != "hero")
        groups[group][field.name] = replace(own, starts_empty=field.empty)
        if field.kind is FieldKind.GAUGE:
            groups[group][field.max_name] = replace(own, label=blueprint.label_of(field.max_name))
    return {(group, name): own for group in groups for name, own in groups[group].items()}


def own_field(blueprint: Blueprint, sheet: Sheet, path: Path) -> OwnField | None:
    """A cell is called by its list, its row and its column."""
    match path:
        case ("lists", name, id, _, _) if column := field_at(blueprint, path):
            own = _described(blueprint, column)
            row = sheet.lists[name][id].called(blueprint, blueprint.lists[name])
            return replace(own, label=Text("libre.cell", row=row, column=own.label))
    return own_fields(blueprint).get(path)


def _described(blueprint: Blueprint, field: SimpleField) -> OwnField:
    return OwnField(blueprint.words(field.label), HOLDS[field.kind], choices_of(blueprint, field))
