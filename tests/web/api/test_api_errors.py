"""Whatever is sent, the reply is a 4xx with a code and a sentence, and nothing changes."""

from itertools import product

import pytest
from pydantic import ValidationError

from app.games import GAMES
from app.referee.command_registry import command_types
from tests.helpers.server.driver import HOST_KEY, bearer

BAD_BODIES = {
    "empty": (b"", 422, "invalid.json"),
    "cut short": (b'{"type": ', 422, "invalid.json"),
    "a list": (b"[]", 422, "invalid.json"),
    "NaN": (b'{"x": NaN}', 422, "invalid.json"),
    "infinite": (b'{"x": 1e999}', 422, "invalid.json"),
    "huge integer": (b'{"x": ' + b"9" * 5000 + b"}", 422, "invalid.json"),
    "half a surrogate": (b'{"name": "\\ud800"}', 422, "invalid.text"),
    "surrogate as a key": (b'{"\\udfff": 1}', 422, "invalid.text"),
    "null byte": (b'{"name": "\\u0000"}', 422, "invalid.text"),
    "not UTF-8": (b'{"name": "\xe9"}', 422, "invalid.text"),
    "deep": (b'{"x":' * 100 + b"1" + b"}" * 100, 422, "too-deep"),
    "very deep": (b"[" * 200_000, 422, "too-deep"),
    "huge": (b" " * 2_000_000, 413, "too-large"),
}
ODD_VALUES = [None, True, -1, 10**400, 0.5, "", "x" * 200, [], [[]], {}, {"a": {"b": None}}]


def test_a_body_that_cannot_be_read(client, gm):
    before = gm.get()
    routes = {
        "/api/v1/campaigns": bearer(HOST_KEY),
        "/api/v1/join": {},
        f"{gm.path}/commands": gm.headers,
        f"{gm.path}/odds": gm.headers,
    }
    for path, headers in routes.items():
        for name, (body, status, code) in BAD_BODIES.items():
            reply = client.post(path, content=body, headers=headers)
            assert (reply.status_code, reply.json()["code"]) == (status, code), (path, name)
    assert gm.get() == before


@pytest.mark.parametrize(
    ("method", "path", "status", "code", "field"),
    [
        ("GET", "/api", 404, "no-such-address", None),
        ("GET", "/api/v1/games/chess/rules", 404, "not-found", None),
        ("DELETE", "{}", 405, "wrong-method", None),
        ("GET", "{}/offers?character=%00", 404, "not-found", "character"),
        ("GET", "{}/journal?after=soon", 422, "invalid.integer", "after"),
        ("GET", "{}/journal?after=-1", 422, "invalid.too-small", "after"),
        ("GET", "{}/journal?after=" + "9" * 30, 422, "invalid.too-big", "after"),
        ("GET", "{}/journal?limit=501", 422, "invalid.too-big", "limit"),
        ("GET", "{}/journal?limit=0", 422, "invalid.too-small", "limit"),
    ],
)
def test_a_bad_address(client, gm, method, path, status, code, field):
    reply = client.request(method, path.format(gm.path), headers=gm.headers)
    error = reply.json()
    assert (reply.status_code, error["code"], error.get("field")) == (status, code, field)
    assert error["detail"].startswith(field or "")


def test_the_detail_names_the_field_in_the_callers_language(gm):
    reply = gm.post({"type": "chat.say", "text": "x" * 4001}, Accept_Language="fr")
    assert reply.json()["field"] == "text"
    assert reply.json()["detail"].startswith("text\N{NO-BREAK SPACE}: Trop long")


@pytest.mark.parametrize(
    ("fields", "field"), [({"name": "  "}, "name"), ({"role": "gm"}, "role"), ({"age": 9}, "age")]
)
def test_a_bad_newcomer(client, gm, fields, field):
    reply = client.post("/api/v1/join", json={"invite": gm.reply["invite"], "name": "A"} | fields)
    assert (reply.status_code, reply.json()["field"]) == (422, field)


def test_an_overlong_idempotency_key(gm):
    reply = gm.post({"type": "chat.say", "text": "Hello"}, Idempotency_Key="k" * 256)
    assert (reply.status_code, reply.json()["field"]) == (422, "Idempotency-Key")


def plausible_fields(state):
    """Values that get a command past its validation, so that the odd one reaches its rule."""
    scene, hero = state["scenes"][0], state["characters"][0]["id"]
    return {
        "card": state["cards"][0]["id"],
        "character": hero,
        "characters": [hero],
        "design": state["cards"][0]["design"],
        "expr": "d6",
        "field": "sheet.vaillance",
        "impact": {"kind": "wound"},
        "name": "Odd",
        "outline": [[0, 0], [3, 0], [0, 3]],
        "scene": scene["id"],
        "seq": 1,
        "terrain": scene["zones"][0]["terrain"],
        "text": "Hello",
        "token": scene["tokens"][0]["id"],
        "value": 3,
        "x": 1,
        "y": 1,
        "zone": scene["zones"][0]["id"],
    }


def is_refused_for(model, body, field):
    try:
        model.model_validate({name: body[name] for name in body.keys() - {"type"}})
    except ValidationError as error:
        return error.errors()[0]["loc"][:1] == (field,)
    return False


def test_no_odd_value_in_any_field_of_any_command_is_a_server_error(gm):
    """Many commands share a field. What its type refuses is sent once, and the rest each time."""
    offered = {offer["command"]["type"]: offer["command"] for offer in gm.get("/offers")}
    plausible, refused = plausible_fields(gm.get()), set()
    for type, model in command_types(GAMES["ruines"]).items():
        fields = model.model_fields
        needed = {name: plausible.get(name) for name in fields if fields[name].is_required()}
        for field, value in product(fields, ODD_VALUES):
            body = offered.get(type, {"type": type, **needed}) | {field: value}
            if is_refused_for(model, body, field):
                if (case := repr((field, fields[field], value))) in refused:
                    continue
                refused.add(case)
            if (reply := gm.post(body)).is_success:
                gm.post({"type": "journal.undo", "seq": reply.json()["seq"]})
            else:
                assert reply.is_client_error and reply.json()["detail"], (type, field, value)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "xhoromag", "sample": "adventure"}, "no-adventure"),
        ({"game": "libre", "sample": "adventure", "starter": "d20"}, "no-adventure"),
        ({"game": "donjon", "sample": "dungeon"}, "invalid.choice"),
    ],
)
def test_a_sample_that_the_game_lacks(client, body, code):
    reply = client.post("/api/v1/campaigns", json=body, headers=bearer(HOST_KEY))
    assert (reply.status_code, reply.json()["code"], reply.json()["field"]) == (422, code, "sample")
