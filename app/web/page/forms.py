"""Turns a form's flat fields into the nested body of a command.

`a.b` nests, and `a.0.b` makes a list, from which an item whose first field is blank is dropped.
`a[]` collects its values. `a?` is left out when blank. Otherwise, the last value wins.
`_a` is never sent: it only changes what the form shows.
"""

import json
from collections.abc import Iterable
from typing import Any

from app.world.refusal import Invalid

MAX_NESTING = 6


def command_body(fields: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """The JSON in the field `command`, overlaid with the others, or with those that it lists."""
    fields = list(fields)
    try:
        body = json.loads(dict(fields).get("command", ""))
    except (ValueError, RecursionError):
        raise Invalid("invalid.json") from None
    if not isinstance(body, dict):
        raise Invalid("invalid.json")
    only = body.pop("only", None)
    others = (field for field in fields if field[0] != "command" and field[0][:1] != "_")
    return overlay(body, others, only if isinstance(only, list) else None)


def overlay(
    body: dict[str, Any], fields: Iterable[tuple[str, str]], only: list[str] | None = None
) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, value in fields:
        if name.endswith("[]"):
            earlier = values.get(name := name.removesuffix("[]"))
            values[name] = [*(earlier if isinstance(earlier, list) else ()), *filter(None, [value])]
        elif value or not name.endswith("?"):
            values[name.removesuffix("?")] = value
    tree: dict[str, Any] = {}
    for name, value in values.items():
        if only is None or name in only:
            tree = _merged(tree, _nested(name.split(".", MAX_NESTING), value))
    return _merged(body, {key: _with_lists(value) for key, value in tree.items()})


def _nested(path: list[str], value: Any) -> dict[str, Any]:
    return {path[0]: _nested(path[1:], value) if path[1:] else value}


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = (key for key in over if isinstance(under.get(key), dict) and isinstance(over[key], dict))
    return {**under, **over, **{key: _merged(under[key], over[key]) for key in both}}


def _with_lists(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if "0" not in value:
        return {key: _with_lists(item) for key, item in value.items()}
    items = (item for item in value.values() if isinstance(item, dict))
    return [item for item in items if next(iter(item.values()))]
