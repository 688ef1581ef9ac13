"""PostgreSQL freezes, is locked, restarts or is restored, under a server that is running."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from urllib.parse import quote

import psycopg
import pytest
from sqlalchemy import make_url
from websockets.exceptions import ConnectionClosed

from app.cli.backups import back_up, restore_backup
from app.live import peers
from app.live.rooms import Rooms
from app.live.workers.pool import in_worker
from app.referee.commands.seats.seating import EditCampaign
from app.settings import CannotStart, Synchronous
from app.store.connections import postgres as connections
from app.store.connections.database import Database, database_url
from app.store.connections.postgres import IN_USE
from app.store.disk.locks import in_use
from app.world.refusal import Unavailable, Unknown
from tests.helpers.data.data_folder import noise
from tests.helpers.server.crashes import check_database, create_scene
from tests.helpers.server.driver import HOST_KEY, Caller, eventually, frozen
from tests.helpers.server.host import send_archive, sign_in_host
from tests.helpers.services.postgres import locked
from tests.web.server.test_several_servers import at, page_of, told

AWAY = 503, "database-away"


@pytest.fixture
def store(postgres):
    return "postgres"


@pytest.fixture
def start(serve, settings):
    def start(address=settings.database):
        options = "--data", settings.data, "--database", address, "--rate-limit", "0"
        return serve(*options, "--port", "0", forked=True, TABLEE_HOST_KEY=HOST_KEY)

    return start


@pytest.fixture
def _short_limits(monkeypatch):
    monkeypatch.setattr(connections, "LOCK_SECONDS", 1)


def outcome(reply):
    return reply.status_code, reply.json().get("code")


def ask(address, query):
    with psycopg.connect(address, autocommit=True) as connection:
        return connection.execute(query).fetchone()[0]


def lock_holders(address):
    """The ids of the processes that keep a restore out, or None."""
    query = f"""
        SELECT array_agg(pid) FROM pg_locks JOIN pg_database ON pg_database.oid = database
        WHERE locktype = 'advisory' AND objid = {IN_USE} AND datname = current_database()
    """
    return ask(address, query)


def waiting(address):
    return ask(address, "SELECT count(*) FROM pg_locks WHERE NOT granted")


def test_while_it_is_frozen_a_server_refuses_answers_and_stops(start, postgres, database):
    server, stopped = start(), start()
    gm, names = Caller.open_campaign(server.client, sample=False), [f"Cave {n}" for n in range(30)]
    with page_of(gm) as page, ThreadPoolExecutor(len(names) + 1) as threads:
        at(stopped, gm).get()
        with frozen(postgres.pid):
            threads.submit(create_scene, at(stopped, gm), names[0])
            replies = [threads.submit(create_scene, gm, name) for name in names]
            assert server.client.get("/healthz").status_code == 200
            page.send("ping")
            assert told(page, "pong")
            stopped.process.terminate()
            stopped.process.join(60)
            assert stopped.process.exitcode == -signal.SIGTERM
            assert {outcome(reply.result()) for reply in replies} == {AWAY}
        eventually(lambda: gm.fetch("").is_success)
        built = {name: create_scene(gm, name).json()["seq"] for name in names}
    check_database(database, gm.reply["id"], built)
    assert "Traceback" not in server.kill()


@pytest.mark.usefixtures("_short_limits")
def test_a_locked_table_refuses_only_what_needs_it_and_a_retry_counts_once(
    client, settings, database
):
    gm, other = (Caller.open_campaign(client, sample=False) for _ in "ab")
    names = [f"Cave {n}" for n in range(8)]
    with locked(settings.database, "doors"), ThreadPoolExecutor(len(names)) as threads:
        replies = [threads.submit(create_scene, gm, name) for name in names]
        eventually(lambda: waiting(settings.database))
        assert (gm.get()["seq"], other.do("campaign.edit", name="Goes on")) == (1, 2)
        assert {outcome(reply.result()) for reply in replies} == {AWAY}
    assert waiting(settings.database) == 0
    built = {name: create_scene(gm, name).json()["seq"] for name in names}
    assert built == {name: create_scene(gm, name).json()["seq"] for name in names}
    check_database(database, gm.reply["id"], built)


@pytest.mark.usefixtures("_short_limits")
@pytest.mark.parametrize("table", ["entries", "blobs"])
def test_a_locked_table_refuses_an_export_before_it_begins(client, gm, settings, table):
    gm.upload(noise(1, side=50))
    sign_in_host(client)
    with locked(settings.database, table):
        assert client.get(f"/host/campaigns/{gm.reply['id']}/export").status_code == 503


@pytest.mark.usefixtures("_short_limits", "no_workers")
def test_an_import_waits_for_a_lock_once_and_is_erased_later(client, gm, settings):
    archive, admin = gm.fetch("/export").content, client.app.state.site.admin
    with locked(settings.database, "entries"):
        assert outcome(send_archive(client, archive)) == AWAY
    assert admin._database.outages == 0  # Only the worker's own connection has waited.
    client.portal.call(admin.maintain, datetime.now(UTC) + timedelta(hours=2), False)
    assert ask(settings.database, "SELECT count(*) FROM campaigns") == 1


def test_a_download_that_an_outage_cuts_is_one_line_of_the_log(gm, monkeypatch, caplog):
    def cut_short(_bundle):
        yield b"PK"
        raise Unavailable("database-away")

    monkeypatch.setattr("app.web.files.archives.write_archive", cut_short)
    gm.fetch("/export")
    assert caplog.messages == ["tablee: a download was cut short (database-away)."]


def test_a_commit_whose_answer_is_lost_is_there_once_after_a_retry(
    client, settings, database, monkeypatch
):
    gm = Caller.open_campaign(client, sample=False)
    with psycopg.connect(settings.database, autocommit=True) as admin:
        admin.execute("""
            CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
            AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
            CREATE CONSTRAINT TRIGGER held AFTER INSERT ON entries INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION hold();
            SELECT pg_advisory_lock(1)
        """)
        with monkeypatch.context() as patch:
            patch.setattr(connections, "SILENT_SECONDS", 2)
            assert outcome(create_scene(gm, "Cave")) == AWAY
    eventually(lambda: gm.get()["seq"] == 2)
    assert create_scene(gm, "Cave").json() == {"seq": 2}
    check_database(database, gm.reply["id"], {"Cave": 2})


def test_an_idle_server_keeps_a_restore_out_after_a_restart(start, postgres, settings, tmp_path):
    Caller.open_campaign(start().client, sample=False)
    back_up(settings, file := tmp_path / "all.zip")
    postgres.stop()
    postgres.start()
    eventually(lambda: lock_holders(settings.database))
    with pytest.raises(CannotStart, match="in use"):
        restore_backup(settings, file)


def test_a_server_keeps_a_restore_out_while_it_fails_to_catch_up(settings, database, monkeypatch):
    holders = []

    async def catch_up():
        holders.append(lock_holders(settings.database))
        if len(holders) == 1:
            raise Unavailable("database-away")
        raise asyncio.CancelledError

    monkeypatch.setattr(peers, "RETRY_SECONDS", 0)
    rooms = SimpleNamespace(catch_up=catch_up, in_memory=list)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(peers.Peers(database, rooms).stay_connected())
    assert holders[0] and holders[0] == holders[1]


def test_a_database_closed_during_a_query_lets_a_restore_in(settings, database):
    served = Database(database_url(settings), serving=True)
    with served.reading():
        served.close()
    eventually(lambda: not lock_holders(settings.database))


def test_a_server_touches_nothing_while_a_restore_runs(settings, database):
    url = database_url(settings)
    with closing(Database(url, serving=True)) as served:
        with in_use(url, alone=True), pytest.raises(Unavailable), served.reading():
            pass
        with served.reading(), pytest.raises(CannotStart), in_use(url, alone=True):
            pass


def test_a_restore_while_a_server_was_cut_off_reaches_its_pages(
    start, postgres, settings, database, tmp_path
):
    server = start()
    gm = Caller.open_campaign(server.client, sample=False)
    built = {"Kept": create_scene(gm, "Kept").json()["seq"]}
    back_up(settings, file := tmp_path / "all.zip")
    create_scene(gm, "Undone"), create_scene(gm, "Undone too")
    late = gm.invite("Inès")
    late.get()
    with page_of(gm) as page:
        with frozen(server.process.pid):
            postgres.stop()
            postgres.start()
            restore_backup(settings, file)
        with pytest.raises(ConnectionClosed, match="1013"):
            told(page, "nothing says this")
    built["Next"] = eventually(lambda: create_scene(gm, "Next").json().get("seq"))
    assert (built, late.fetch("").status_code) == ({"Kept": 2, "Next": 3}, 401)
    database._engine.dispose()
    check_database(database, gm.reply["id"], built)


@pytest.mark.anyio
@pytest.mark.parametrize("played_since", [0, 2, 3])
async def test_a_room_loads_again_however_far_the_restored_journal_has_gone(
    room, rooms, settings, database, dice, tmp_path, played_since
):
    gm, start = room.campaign.gm, room.campaign.seq
    await in_worker(back_up, settings, file := tmp_path / "all.zip")
    await room.submit(gm, EditCampaign(name="Undone"))
    _, token = await room.join("Inès")
    await rooms.by_token(token)
    await in_worker(restore_backup, settings, file)
    other = await Rooms(database, dice).room(room.id)
    for number in range(played_since):
        await other.submit(gm, EditCampaign(name=f"Restored {number}"))
    if played_since == 2:  # The same `seq` as the room's: a request's own catching up tells.
        await rooms.room(room.id)

    assert await room.submit(gm, EditCampaign(physical_dice=True)) == start + played_since + 1
    assert room.campaign == (await Rooms(database, dice).room(room.id)).campaign
    with pytest.raises(Unknown, match="bad-token"):
        await rooms.by_token(token)


@pytest.mark.parametrize("written", ["as typed", "encoded"])
def test_servers_hear_each_other_at_any_address_that_works(start, settings, written):
    url, password = make_url(settings.database), "two words+1"
    with psycopg.connect(settings.database, autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {url.database} LOGIN PASSWORD '{password}'")
        admin.execute(f"CREATE SCHEMA play AUTHORIZATION {url.database}")
    spelt = quote if written == "encoded" else str
    address = (
        f"postgresql://{url.database}:{spelt(password)}@{url.host}:{url.port}/{url.database}"
        f"?options={spelt('-c search_path=play')}"
    )
    one, other = start(address), start(address)
    gm = Caller.open_campaign(one.client, sample=False)
    with page_of(at(other, gm)) as page:
        told(page, "The Ford")
        gm.do("campaign.edit", name="Heard")
        assert told(page, "<h1>Heard</h1>")


@pytest.mark.parametrize(
    ("theirs", "mode", "used"),
    [("off", "FULL", "on"), ("remote_apply", "FULL", "remote_apply"), ("off", "NORMAL", "off")],
)
def test_commits_are_synced_whatever_the_databases_own_setting(settings, theirs, mode, used):
    url = database_url(settings)
    with psycopg.connect(settings.database, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {url.database} SET synchronous_commit = {theirs}")
    with closing(Database(url, Synchronous(mode))) as database, database.reading() as reader:
        assert reader.exec_driver_sql("SHOW synchronous_commit").scalar() == used
