"""Game files through the API and the lobby."""

import io
import json
import tomllib
import zipfile

import pytest

from app.formats.archives.campaign import STATE
from app.formats.game_files.starters import starter_files
from tests.games.libre.files.games import BARE, TIDES, changed
from tests.helpers.server.driver import HOST_KEY, ROOT, Caller, bearer
from tests.helpers.server.host import imported, send_archive, sign_in_host
from tests.helpers.server.pages import drawer, fetch, page

FRENCH = {"Accept-Language": "fr"}


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, False, "libre")


@pytest.fixture
def in_this_process(monkeypatch, no_workers):
    def read(reader, file, gigabytes):
        file.seek(0)
        return reader(file.read())

    monkeypatch.setattr("app.web.files.receiving.read_in_process", read)


QUICK = pytest.mark.usefixtures("in_this_process")


def send(gm, game, **fields):
    return gm.send("/imports", game.encode(), kind="game", **fields)


def create(client, **fields):
    body = {"game": "libre", **fields}
    return client.post("/api/v1/campaigns", json=body, headers=bearer(HOST_KEY) | FRENCH)


def campaigns(client):
    return client.portal.call(client.app.state.site.admin.summaries)


def test_a_worker_reads_a_file_and_its_actions_have_their_odds(gm):
    assert send(gm, TIDES).json()["seq"] == gm.get()["seq"]
    gm.do("character.make", name="Ys", ready="Nerin")
    gm.do("character.create", name="Crab", side="adversary")
    ids = {each["name"]: each["id"] for each in gm.get()["characters"]}
    strike = {"type": "libre.act", "character": ids["Ys"], "action": "strike"}
    odds = gm.post(strike | {"targets": [ids["Crab"]]}, "/odds").json()
    assert odds == {"Hit": "3/5", "miss": "2/5"}  # 1d20 + 5 reaches 14 on a 9 or more.


def test_a_workers_refusal_has_its_place_in_the_callers_language(gm):
    gm.client.headers.update(FRENCH)
    before, reply = gm.get(), send(gm, changed("@target.guard", "@target.gard"))
    assert (reply.status_code, reply.json()["field"]) == (422, "file")
    assert "action « strike », étape 1, résultat « Hit », clé `when`" in reply.json()[
        "detail"
    ].replace("\xa0", " ")
    assert gm.get() == before


@QUICK
def test_a_preview_stores_nothing(gm):
    before, reply = gm.get(), send(gm, TIDES, preview=True).json()
    assert (reply["seq"], reply["name"], reply["counts"]["actions"]) == (None, "Tides", 3)
    assert "10 fields, 3 actions, 1 condition" in reply["summary"]
    assert gm.get() == before


def test_too_large_a_file_is_not_read(gm):
    assert send(gm, BARE + "#" * 2**20).status_code == 413


def test_a_game_with_rules_of_its_own_takes_and_gives_no_file(client):
    gm = Caller.open_campaign(client, sample=False)
    for reply in (send(gm, TIDES), gm.fetch("/game")):
        assert (reply.status_code, reply.json()["code"]) == (409, "game-file.other-game")


def test_no_request_can_send_the_command_itself(gm):
    assert gm.post({"type": "libre.import-game", "file": {}}).json()["code"] == "unknown-command"


def test_the_download_has_a_safe_name_for_a_page_as_for_a_program(gm):
    gm.do("libre.edit-game", name='Marées"\r\n/../x')
    for reply in (gm.fetch("/game"), fetch(gm, "/game")):
        assert reply.headers["content-disposition"] == 'attachment; filename="marees-x-tablee.toml"'
        assert tomllib.loads(reply.text)["name"] == 'Marées"\r\n/../x'


@QUICK
def test_a_files_words_stay_text_on_the_pages(gm):
    script = "<script>alert(1)</script>"
    send(gm, TIDES.replace('"Nerin"', f'"{script}"').replace('"Tides"', f'"{script}"'))
    pages = drawer(gm, "game-file", ""), page(gm.invite("Inès"), drawer="make")
    for html in pages:
        assert script not in html
        assert "&lt;script&gt;" in html


@QUICK
def test_a_campaign_of_the_released_format_gives_a_file_that_imports(client, gm):
    old = imported(client, (ROOT / "tests/released/0001/libre.zip").read_bytes())
    file = old.fetch("/game").text
    assert send(gm, file).json()["counts"]["fields"] > 10
    assert gm.fetch("/game").text == file


@QUICK
@pytest.mark.parametrize(
    "damage",
    [
        {"blueprint": {"actions": [{"name": "a", "steps": [{"change": "nothing", "by": "1"}]}]}},
        {"blueprint": {"fields": [{"name": "a", "action": "nothing"}]}},
        {"blueprint": {"dice": [{"name": "omen", "faces": []}]}},
        {"blueprint": {"fields": 3}},
        {"ready": {"heroes": [{"name": "Ys"}]}},
        {"file": {"sample": 3}},
    ],
)
def test_an_archive_whose_design_has_faults_is_refused(client, gm, damage):
    archive, damaged = zipfile.ZipFile(io.BytesIO(gm.fetch("/export").content)), io.BytesIO()
    with zipfile.ZipFile(damaged, "w") as copy:
        for name in archive.namelist():
            content = archive.read(name)
            if name == STATE:
                state = json.loads(content)
                state["setups"][0]["state"] |= damage
                content = json.dumps(state)
            copy.writestr(name, content)
    assert send_archive(client, damaged.getvalue()).json()["code"] == "archive.damaged"


@QUICK
def test_an_archive_keeps_all_that_the_file_brought(client, gm):
    send(gm, TIDES)
    assert (
        imported(client, gm.fetch("/export").content).fetch("/game").text == gm.fetch("/game").text
    )


def test_starters_are_listed_in_the_callers_language_and_open_campaigns(client):
    listed = client.get("/api/v1/games/libre/starters", headers=FRENCH).json()
    assert [each["id"] for each in listed] == list(starter_files("libre"))
    first = listed[0]
    file = tomllib.loads(client.get(f"/api/v1/games/libre/starters/{first['id']}").text)
    assert (first["name"], first["pitch"]) == (file["name"]["fr"], file["pitch"]["fr"])
    for sample in (True, False):
        state = Caller(client, create(client, starter=first["id"], sample=sample).json()).get()
        assert (state["name"], bool(state["fight"])) == (first["name"], sample)
    assert client.get("/api/v1/games/ruines/starters").json() == []


@pytest.mark.parametrize(
    ("game", "starter"), [("libre", "../game"), ("libre", "*"), ("ruines", "d20")]
)
def test_an_unknown_starter_opens_no_campaign(client, game, starter):
    reply = create(client, game=game, starter=starter, name="Mine")
    assert (reply.status_code, reply.json()["field"]) == (422, "starter")
    assert campaigns(client) == []


@QUICK
def test_the_lobby_opens_a_campaign_on_the_gms_own_file_or_on_none(client):
    sign_in_host(client)
    form = {"game": "libre", "starter": "*", "sample": "true", "name": "Mine"}
    for content, told in ((b"format = 2", "newer"), (b"#" * 2**21, "1"), (None, "file")):
        reply = client.post(
            "/", data=form, files={"file": ("a.toml" if content else "", content or b"")}
        )
        assert reply.is_client_error
        assert told in reply.text.partition('id="error"')[2].partition("</span>")[0]
    assert campaigns(client) == []
    reply = client.post("/", data=form, files={"file": ("a.toml", TIDES)})
    assert "Giant eel 2" in client.get(reply.headers["location"]).text


def test_the_lobby_forgets_a_starter_once_another_game_is_chosen(client):
    sign_in_host(client)
    reply = client.post("/", data={"game": "ruines", "starter": "d20", "sample": "true"})
    assert reply.status_code == 303
