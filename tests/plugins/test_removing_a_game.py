"""A built-in game is its folder and its entry point, and nothing else."""

import re
import shutil
from pathlib import Path

import pytest

from app.games import INSTALLED
from app.i18n.catalogues import LANGUAGES
from app.i18n.language import language
from tests.helpers.server.driver import ROOT, Caller
from tests.plugins.packages import FRENCH, declare, serving, table_of, words_of

BUILT_IN = {id: game for id, game in INSTALLED.items() if game.is_built_in}
SHIPPED = ("app", "templates", "static", "migrations")
PANES = (
    *(f"tab={tab}" for tab in ("table", "sheets", "cards", "journal", "rules", "campaign")),
    *(f"tab=prepare&section={each}" for each in ("bestiary", "encounters", "cards", "tables")),
    *(f"drawer={name}" for name in ("add", "help", "time", "scene", "card-form", "fight", "call")),
)


def product_with(games, copy):
    """Its own list of entry points comes first on the path, and so replaces the installed one."""
    gone = {Path(game.folder).name for id, game in BUILT_IN.items() if id not in games}
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, copy / folder)
    for folder in gone:
        shutil.rmtree(copy / "app/games" / folder)
    declare(copy, "tablee", **{id: BUILT_IN[id].entry.value for id in games})
    return serving(copy / "data", cwd=copy)


def play(client, game):
    gm = Caller.open_campaign(client, game=game)
    table = table_of(gm)
    offers = (each for hero in gm.heroes() for each in gm.get("/offers", character=hero["id"]))
    seq = gm.do(**next(each for each in offers if each["command"])["command"])
    assert gm.get("/journal", after=seq - 1)
    for pane in PANES:
        assert "The Ford" in words_of(client.get(f"{table}?{pane}", headers=FRENCH))
    for part in ("rules", "library"):
        assert client.get(f"/api/v1/games/{game}/{part}").status_code == 200


def names_of(id):
    """Its id, its folder, its class and its title."""
    game = BUILT_IN[id]
    titles = {language(code).name_of_game(id) for code in LANGUAGES}
    return {id, Path(game.folder).name, game.entry.attr, *titles}


@pytest.mark.parametrize("id", BUILT_IN)
def test_no_other_file_names_it(id):
    named = re.compile(rf"(?<![a-z])({'|'.join(map(re.escape, names_of(id)))})(?![a-z])", re.I)
    files = (path for folder in (*SHIPPED, "scripts") for path in (ROOT / folder).rglob("*"))
    own, found = Path(BUILT_IN[id].folder), []
    for path in files:
        if path.is_file() and path.suffix not in (".pyc", ".png") and own not in path.parents:
            text = re.sub(r"(?<=[a-zé] )libre\b", "", path.read_text("utf-8"))  # As an adjective.
            if path.parent.name == "fr":  # « Ruines » is a terrain there too.
                text = re.sub(r"(?m)^(msgstr|\").*", "", text)
            found += [(str(path), name) for name in named.findall(f"{path.name} {text}")]
    assert found == []


def test_without_the_first_game_the_others_are_played(tmp_path):
    _, *others = BUILT_IN
    with product_with(others, tmp_path) as server:
        assert [game["id"] for game in server.client.get("/api/v1/games").json()] == others
        for game in others:
            assert Caller.open_campaign(server.client, game=game).get("/offers")
    assert "tablee: " not in server.output


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_game_is_played_with_no_other(game, tmp_path):
    with product_with([game], tmp_path) as server:
        assert re.findall(r'name="game" value="(.+?)"', server.client.get("/").text) == [game]
        play(server.client, game)
    assert "tablee: " not in server.output


def test_with_no_game_the_home_page_says_so(tmp_path):
    with product_with([], tmp_path) as server:
        assert "No game is installed" in words_of(server.client.get("/"))
        assert "Aucun jeu n’est installé" in words_of(server.client.get("/", headers=FRENCH))
        assert server.client.get("/api/v1/games").json() == []
        for path in ("/host/campaigns", "/api/v1/openapi.json"):
            assert server.client.get(path).status_code == 200
