"""Something wrong in a blueprint, with its place."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from app.games.libre.blueprint.parts import Named
from app.games.libre.formulas.sites import JsonPath
from app.world.refusal import Invalid
from app.world.text import Param, Text

IN_FORMULAS = re.compile(r"[^\W\d_]\w*")
IN_COMMANDS = re.compile(r"\w[\w-]*")
"""The names that a formula can read, and those that need only be given."""


@dataclass(frozen=True, slots=True)
class Fault:
    path: JsonPath
    """Within the part that was checked, such as `("steps", 1, "dice")`."""
    cause: Text

    @property
    def code(self) -> str:
        return self.cause.key.removeprefix("refusal.")

    def refusal(self, field: str = "") -> Invalid:
        return Invalid(self.code, field=field, **self.cause.params)


def fault(path: JsonPath, code: str, /, **params: Param) -> Fault:
    return Fault(path, Invalid(code, field="", **params).text)


def under(path: JsonPath, faults: Iterable[Fault]) -> Iterator[Fault]:
    return (Fault((*path, *each.path), each.cause) for each in faults)


def raised_by(path: JsonPath, check: Callable[[], object]) -> list[Fault]:
    try:
        check()
    except Invalid as refusal:
        return [Fault(path, refusal.text)]
    return []


def name_faults(parts: Iterable[Named], pattern: re.Pattern[str]) -> Iterator[Fault]:
    """Each needs a name that is well formed, and that no other has."""
    seen: dict[str, Named] = {}
    for place, part in enumerate(parts):
        if not pattern.fullmatch(part.key):
            yield fault((place, "name"), "libre.bad-name" if part.name else "invalid.missing")
        elif (first := seen.setdefault(part.key, part)) is not part:
            yield fault((place, "name"), "libre.name-taken", name=part.name, label=first.label)
