"""What only a real process shows: requests at the same time, and being killed."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.helpers.server.driver import HOST_KEY, Caller


@pytest.fixture
def server(serve, tmp_path):
    return serve("--data", tmp_path, "--port", "0", forked=True, TABLEE_HOST_KEY=HOST_KEY)


@pytest.fixture
def gm(server):
    return Caller.open_campaign(server.client)


def wound_at_once(gm, keys):
    """The vaillance that one wound of 1 for each key takes, and the replies."""
    gm.do("character.create", name="Ox", sheet={"vaillance": 30, "vaillance_max": 30})
    before = gm.get()["characters"][-1]
    wound = {"type": "character.affect", "characters": [before["id"]], "impact": {"kind": "wound"}}
    with ThreadPoolExecutor(len(keys)) as threads:
        replies = list(threads.map(lambda key: gm.post(wound, Idempotency_Key=key), keys))
    lost = before["sheet"]["vaillance"] - gm.get()["characters"][-1]["sheet"]["vaillance"]
    return lost, {reply.json()["seq"] for reply in replies}


def test_twenty_hits_at_once_all_land(gm):
    """Pitfall: lost-hit."""
    lost, seqs = wound_at_once(gm, [f"hit-{number}" for number in range(20)])
    assert lost == len(seqs) == 20


def test_one_hit_sent_twenty_times_lands_once(gm):
    """Pitfall: double-effect."""
    lost, seqs = wound_at_once(gm, ["hit"] * 20)
    assert lost == len(seqs) == 1


def test_a_question_survives_being_killed(serve, server, gm, tmp_path):
    question = gm.play_until_asked()
    before = [gm.get(path) for path in ("", "/offers", "/journal")]

    server.kill()
    gm.client = serve("--data", tmp_path, "--port", str(server.link.port)).client

    assert [gm.get(path) for path in ("", "/offers", "/journal")] == before
    gm.do(**gm.get("/offers")[0]["command"])
    assert question["id"] not in [open["id"] for open in gm.get()["questions"]]


def test_sockets_work_and_no_token_is_logged(server, gm):
    address = f"ws://127.0.0.1:{server.link.port}{gm.path}/events?after={gm.get()['seq']}"
    with connect(address, additional_headers=gm.headers, proxy=None) as socket:
        seq = gm.do("chat.say", text="Hello")
        assert json.loads(socket.recv())["seq"] == seq
    with pytest.raises(InvalidStatus, match="401"), connect(address, proxy=None):
        pass
    assert server.client.get(gm.reply["seat_url"]).status_code == 303
    assert server.kill().endswith("Ctrl+C stops the server.\n")
