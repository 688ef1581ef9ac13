"""The options of a choice as the GM writes them, one on each line: `Smith`, or `Smith = 2`."""

import re
from collections.abc import Iterable
from itertools import count

from app.games.libre.blueprint.fields import FieldOption
from app.world.entity import Json
from app.world.user_input.numbers import plain_number

NUMBER = re.compile(r"[-+]?[0-9]{1,9}")


def read_options(text: str) -> list[Json]:
    """Those without a number are counted on from the highest that is given, or from 0."""
    lines = [_label_and_value(line) for line in text.splitlines() if line.strip()]
    free = count(max((value + 1 for _, value in lines if value is not None), default=0))
    return [{"label": label, "value": next(free) if n is None else n} for label, n in lines]


def written_options(options: Iterable[FieldOption]) -> str:
    """As `read_options` reads them."""
    return "\n".join(f"{option.label} = {option.value}" for option in options)


def _label_and_value(line: str) -> tuple[str, int | None]:
    label, _, last = line.rpartition("=")
    value = plain_number(last.strip())
    return (label, int(value)) if label and NUMBER.fullmatch(value) else (line, None)
