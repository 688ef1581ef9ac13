"""One server, with a package for each mistake that an author or an installer can make."""

import os
import shutil
import subprocess
import sys
from ast import literal_eval
from importlib.metadata import EntryPoint

import pytest

from app.games import INSTALLED, Installed
from app.i18n.language import Language
from app.rules.book.book import Book
from app.world.text import Text
from tests.helpers.server.driver import HOST_KEY, ROOT, Caller, bearer
from tests.helpers.server.host import imported
from tests.plugins.packages import FRENCH, declare, edit, joust_as, serving, table_of, words_of

SEEN_AT_START = {
    "renamed": "has to be named after its id, which is “original”",
    "Shouting": "may have only small letters",
    "loose": "The module loose_game has to be in a package",
    "deleted": "No module named 'tablee_deleted'",
    "emptied": "names the module tablee_emptied.game, which is not there",
    "exiting": "SystemExit: goodbye",
    "unranked": "could not convert string to float: 'first'",
    "nameless": "None of its catalogues has the message game.nameless.name",
    "braced": "Its message game.braced.pitch takes no parameter",
    "latin": "Its catalogue locales/fr/joust.po cannot be read",
    "misspelt": "besides_sheet.html is not a known hook. The nearest is beside_sheet.html",
    "sheetless": "templates/sheet.html is missing",
}
SEEN_AT_IMPORT = {
    "knightly": "names tablee_knightly.game:Knight, which is not a subclass of Game",
    "failing": "cannot import name 'Rules' from 'app.rules.game' (game.py)",
    "unfinished": "abstract class Joust",
    "mistyped": "Joust defines proposal, which Game does not have",
    "ungrouped": "Its member dice has to be an instance of DiceRules",
    "unexplained": "None of its catalogues has the message rule.unexplained.tilt.text",
    "untitled": "None of its catalogues has the message untitled.chapter.lists",
    "undescribable": "Cannot generate a JsonSchema",
    "idle": "templates/aside.html would never be drawn",
}
FAULTS = SEEN_AT_START | SEEN_AT_IMPORT


def add_faulty_games(site):
    joust_as(site, "original", entry_point="renamed")
    joust_as(site, "shouting", entry_point="Shouting")
    (site / "loose_game.py").write_text("class Loose: ...")
    declare(site, "loose", loose="loose_game:Loose")
    shutil.rmtree(joust_as(site, "deleted"))
    (joust_as(site, "emptied") / "game.py").unlink()
    (joust_as(site, "exiting") / "__init__.py").write_text("raise SystemExit('goodbye')")
    (joust_as(site, "unranked") / "__init__.py").write_text("HOME_PAGE_RANK = 'first'")
    for catalogue in joust_as(site, "nameless").rglob("*.po"):
        edit(catalogue, 'msgid "game.nameless.name"', 'msgid "game.nameless.title"')
    edit(joust_as(site, "braced") / "locales/fr/joust.po", "deux dés", "{2d6}")
    catalogue = joust_as(site, "latin") / "locales/fr/joust.po"
    catalogue.write_text(catalogue.read_text("utf-8"), "latin-1")
    (joust_as(site, "misspelt") / "templates/besides_sheet.html").touch()
    (joust_as(site, "sheetless") / "templates/sheet.html").unlink()

    joust_as(site, "knightly", target="game:Knight")
    edit(joust_as(site, "failing") / "game.py", "import Game, Rule", "import Game, Rules")
    edit(joust_as(site, "unfinished") / "game.py", "def heal", "def _heal")
    edit(joust_as(site, "mistyped") / "game.py", "def proposals", "def proposal")
    edit(joust_as(site, "ungrouped") / "game.py", "plays_by_side = False", "dice = {}")
    for catalogue in joust_as(site, "unexplained").rglob("*.po"):
        edit(catalogue, "tilt.text", "tilt.words")
    edit(joust_as(site, "untitled") / "game.py", "game.untitled.name", "untitled.chapter.lists")
    rule = joust_as(site, "undescribable") / "tilt.py"
    edit(rule, "    target: Id\n", "    target: Id\n    lance: Callable[[], int] = int\n")
    edit(rule, "from dataclasses", "from collections.abc import Callable\nfrom dataclasses")
    (joust_as(site, "idle") / "templates/aside.html").touch()


def add_careless_games(site):
    """They work all the same."""
    joust_as(site, "a_usurper", entry_point="ruines")
    english = joust_as(site, "english")
    shutil.rmtree(english / "locales/fr")
    edit(english / "locales/en/joust.po", "game.english.sample", "english.unused")
    (english / "__init__.py").write_text("print('Hello from English')")
    half = joust_as(site, "half") / "locales/fr/joust.po"
    edit(half, '"Vigueur maximale"', '""')
    edit(half, 'msgid "half.field.skill"', 'msgid "half.unused"')
    greedy = joust_as(site, "zealous")
    (greedy / "__init__.py").write_text("HOME_PAGE_RANK = 0")
    ours = ("lobby.welcome", "game.ruines.name")
    headless = "".join(f'msgid "{key}"\nmsgstr "Overwritten"\n\n' for key in ours)
    (greedy / "locales/fr/more.po").write_text(headless)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    add_faulty_games(site := tmp_path_factory.mktemp("site"))
    add_careless_games(site)
    with serving(tmp_path_factory.mktemp("data"), site) as server:
        server.first_home_page = words_of(server.client.get("/"))
        yield server


def start(server, game, **headers):
    body = {"game": game, "sample": True}
    return server.client.post("/api/v1/campaigns", json=body, headers=bearer(HOST_KEY) | headers)


@pytest.mark.parametrize("game", SEEN_AT_START)
def test_what_needs_no_import_is_told_at_start_up(server, game):
    [line] = [line for line in server.output.splitlines() if f"the game {game} cannot" in line]
    assert FAULTS[game] in line
    assert FAULTS[game] in server.first_home_page
    assert f'value="{game}"' not in server.first_home_page


@pytest.mark.parametrize("game", FAULTS)
def test_a_faulty_game_is_refused_with_its_name_and_the_cause(server, game):
    reply = start(server, game)
    assert (reply.status_code, reply.json()["code"]) == (409, "game-faulty")
    assert f"“{game}”" in reply.json()["detail"]
    assert FAULTS[game] in reply.json()["detail"]
    assert ".." not in reply.json()["detail"]
    form = server.client.post("/", data={"game": game, "sample": "true"}, headers=FRENCH)
    assert f"Le jeu « {game} » ne peut pas être chargé." in words_of(form, 409)
    assert server.client.get(f"/api/v1/games/{game}/rules").status_code == 409
    assert game not in [each["id"] for each in server.client.get("/api/v1/games").json()]
    assert FAULTS[game] in words_of(server.client.get("/host/campaigns"))


def test_only_the_host_is_shown_the_list_of_faults(server):
    assert "cannot be loaded" not in words_of(server.client.get("/", headers={"Cookie": ""}))


def test_the_others_are_played_described_and_imported(server):
    gm = Caller.open_campaign(server.client)
    assert "The Ford" in words_of(server.client.get(table_of(gm)))
    assert "ruines.assault" in words_of(server.client.get("/api/v1/openapi.json"))
    assert imported(server.client, gm.fetch("/export").content).heroes() == gm.heroes()


def test_a_hook_that_raises_leaves_its_players_their_home_page(gm, player, monkeypatch):
    gm.do("character.assign", character=gm.heroes()[0]["id"], seat=player.seat)
    monkeypatch.setattr(Book, "shared_state", lambda *_: 1 / 0)
    table = table_of(player)
    with pytest.raises(ZeroDivisionError):
        player.client.get(table)
    home = words_of(player.client.get("/"))
    assert [each for each in (table, "The Ford", gm.heroes()[0]["name"]) if each not in home] == []


def test_a_built_in_game_keeps_its_id(server):
    assert "“ruines (tablee_a_usurper)”" in server.first_home_page
    assert "already that of a game from the package tablee." in server.first_home_page
    assert "Azur" not in [hero["name"] for hero in Caller.open_campaign(server.client).heroes()]


def test_a_game_with_no_french_and_no_name_for_its_sample_is_played_in_english(server):
    gm = Caller(server.client, start(server, "english", **FRENCH).json())
    page = words_of(server.client.get(f"{table_of(gm)}?tab=sheets", headers=FRENCH))
    assert "Full vigour" in page
    assert "<title>Joust" in page


def test_only_what_is_not_translated_is_in_english(server):
    gm = Caller.open_campaign(server.client, game="half")
    page = words_of(server.client.get(f"{table_of(gm)}?tab=sheets", headers=FRENCH))
    assert [each for each in ("Skill", "Full vigour", "Vigueur") if each not in page] == []


def test_no_game_rewords_anothers_messages(server):
    assert "Overwritten" not in words_of(server.client.get("/", headers=FRENCH))


def test_a_catalogue_with_no_header_leaves_zero_singular_in_french(tmp_path, monkeypatch, caplog):
    folder = joust_as(tmp_path, "joust")
    (folder / "locales/fr/last.po").write_text('msgid "lobby.welcome"\nmsgstr "Overwritten"\n')
    entry = EntryPoint("joust", "tablee_joust.game:Joust", "tablee.games")
    monkeypatch.setitem(INSTALLED, "joust", Installed(entry, str(folder), 0, False))
    french = Language("fr")
    assert french(Text("impact.wound", n=0)).endswith("0 dégât")
    assert french.name_of_game("joust") == "Joute"
    assert "the game joust cannot redefine these messages: lobby.welcome." in caplog.text


def test_start_up_and_the_home_page_import_no_games_rules(with_joust, tmp_path):
    script = f"""
import sys
from fastapi.testclient import TestClient
from app.settings import Settings
from app.web.factory import create_app
client = TestClient(create_app(Settings(data={str(tmp_path)!r}, host_key="key-of-the-host")))
assert "Two knights" in client.get("/host?key=key-of-the-host").text
print([name for name in sys.modules if name.startswith(("app.games.", "tablee_joust"))])
"""
    variables = os.environ | {"PYTHONPATH": str(with_joust)}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=variables)
    packages = {game.entry.module.removesuffix(".game") for game in INSTALLED.values()}
    assert set(literal_eval(printed.decode())) == {*packages, "tablee_joust"}
