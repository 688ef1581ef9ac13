"""A campaign of Joust is played, then served without its game, and then with it again."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from io import BytesIO
from shutil import copytree
from types import SimpleNamespace
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from fastapi.testclient import TestClient
from PIL import Image
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from app.settings import Settings
from app.store import damage
from app.store.connections.database import database_url
from app.web.factory import create_app
from tests.helpers.server.driver import HOST_KEY, Caller
from tests.helpers.server.host import everything, imported, send_archive, sign_in_host, tablee
from tests.plugins.packages import FRENCH, serving, table_of, words_of

MISSING = "The game “joust” is not installed on this server. Nothing is lost"
ABSENT = "Le jeu « joust » n’est pas installé sur ce serveur."


@pytest.fixture(scope="module")
def played(with_joust, tmp_path_factory):
    data, picture = tmp_path_factory.mktemp("data"), BytesIO()
    Image.new("RGB", (40, 40), "blue").save(picture, "PNG")
    with serving(data, with_joust) as server:
        gm = Caller.open_campaign(server.client, game="joust")
        azur, sable = (one["id"] for one in gm.get()["characters"])
        portrait = gm.upload(picture.getvalue())
        gm.do("character.edit", character=azur, field="portrait", value=portrait)
        gm.do("joust.tilt", character=azur, target=sable)
        player, table = gm.invite("Inès"), table_of(gm)
        server.client.post("/host/backups")
        return SimpleNamespace(
            data=data,
            gm=gm.reply,
            player=player.reply,
            table=table,
            cookies=dict(server.client.cookies),
            seen=everything(gm),
            archive=gm.fetch("/export").content,
            portrait=portrait,
        )


@pytest.fixture
def settings(played, tmp_path):
    return Settings(data=copytree(played.data, tmp_path / "data"), host_key=HOST_KEY, rate_limit=0)


@pytest.fixture
def browser(client, played):
    """The GM's, who is the host too. This process has no Joust."""
    client.cookies.update({k: v for k, v in played.cookies.items() if "seat" in k})
    sign_in_host(client)
    return client


def rows_of(settings):
    with closing(sqlite3.connect(settings.data / "tablee.sqlite")) as database:
        return sorted(line for line in database.iterdump() if line.startswith("INSERT"))


def test_the_home_page_says_why_and_still_lists_the_other_tables(browser):
    other = table_of(Caller.open_campaign(browser))
    home = words_of(browser.get("/"))
    assert re.search(f"The Ford</span>\\s*<p[^>]*>{MISSING}", home)
    assert other in home
    assert ABSENT in words_of(browser.get("/", headers=FRENCH))


def test_every_page_says_why_and_changes_nothing(browser, played, settings):
    before, table, invite = rows_of(settings), played.table, f"/join/{played.gm['invite']}"
    host = f"/host/campaigns/{played.gm['campaign']}"
    links = [urlsplit(seat["seat_url"]).path for seat in (played.gm, played.player)]
    for path in (table, f"{table}/export", f"{table}/copies", invite, f"{invite}/again", *links):
        assert MISSING in words_of(browser.get(path), 409), path
        assert ABSENT in words_of(browser.get(path, headers=FRENCH), 409), path
    for path in (invite, f"{invite}/again", f"{table}/commands", f"{host}/link", f"{host}/renew"):
        assert MISSING in words_of(browser.post(path, data={"name": "Noé"}), 409), path
    assert rows_of(settings) == before


def test_an_open_page_is_told_to_reload(browser, played):
    with (
        browser.websocket_connect(f"{played.table}/socket") as socket,
        pytest.raises(WebSocketDisconnect) as closed,
    ):
        socket.receive_text()
    assert closed.value.code == 1008


def test_the_api_has_one_code_for_it(client, played):
    gm = Caller(client, played.gm)
    replies = [
        *map(gm.fetch, ("", "/journal", "/offers", "/export")),
        gm.post({"type": "chat.say", "text": "Anyone?"}),
        client.post("/api/v1/join", json={"invite": played.gm["invite"], "name": "Noé"}),
    ]
    with pytest.raises(WebSocketDenialResponse) as denied, gm.events(0):
        pass
    for reply in (*replies, denied.value):
        assert (reply.status_code, reply.json()["code"]) == (409, "game-missing")
        assert reply.json()["detail"].startswith(MISSING)


def test_nothing_is_copied_from_it_or_sent_to_it(browser, played):
    gm = Caller.open_campaign(browser, game="aqua-somnia")
    table, before, hero = table_of(gm), everything(gm), gm.heroes()[0]["id"]
    source = {"source": played.gm["campaign"]}
    assert played.gm["campaign"] not in words_of(browser.get(f"{table}/copies"))
    copied = browser.post(f"{table}/copies", params=source, data={"scenes": "*"})
    assert MISSING in words_of(copied, 422)
    sent = browser.post(f"{table}/crossings", data={"character": hero, "to": played.table})
    assert MISSING in words_of(sent, 409)
    crossing = {"character": hero, "token": played.gm["token"]}
    assert gm.post({"token": played.gm["token"]}, "/copies").json()["code"] == "game-missing"
    assert gm.post(crossing, "/crossings").json()["code"] == "game-missing"
    assert everything(gm) == before


def test_its_archive_and_its_backup_are_refused_and_leave_no_copy(browser, played, settings):
    before = rows_of(settings)
    reply = send_archive(browser, played.archive)
    assert (reply.status_code, reply.json()["code"]) == (409, "game-missing")
    form = browser.post("/import", files={"file": ("a.zip", played.archive)}, headers=FRENCH)
    assert ABSENT in words_of(form, 409)
    overview = words_of(browser.get("/host/campaigns"))
    assert MISSING in overview
    [backup] = re.findall(r'href="(/host/backups/[^"]+)"', overview)
    assert MISSING in words_of(browser.get(backup))
    assert MISSING in words_of(browser.post(f"{backup}/{played.gm['campaign']}"), 409)
    assert rows_of(settings) == before


def test_the_second_format_makes_its_keywords_without_the_game(played, settings):
    before = rows_of(settings)
    with closing(sqlite3.connect(settings.data / "tablee.sqlite")) as database:
        for table in ("keywords", "lights", "torches", "features", "sightings"):
            database.execute(f"DROP TABLE {table}")
        database.executescript("UPDATE alembic_version SET version_num='0001'")
    with TestClient(create_app(settings)):
        assert rows_of(settings) == before
    assert any("joust.tilts" in row for row in before if "keywords" in row[:30])


def test_it_opens_whole_once_the_game_is_back(played, settings, with_joust, tmp_path):
    host = f"/host/campaigns/{played.gm['campaign']}"
    with TestClient(create_app(settings), follow_redirects=False) as client:
        sign_in_host(client)
        archive = client.get(f"{host}/export").content
        assert client.post(f"{host}/bin").status_code == 303
        assert MISSING in words_of(client.get("/host/campaigns"))
        assert client.post(f"{host}/restore").status_code == 303
        for hours in (2, 4):  # The second clean-up sweeps the pictures that the first has noted.
            later = datetime.now(UTC) + timedelta(hours=hours)
            client.portal.call(client.app.state.site.admin.maintain, later)
        damage.check(database_url(settings))
    backup, restored = tmp_path / "backup.zip", tmp_path / "restored"
    assert tablee("backup", backup, "--data", settings.data).exit_code == 0
    assert tablee("restore", backup, "--data", restored).exit_code == 0

    with serving(restored, with_joust) as server:
        for gm in (Caller(server.client, played.gm), imported(server.client, archive)):
            assert everything(gm) == played.seen
            assert any(played.portrait in name for name in _files_of(gm))
            gm.do("journal.undo")
        assert Caller(server.client, played.player).heroes()


def _files_of(gm):
    return ZipFile(BytesIO(gm.fetch("/export").content)).namelist()
