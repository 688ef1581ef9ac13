"""From a table of the file to the fields of its model."""

from typing import Any

from app.dice.spelling import plain_name
from app.games.libre.blueprint.parts import DESCRIPTION_LENGTH
from app.games.libre.dice.faces import read_faces
from app.games.libre.files import layout
from app.games.libre.files.entries import CardEntry
from app.games.libre.files.faults import at, unknown, wrong
from app.games.libre.files.languages import Wording
from app.games.libre.files.layout import WORDS, TableLayout
from app.rules.shared.roll_tables import RESULT
from app.world.limits import NAME_LENGTH, PROSE_LENGTH

LONGEST = {
    "pitch": DESCRIPTION_LENGTH,
    "description": DESCRIPTION_LENGTH,
    "secret": PROSE_LENGTH,
    "opening": PROSE_LENGTH,
    "result": RESULT.longest,
}
"""Of words that are not a label. Their models check only those in the GM's language."""


def fields_of(table: object, shape: TableLayout, wording: Wording) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise wrong("libre.file.needs-table")
    check_keys(table, shape)
    fields, names = dict[str, Any](), shape.keys
    for key, given in table.items():
        with at(name := names[key]):
            fields[name] = _value(name, given, shape, wording)
    if "name" in names and "name" not in fields:
        raise wrong("libre.file.missing", "name")
    is_field = shape in (layout.FIELD, layout.COLUMN, layout.CARD_FIELD)
    if is_field and isinstance(written := fields["name"], str):
        return {"label": written, **fields, "name": plain_name(written)}
    return fields


def check_keys(table: dict[str, Any], shape: TableLayout) -> None:
    known = shape.keys
    for key in table:
        if key not in known:
            raise unknown("key", key, known)


def _value(name: str, given: object, shape: TableLayout, wording: Wording) -> object:
    if child := shape.children.get(name):
        if child is layout.SAMPLE:
            return fields_of(given, child, wording)
        if len(_listed(given)) > (most := shape.most(name)):
            raise wrong("invalid.too-many", limit=most)
        return _children(_listed(given), child, wording)
    if name in WORDS or (name == "name" and shape is layout.RULES):
        is_prose = name == "description" and CardEntry in shape.models
        return wording.read(given, PROSE_LENGTH if is_prose else LONGEST.get(name, NAME_LENGTH))
    if name == "area" and not isinstance(given, dict):
        raise wrong("libre.file.needs-area")
    if name == "faces":
        return read_faces("\n".join(_face(each, wording) for each in _listed(given)))
    return given


def _children(given: list[object], shape: TableLayout, wording: Wording) -> list[dict[str, Any]]:
    children = []
    for place, table in enumerate(given):
        is_a_label = not (isinstance(table, dict) and table.keys() & {"label", "value"})
        whole = {"label": table} if shape is layout.OPTION and is_a_label else table
        with at(place):
            children.append(fields_of(whole, shape, wording))
    return children


def _listed(given: object) -> list[object]:
    if not isinstance(given, list):
        raise wrong("libre.file.needs-list")
    return given


def _face(given: object, wording: Wording) -> str:
    face = wording.read(given)
    if type(face) not in (str, int) or len(str(face).strip().splitlines()) != 1:
        raise wrong("libre.file.needs-face")
    return str(face)
