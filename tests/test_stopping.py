"""A server is stopped while a worker is at its job."""

import signal
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from filelock import FileLock

from tests.helpers.server.driver import HOST_KEY, eventually
from tests.helpers.server.host import sign_in_host


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_backup_ends_with_its_server_which_says_so(serve, tmp_path, stop):
    server = serve("--data", tmp_path, "--port", "0", TABLEE_HOST_KEY=HOST_KEY)
    sign_in_host(server.client)
    with ThreadPoolExecutor() as threads, FileLock(tmp_path / "backups" / ".lock"):
        asked = threads.submit(server.client.post, "/host/backups")
        [worker] = eventually(psutil.Process(server.process.pid).children)

        server.process.send_signal(stop)

        server.process.wait(30)
        eventually(lambda: has_ended(worker))
    assert "Traceback" not in server.kill()
    if stop != signal.SIGKILL:
        assert asked.result().status_code == 503 and "stopping" in asked.result().text
