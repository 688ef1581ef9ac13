"""Two real servers on one real PostgreSQL."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.helpers.data.pictures import plain
from tests.helpers.server.crashes import check_database, create_scene, create_scenes_until_killed
from tests.helpers.server.driver import HOST_KEY, Caller, eventually
from tests.helpers.services.postgres import PASSWORD

PATIENCE = 30


@pytest.fixture
def store(postgres):
    return "postgres"


@pytest.fixture
def start(serve, settings):
    options = "--data", settings.data, "--database", settings.database, "--rate-limit", "0"
    return lambda key=HOST_KEY: serve(*options, "--port", "0", forked=True, TABLEE_HOST_KEY=key)


@pytest.fixture
def servers(start):
    """They start together, on an empty database."""
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(start, [HOST_KEY] * 2))


def at(server, seat):
    return Caller(server.client, seat.reply)


def socket_of(seat, path, **headers):
    address = f"ws://{seat.client.base_url.netloc.decode()}{path}"
    return connect(address, additional_headers=headers, proxy=None, max_queue=None)


def page_of(seat):
    signed_in = seat.client.get(urlsplit(seat.reply["seat_url"]).path)
    path = f"{signed_in.headers['location']}/socket?after={seat.get()['seq']}"
    return socket_of(seat, path, Cookie=signed_in.headers["set-cookie"].partition(";")[0])


def told(socket, words):
    """The first message from now on that has them."""
    while words not in (message := socket.recv(PATIENCE)):
        pass
    return message


def test_one_is_killed_and_each_acknowledged_command_is_there_once_and_in_order(
    start, servers, database
):
    gm, moments = Caller.open_campaign(servers[0].client, sample=False), random.Random(9)
    acknowledged = {}
    for life in range(3):
        survivor, doomed = servers
        here, there = at(survivor, gm), at(doomed, gm)
        after = here.get()["seq"]
        with (
            socket_of(here, f"{gm.path}/events?after={after}", **gm.headers) as events,
            ThreadPoolExecutor(2) as threads,
        ):
            writers = [
                threads.submit(create_scenes_until_killed, there, f"{life}-{n}") for n in "ab"
            ]
            for number in range(20):
                name = f"{life}-here-{number}"
                acknowledged[name] = create_scene(here, name).raise_for_status().json()["seq"]
            time.sleep(moments.uniform(0, 0.05))
            doomed.kill()
            for writer in writers:
                answered, unanswered = writer.result()
                acknowledged |= answered | {
                    unanswered: create_scene(here, unanswered).json()["seq"]
                }
            expected = list(range(after + 1, len(acknowledged) + 2))
            assert [json.loads(events.recv(PATIENCE))["seq"] for _ in expected] == expected
        check_database(database, gm.reply["id"], acknowledged)
        assert here.get()["seq"] == len(acknowledged) + 1
        servers = start(), survivor


def test_a_table_is_spread_over_both(servers):
    one, other = servers
    gm = Caller.open_campaign(one.client)
    player = at(other, gm).invite("Inès")
    gm.do("character.assign", character=gm.heroes()[0]["id"], seat=player.seat)
    with page_of(gm) as laptop:
        assert told(laptop, 'class="dot off"')
        with page_of(player) as phone:
            assert "Inès" in told(laptop, 'class="dot "')

            scene = next(each["id"] for each in gm.get()["scenes"] if each["active"])
            phone.send(json.dumps(["ping", {"scene": scene, "points": [[3, 4]]}]))
            assert "Inès" in told(laptop, 'class="ping"')

            gm.do("campaign.edit", name="Renamed")
            assert told(phone, "<h1>Renamed</h1>")
            at(other, gm).do("journal.undo")
            assert told(laptop, "<h1>The Ford</h1>")

            art = gm.upload(plain())
            assert at(other, gm).fetch(f"/pictures/{art}").status_code == 200

            gm.do("seat.remove", seat=player.seat)
            with pytest.raises(ConnectionClosed, match="1008"):
                told(phone, "nothing says this")


def test_links_ended_at_one_server_end_at_the_other(servers):
    one, other = servers
    gm = Caller.open_campaign(one.client)
    leaked = at(other, gm)
    with (
        page_of(leaked) as page,
        socket_of(leaked, f"{gm.path}/events?after=1", **gm.headers) as events,
    ):
        new = Caller(other.client, gm.post({}, "/seat/renew").json())
        for socket in (page, events):
            with pytest.raises(ConnectionClosed, match="1008"):
                told(socket, "nothing says this")
    assert (leaked.fetch("").status_code, new.fetch("").status_code) == (401, 200)


def test_a_command_that_was_on_its_way_ends_with_its_link(servers):
    gm = Caller.open_campaign(servers[0].client)
    body, address = b'{"type": "campaign.edit", "name": "Stolen"}', gm.client.base_url
    with closing(HTTPConnection(address.host, address.port, timeout=PATIENCE)) as slow:
        slow.request(
            "POST", f"{gm.path}/commands", None, gm.headers | {"Content-Length": len(body)}
        )
        gm.get()
        new = Caller(gm.client, gm.post({}, "/seat/renew").json())
        slow.send(body)
        assert (slow.getresponse().status, new.get()["name"]) == (401, "The Ford")


def test_a_repeat_at_the_other_server_gets_the_first_reply(servers):
    gm = Caller.open_campaign(servers[0].client, sample=False)
    with ThreadPoolExecutor(2) as threads:
        for number in range(20):
            both = [
                threads.submit(create_scene, at(server, gm), f"Room {number}") for server in servers
            ]
            assert [each.result().json()["seq"] for each in both] == [number + 2] * 2


def test_play_goes_on_when_the_database_comes_back(servers, postgres):
    one, other = servers
    gm = Caller.open_campaign(one.client, sample=False)
    with page_of(at(other, gm)) as page:
        postgres.stop()
        try:
            assert create_scene(gm, "Too soon").status_code == 503
        finally:
            postgres.start()
        assert eventually(lambda: create_scene(gm, "Later").status_code == 200)
        assert told(page, "Later")
    assert PASSWORD not in one.kill() + other.kill()


def test_servers_that_share_a_data_folder_share_the_hosts_key(start):
    with ThreadPoolExecutor(3) as threads:
        assert len({server.link.params["key"] for server in threads.map(start, [""] * 3)}) == 1
