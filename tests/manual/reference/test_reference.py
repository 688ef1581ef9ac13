"""The reference is written from the code, and the OpenAPI document says the same."""

from app.games import GAMES
from app.referee.commands import SHARED
from tests.manual.reference.pages import FOLDER, pages, sendable


def test_the_pages_are_current():
    written = pages()
    committed = {path.name: path.read_text("utf-8") for path in FOLDER.iterdir()}
    stale = [name for name in written | committed if written.get(name) != committed.get(name)]
    assert stale == [], "Run scripts/reference."


def test_a_game_that_is_gone_has_no_page(monkeypatch):
    before, gone = pages(), list(GAMES)[-1]
    monkeypatch.delitem(GAMES, gone)
    after = pages()
    assert before.keys() - after.keys() == {f"{gone}.md"}
    assert f"({gone}.md)" in before["README.md"] and f"({gone}.md)" not in after["README.md"]


def test_every_command_says_what_it_does():
    commands = (*SHARED, *(command for game in GAMES.values() for command in game.commands))
    assert [command.type for command in sendable(commands) if not command.__doc__] == []


def test_a_field_is_described_by_its_docstring_even_if_it_is_inherited(client):
    shared = pages()["shared.md"]
    buying = shared[shared.index("### `card.buy`") :].split("\n### ")[0]
    schemas = client.get("/api/v1/openapi.json").json()["components"]["schemas"]
    described = schemas["BuyCard"]["properties"]["price"]["description"]
    assert "`other-price`" in described and described.replace("\n", " ") in buying
    assert "| `character` | string | required |" in buying
    assert "| `overflow` | boolean | `false` |" in buying
