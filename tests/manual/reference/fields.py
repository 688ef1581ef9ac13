"""Models as tables of their fields, read from their JSON schemas."""

import json

from app.web.api.schemas import PREFIX, schemas_of
from tests.manual.reference.markdown import blocks, either, link, table

MOST_VALUES_IN_A_CELL = 8


class Fields:
    """Those of one page. `objects` describes whatever the tables before it have linked to."""

    def __init__(self, models):
        self._names, self._schemas = schemas_of(models)
        self._linked = []

    def of(self, model, without=(), gm_only=()):
        return self._described(self._schemas[self._names[model]], without, gm_only)

    def objects(self):
        # Describing one can link to more, which lengthens the list under way.
        described = {name: self._described(self._schemas[name]) for name in self._linked}
        return [blocks(f"### `{name}`", described[name]) for name in sorted(described)]

    def _described(self, schema, without=(), gm_only=()):
        if "enum" in schema:
            return blocks(schema.get("description"), f"One of {_values(schema)}.")
        rows = (
            (
                f"`{name}`",
                self._type(field),
                "required" if name in schema.get("required", ()) else _default(field),
                ("GM only. " if name in gm_only else "") + field.get("description", ""),
            )
            for name, field in schema["properties"].items()
            if name not in without
        )
        return blocks(schema.get("description"), table(("Field", "Type", "Default", "About"), rows))

    def _type(self, schema):
        match schema:
            case {"$ref": reference}:
                return self._named(reference.removeprefix(PREFIX))
            case {"anyOf": options} | {"oneOf": options}:
                return either([self._type(each) for each in options if each != {"type": "null"}])
            case {"enum": _}:
                return _values(schema)
            case {"const": value}:
                return _literal(value)
            case {"prefixItems": items}:
                return f"[{', '.join(self._type(item).partition(',')[0] for item in items)}]"
            case {"items": items}:
                count = _bounds(schema.get("minItems"), schema.get("maxItems"))
                return (
                    f"list of {count}: {self._type(items)}"
                    if count
                    else f"list: {self._type(items)}"
                )
            case {"additionalProperties": dict(values)} if self._type(values) != "any":
                return f"map: {self._type(values)}"
            case {"type": kind}:
                bounds = _bounds(schema.get("minimum"), schema.get("maximum"))
                return f"{kind}, {bounds}" if bounds else kind
        return "any"

    def _named(self, name):
        schema = self._schemas[name]
        if "properties" not in schema and len(schema.get("enum", ())) <= MOST_VALUES_IN_A_CELL:
            return self._type(schema)
        if name not in self._linked:
            self._linked.append(name)
        return link(f"`{name}`")


def _values(schema):
    return either([_literal(value) for value in schema["enum"]])


def _literal(value):
    return (
        f"`{value if value and isinstance(value, str) else json.dumps(value, ensure_ascii=False)}`"
    )


def _default(field):
    """Blank for one that is empty, and for an object, whose own fields have theirs."""
    default = field.get("default")
    return "" if default in (None, "", []) or isinstance(default, dict) else _literal(default)


def _bounds(least, most):
    match least, most:
        case None, None:
            return ""
        case None, _:
            return f"up to {most:,.10g}"
        case _, None:
            return f"{least:,.10g} or more"
    return f"{least:,.10g} to {most:,.10g}"
