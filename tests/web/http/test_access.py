"""Every route and every command, as each kind of caller. One that is not listed here fails."""

import json
import re

import pytest
from fastapi.routing import iter_route_contexts
from PIL import Image
from starlette.testclient import WebSocketDenialResponse

from app.games import GAMES
from app.referee.command_registry import command_types
from app.rules.command import Access
from tests.helpers.data.pictures import plain, saved
from tests.helpers.server.driver import HOST_KEY, Caller, bearer
from tests.helpers.server.host import sign_in_host
from tests.manual.pages import MANUAL

GM, PLAYERS, SEATS = {"gm"}, {"gm", "player"}, {"gm", "player", "spectator"}
HOST, EVERYONE = {"host"}, {*SEATS, "stranger", "outsider", "removed", "host"}

FILES = {
    "GET /pictures/{art}": SEATS,
    "GET /tiles/{scene}/{column}-{row}": SEATS,
    "GET /thumbnails/{scene}": GM,
    "POST /pictures": PLAYERS,
    "POST /imports": GM,
    "GET /spreadsheets/{kind}": GM,
    "GET /export": GM,
    "GET /game": GM,
    **dict.fromkeys(["GET /seat/archive", "POST /seat/archive"], SEATS),
}
BOTH = {
    **FILES,
    **dict.fromkeys(["GET ", "GET /journal", "POST /commands", "POST /crossings"], SEATS),
    **dict.fromkeys(["POST /invite", "POST /screen"], GM),
    "POST /seat/renew": SEATS,
}
API = {
    **BOTH,
    **dict.fromkeys(["GET /offers", "POST /odds", "WS /events"], SEATS),
    "GET /invite": GM,
    "POST /copies": GM,
}
PAGE = {
    **BOTH,
    **dict.fromkeys(["WS /socket", "POST /link", "GET /cards", "GET /download"], SEATS),
    **dict.fromkeys(["GET /copies", "POST /copies", "DELETE /unused-pictures", "POST /delete"], GM),
    # These take a GM who is also the host.
    **dict.fromkeys(["POST /tunnel", "DELETE /tunnel"], frozenset()),
    **dict.fromkeys(["POST /network", "DELETE /network"], frozenset()),
}
OPEN = """
    GET /healthz, GET /static/{version}/{name:path}, GET /manifest.webmanifest,
    GET /language/{code}, GET /, GET /api/v1/openapi.json, GET /api/v1/games,
    GET /api/v1/games/{game}/library, GET /api/v1/games/{game}/rules, POST /api/v1/join,
    GET /join/{invite}, POST /join/{invite}, GET /join/{invite}/again, POST /join/{invite}/again,
    GET /seat/{token}, GET /api/v1/games/{game}/starters,
    GET /api/v1/games/{game}/starters/{starter}
"""
HOSTS = """
    POST /, POST /import, POST /api/v1/campaigns, POST /api/v1/campaigns/import,
    GET /host/campaigns, POST /host/policy, POST /host/campaigns/{id}/link,
    POST /host/campaigns/{id}/renew, GET /host/campaigns/{id}/export, POST /host/campaigns/{id}/bin,
    POST /host/campaigns/{id}/restore, POST /host/campaigns/{id}/erase, POST /host/backups,
    GET /host/backups/{name}, POST /host/backups/{name}/{id}
"""
WHO_GETS_IN = {
    **{route.strip(): EVERYONE for route in OPEN.split(",")},
    **{route.strip(): HOST for route in HOSTS.split(",")},
    **{route.replace(" ", " /api/v1/campaigns/{id}"): who for route, who in API.items()},
    **{route.replace(" ", " /t/{campaign}/{seat}"): who for route, who in PAGE.items()},
    # They take the key itself, and a claim's own cookie.
    **dict.fromkeys(["GET /host", "GET /wait/{campaign}"], frozenset()),
}
SHUT_OUT = (401, 403, 404)


def callers(gm):
    """By role. The host has the key and no seat; the outsider is the GM of another campaign."""
    removed = gm.invite("Eve")
    gm.do("seat.remove", seat=removed.seat)
    gm.reply |= gm.get("/invite")
    return {
        "stranger": Caller(gm.client, {**gm.reply, "token": ""}),
        "host": Caller(gm.client, {**gm.reply, "token": HOST_KEY}),
        "outsider": Caller(
            gm.client, {**gm.reply, "token": Caller.open_campaign(gm.client).reply["token"]}
        ),
        "removed": removed,
        "spectator": gm.invite("Zoé", role="spectator"),
        "player": gm.invite("Inès"),
        "gm": gm,
    }


def become(caller):
    """Its token goes wherever a token can: in the header, and in its seat's cookie."""
    client, token = caller.client, caller.reply["token"]
    client.cookies.clear()
    client.cookies.set(f"tablee_seat_{caller.reply['campaign']}_{caller.seat}", token)
    if token == HOST_KEY:
        sign_in_host(client)
    return bearer(token) if token else {}


def knock(client, method, path, headers):
    if method != "WS":
        reply = client.request(method, path, headers=headers, params={"before": 1})
        assert reply.status_code < 500
        assert reply.headers["referrer-policy"] == "no-referrer"
        assert re.match("default-src 'self';(?!.*unsafe)", reply.headers["content-security-policy"])
        return reply.status_code not in SHUT_OUT
    try:
        with client.websocket_connect(path, headers=dict(headers)) as socket:
            return socket.receive()["type"] == "websocket.send"
    except WebSocketDenialResponse:
        return False


def test_every_route_is_listed(client):
    routes = {
        f"{method} {route.path}"
        for route in iter_route_contexts(client.app.routes)
        for method in getattr(route, "methods", None) or ["WS"]
        if method != "HEAD"
    }
    assert routes == WHO_GETS_IN.keys()


@pytest.mark.usefixtures("no_workers")
def test_who_gets_in_at_each_route(client, gm):
    art, state = gm.upload(plain()), gm.get()
    gm.do("character.edit", character=gm.heroes()[0]["id"], field="portrait", value=art)
    gm.do("scene.edit", picture=gm.upload(saved(Image.new("RGB", (300, 100))), "map"))
    roles, admin, id = callers(gm), client.app.state.site.admin, gm.reply["id"]
    spare = Caller.open_campaign(client).reply["id"]
    sign_in_host(client)
    client.post("/host/backups")
    names = {"campaign": id, "art": art, "scene": state["scenes"][0]["id"], "kind": "cards"}
    names |= {"column": 0, "row": 0, "game": "libre", "starter": "d20", "code": "fr"}
    names |= {"version": "1", "name": admin.backup_folder.newest_first()[0].file.stem}

    def gets_in(route, caller):
        method, path = route.replace("{name:path}", "js/table.js").split(" ")
        if path.endswith("/erase"):
            client.portal.call(admin.put_in_bin, spare)
        own = {"id": spare if path.startswith("/host") else id, "seat": caller.seat}
        own |= {"token": gm.reply["token"], "invite": gm.get("/invite")["invite"]}
        path = path.format(**names, **own)
        let_in = knock(client, method, path, become(caller))
        client.portal.call(admin.put_in_bin, id, False)
        if let_in and path.endswith("/seat/renew"):
            room = client.portal.call(client.app.state.site.rooms.room, id)
            caller.reply["token"] = client.portal.call(room.new_token, room.now.seat(caller.seat))
        return let_in

    found = {
        route: {role for role in sorted(roles, key="host".__eq__) if gets_in(route, roles[role])}
        for route in WHO_GETS_IN
    }
    # With no character named, the page's crossing finds nowhere to go.
    assert found == WHO_GETS_IN | {"POST /t/{campaign}/{seat}/crossings": set()}


def least(schema, definitions):
    """A value that fits a JSON schema."""
    if "$ref" in schema:
        return least(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    match schema:
        case {"enum": [first, *_]} | {"const": first}:
            return first
        case {"anyOf": [first, *_]}:
            return least(first, definitions)
        case {"prefixItems": items}:
            return [least(item, definitions) for item in items]
        case {"type": "array"}:
            return [least(schema["items"], definitions)] * schema.get("minItems", 0)
        case {"type": "object"}:
            needed = schema.get("required", ())
            return {name: least(schema["properties"][name], definitions) for name in needed}
        case {"type": "integer" | "number"}:
            return max(1, schema.get("minimum", 1))
    return True if schema.get("type") == "boolean" else "a"


def commands_to_try(game):
    """Those that every game shares are tried in one game with players, and in one without."""
    shared = {} if game in ("ruines", "xhoromag") else command_types(GAMES["ruines"])
    return dict(each for each in command_types(GAMES[game]).items() if each not in shared.items())


@pytest.mark.parametrize("game", GAMES)
def test_who_may_send_each_command(client, game):
    """The manual says who may. Any other is turned away by both routes, and changes nothing."""
    gm = Caller.open_campaign(client, game=game)
    roles, hero = callers(gm), gm.heroes()[0]["id"]
    who = dict(re.findall(r"^### `(\S+)`\n\n\*Sent by (.+)\.\*", MANUAL, re.MULTILINE))
    players = GM if GAMES[game].solo else PLAYERS
    senders = {"anyone": SEATS, "a player": players, "the character's player": GM, "the GM": GM}
    before = gm.get()
    bodies = {}
    for type, kind in commands_to_try(game).items():
        schema = kind.model_json_schema()
        about = {"character": hero} if "character" in schema.get("required", ()) else {}
        allowed = set() if kind.access is Access.REFEREE else senders[who[type]]
        bodies[type] = {"type": type, **least(schema, schema.get("$defs")), **about}, allowed
    for role, caller in roles.items():
        headers, page = become(caller), f"/t/{gm.reply['id']}/{caller.seat}/commands"
        for type, (body, allowed) in bodies.items():
            if role not in allowed:
                by_api = client.post(f"{gm.path}/commands", json=body, headers=headers)
                by_page = client.post(page, data={"command": json.dumps(body)})
                assert by_api.status_code in SHUT_OUT, (role, type, by_api.text)
                assert by_page.status_code in SHUT_OUT, (role, type)
    assert gm.get() == before

    for role in ("spectator", "player", "gm"):
        for type, (body, allowed) in bodies.items():
            if role in allowed:
                code = roles[role].post(body).json().get("code")
                assert code not in ("spectator", "referee-only", "bad-token"), (role, type)
                assert role != "gm" or code != "gm-only", type
