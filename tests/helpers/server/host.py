"""The host, and what they do from outside any table."""

import re
from types import SimpleNamespace
from unittest.mock import patch

from typer.testing import CliRunner

from app.cli.main import cli
from tests.helpers.server.driver import HOST_KEY, Caller, bearer


def sign_in_host(client):
    client.get(f"/host?key={HOST_KEY}")


def tablee(*words):
    return CliRunner().invoke(cli, list(map(str, words)))


def error_line(result):
    assert (result.exit_code, result.stdout) == (1, ""), result.exception
    [line] = result.stderr.splitlines()
    return line


def send_archive(client, archive, headers=None):
    headers = bearer(HOST_KEY) if headers is None else headers
    return client.post(
        "/api/v1/campaigns/import", files={"file": ("a.zip", archive)}, headers=headers
    )


def imported(client, archive):
    reply = send_archive(client, archive)
    assert reply.status_code == 200, reply.text
    return Caller(client, reply.json())


def entered(client, reply):
    """The seat that a form's reply has just signed the browser in to."""
    campaign, seat = re.search(r"/t/(\w+)/(\w+)", reply.headers["location"]).groups()
    token = client.cookies[f"tablee_seat_{campaign}_{seat}"]
    return Caller(client, {"campaign": campaign, "seat": seat, "token": token})


def claim_seat(gm, seat):
    """As a player does from a new device."""
    invite, campaign = gm.get("/invite")["invite"], gm.reply["campaign"]
    gm.client.post(f"/join/{invite}/again", data={"seat": seat})
    gm.do("seat.approve", claim=gm.get()["claims"][-1]["id"])
    return entered(gm.client, gm.client.get(f"/wait/{campaign}"))


def everything(seat):
    """What two copies of a campaign must agree on."""
    return {**seat.get(), "id": ""}, seat.get("/journal"), seat.get("/offers")


def work_in_process(job, file=None, *_bounds):
    """In the place of `run_in_process`, for a test that would start dozens of workers."""
    if file:
        file.seek(0)
    with patch("sys.stdin", SimpleNamespace(buffer=file)):
        return job()
