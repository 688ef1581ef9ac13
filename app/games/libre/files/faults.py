"""A fault in a file, and its place in the words of whoever wrote the file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from app.games.libre.checks.fault import Fault, fault
from app.games.libre.files.layout import SAMPLE, WHOLE
from app.games.libre.formulas.sites import JsonPath
from app.rules.hooks.files import Document
from app.world.limits import NAME_LENGTH
from app.world.refusal import Invalid
from app.world.text import Param, Text
from app.world.user_input.causes import explain

SHAPES = {
    "string_type": "text",
    "bool_type": "true-or-false",
    "bool_parsing": "true-or-false",
    "tuple_type": "list",
    "dict_type": "table",
    "model_type": "table",
    "string_pattern_mismatch": "icon",
}
"""By pydantic's type of error. A form could not send these, so the shared causes lack them."""


class FileFault(Exception):
    def __init__(self, found: Fault) -> None:
        self.found = found


def wrong(code: str, /, *path: str | int, **params: Param) -> FileFault:
    return FileFault(fault(path, code, **params))


def unknown(what: str, name: str, known: Iterable[str], *path: str | int) -> FileFault:
    """With the nearest of those that are known, if any is near."""
    said = Text(f"libre.file.unknown.{what}", name=name[:NAME_LENGTH])
    for nearest in get_close_matches(name[:NAME_LENGTH].lower(), list(known), 1):
        return wrong("libre.file.nearest", *path, said=said, nearest=nearest)
    return FileFault(Fault(path, said))


def raise_first(faults: Iterable[Fault]) -> None:
    for found in faults:
        raise FileFault(found)


@contextmanager
def at(*path: str | int) -> Iterator[None]:
    """Whatever is refused inside is a fault under that path."""
    try:
        yield
    except FileFault as error:
        raise FileFault(Fault((*path, *error.found.path), error.found.cause)) from None
    except Invalid as refusal:
        raise FileFault(Fault(path, refusal.text)) from None
    except ValidationError as error:
        found = _fault_of(error)
        raise FileFault(Fault((*path, *found.path), found.cause)) from None


def refusal_of(document: Document, found: Fault) -> Invalid:
    place, *inner = [*_places(document, found.path)] or [Text("libre.file.place.game")]
    for each in inner:
        place = Text("libre.file.place.within", outer=place, inner=each)
    return Invalid("libre.bad-file", place=place, cause=found.cause)


def _fault_of(error: ValidationError) -> Fault:
    first = error.errors(include_url=False, include_input=False)[0]
    path, kind = tuple(step for step in first["loc"] if step != "[key]"), first["type"]
    if kind in ("enum", "literal_error"):
        choices = str(first["ctx"]["expected"]).split("'")[1::2]
        return fault(path, "libre.one-of", choices=tuple(filter(None, choices)))
    if kind in SHAPES:
        return fault(path, f"libre.file.needs-{SHAPES[kind]}")
    if kind in ("missing", "extra_forbidden"):
        return fault(path, "libre.file.missing" if kind == "missing" else "libre.file.not-here")
    return Fault(path, explain(first).text)


def _places(document: Document, path: JsonPath) -> Iterator[Text]:
    """Each table on the way, by its name or else its number, and then the key."""
    layout, rest = WHOLE, list(path)
    table: Any = document
    while len(rest) > 1 and (child := layout.children.get(str(rest[0]))):
        table = table.get(layout.key_of(str(rest.pop(0)))) if isinstance(table, dict) else None
        noun, layout = Text(f"libre.file.place.{child.noun}"), child
        if child is SAMPLE:
            yield noun
            continue
        place = int(rest.pop(0))
        table = table[place] if isinstance(table, list) else None
        name = table.get("name") if isinstance(table, dict) else None
        if name and isinstance(name, str):
            yield Text("libre.file.place.named", noun=noun, name=name[:NAME_LENGTH])
        else:
            yield Text("libre.file.place.numbered", noun=noun, number=place + 1)
    if rest:
        rest[0] = layout.key_of(str(rest[0]))
        steps = (f"[{n + 1}]" if isinstance(n, int) else f".{n[:NAME_LENGTH]}" for n in rest)
        yield Text("libre.file.place.key", key="".join(steps).removeprefix("."))
