"""Nothing acknowledged is lost, whether the server is killed or its disk fills."""

import errno
import random
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
from starlette.datastructures import UploadFile

from tests.helpers.data.pictures import plain
from tests.helpers.server.crashes import check_database, create_scene, create_scenes_until_killed
from tests.helpers.server.driver import HOST_KEY, Caller

KILLS, WRITERS = 8, 4


def start(serve, settings):
    options = "--data", settings.data, "--port", "0", "--rate-limit", "0"
    return serve(*options, forked=True, TABLEE_HOST_KEY=HOST_KEY)


def test_killed_at_random_under_concurrent_commands(serve, settings, database):
    server, moments = start(serve, settings), random.Random(8)
    tables = [Caller.open_campaign(server.client, sample=False) for _ in range(WRITERS // 2)]
    acknowledged = {gm.path: {} for gm in tables}
    for life in range(KILLS):
        with ThreadPoolExecutor(WRITERS) as threads:
            writers = [
                (gm, threads.submit(create_scenes_until_killed, gm, f"{life}-{number}"))
                for number, gm in enumerate(tables * 2)
            ]
            time.sleep(moments.uniform(0.05, 0.3))
            server.kill()
        server = start(serve, settings)
        for gm, writer in writers:
            answered, unanswered = writer.result()
            gm.client, known = server.client, acknowledged[gm.path]
            check_database(database, gm.reply["id"], known | answered)
            known |= answered | {unanswered: create_scene(gm, unanswered).json()["seq"]}
    for gm in tables:
        check_database(database, gm.reply["id"], acknowledged[gm.path])
        assert gm.get()["seq"] == len(acknowledged[gm.path]) + 1


def test_a_full_disk_refuses_clearly_and_play_goes_on_once_there_is_room(serve, settings, database):
    server = start(serve, settings)
    gm, process = (
        Caller.open_campaign(server.client, sample=False),
        psutil.Process(server.process.pid),
    )
    gm.do("scene.create", name="First")
    largest = max(file.stat().st_size for file in settings.data.iterdir())
    process.rlimit(psutil.RLIMIT_FSIZE, (largest + 100_000, psutil.RLIM_INFINITY))

    replies = {f"Scene {number}": create_scene(gm, f"Scene {number}") for number in range(40)}

    stored = {name: reply.json()["seq"] for name, reply in replies.items() if reply.is_success}
    refused = [reply for reply in replies.values() if not reply.is_success]
    assert {(reply.status_code, reply.json()["code"]) for reply in refused} == {(507, "disk-full")}
    assert len(gm.get()["scenes"]) == len(stored) + 2
    assert gm.fetch("/export").status_code == 200

    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
    stored = {name: create_scene(gm, name).json()["seq"] for name in replies}
    check_database(database, gm.reply["id"], stored)


def test_an_upload_to_a_full_disk(gm, monkeypatch):
    async def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(UploadFile, "write", no_room)
    reply = gm.send("/pictures", plain())
    assert (reply.status_code, reply.json()["code"]) == (507, "disk-full")
