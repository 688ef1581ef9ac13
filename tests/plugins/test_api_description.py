"""All the games share one OpenAPI document, whatever they call their classes."""

from enum import StrEnum

from app.games import GAMES
from app.rules.command import Command as AnyCommand
from app.world.entity import Model
from tests.plugins.duel import First


class Kind(StrEnum):
    """Named like the kind of a journal entry, which a reply has."""

    LANCE = "lance"


class Newcomer(Model):
    """Named like the body of a route."""

    horse: str


class Command(AnyCommand):
    """Named like the union of all commands."""

    type = "duel.enter"

    weapon: Kind
    rider: Newcomer

    def run(self, draft):
        draft.remove()


class Namesakes(First):
    commands = (Command,)


def test_a_games_classes_and_the_apis_own_keep_their_fields(client, monkeypatch):
    monkeypatch.setitem(GAMES, "duel", Namesakes())
    document = client.get("/api/v1/openapi.json").json()
    schemas = document["components"]["schemas"]

    def resolved(reference):
        return schemas[reference["$ref"].rpartition("/")[2]]

    commands = [resolved(each)["properties"] for each in schemas["Command"]["anyOf"]]
    [enter] = [each for each in commands if each["type"] == {"const": "duel.enter"}]
    assert resolved(enter["weapon"])["enum"] == ["lance"]
    assert resolved(enter["rider"])["required"] == ["horse"]
    assert "chat" in resolved(schemas["EntryReply"]["properties"]["kind"])["enum"]
    join = document["paths"]["/api/v1/join"]["post"]["requestBody"]["content"]["application/json"]
    assert "invite" in resolved(join["schema"])["required"]


def test_two_commands_with_the_same_name_and_fields_are_both_described(client, monkeypatch):
    def wait(game):
        body = {"type": f"{game}.wait", "run": Command.run, "__module__": __name__}
        return type("Wait", (AnyCommand,), body)

    for game in ("duel", "brawl"):
        monkeypatch.setitem(GAMES, game, type(game, (First,), {"commands": (wait(game),)})())
    document = client.get("/api/v1/openapi.json").text
    assert '"duel.wait"' in document
    assert '"brawl.wait"' in document
