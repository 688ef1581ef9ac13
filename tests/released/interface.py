"""What programs can count on: the OpenAPI document, the sheets and the command line, as words.

Each place has the names of its fields or its values. `name!` must be sent. Places are named by the
way to them, so renaming a class changes nothing.
"""

from collections import defaultdict
from pathlib import Path

from typer.main import get_command

from app.cli.main import cli
from app.games import GAMES
from app.settings import Settings
from app.world.character import Side

PROMISED = Path(__file__).with_name("interface.json")


def offered(client):
    document, places = client.get("/api/v1/openapi.json").json(), defaultdict(set)
    schemas = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            place = f"{method.upper()} {path}"
            places[place] = {
                _word(p["name"], p.get("required")) for p in route.get("parameters", ())
            }
            for direction, part in (
                ("takes", route.get("requestBody", {})),
                ("gives", route["responses"]["200"]),
            ):
                for content in part.get("content", {}).values():
                    _walk(
                        places,
                        f"{place} {direction} ",
                        content.get("schema", {}),
                        schemas,
                        direction == "takes",
                    )
    for game in GAMES.values():
        for side in Side:
            schema = game.sheet(side).model_json_schema()
            _walk(places, f"{game.id} {side} ", schema, schema.get("$defs"), True)
    for name, command in get_command(cli).commands.items():
        places[f"tablee {name}"] = {
            _word(flag, each.required)
            for each in command.params
            for flag in (*each.opts, *each.secondary_opts)
        }
    places["variables"] = {f"TABLEE_{name.upper()}" for name in Settings.model_fields}
    return {place.strip(): " ".join(sorted(words)) for place, words in places.items()}


def broken(promised, today):
    """What a program written against the one would trip over in the other."""
    faults = [f"{place} is gone" for place in promised.keys() - today.keys()]
    for place in promised.keys() & today.keys():
        was, now = set(promised[place].split()), set(today[place].split())
        faults += (f"{place} has lost {word}" for word in was - now if word.rstrip("!") not in now)
        faults += (f"{place} now needs {word}" for word in now - was if word.endswith("!"))
    return sorted(faults)


def _word(name, required):
    return f"{name}!" if required else name


def _walk(places, place, schema, schemas, is_sent, within=()):
    if reference := schema.get("$ref"):
        if reference not in within:
            target = schemas[reference.rpartition("/")[2]]
            _walk(places, place, target, schemas, is_sent, (*within, reference))
        return
    fields = schema.get("properties", {})
    if command := fields.get("type", {}).get("const"):
        place = f"{command} "
    required = schema.get("required", ()) if is_sent else ()
    if words := {
        *(_word(name, name in required) for name in fields),
        *map(str, schema.get("enum", ())),
    }:
        places[place] |= words
    for name, field in fields.items():
        _walk(places, f"{place}.{name}", field, schemas, is_sent, within)
    inner = schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ())
    for each in inner:
        if isinstance(each, dict):
            _walk(places, place, each, schemas, is_sent, within)
