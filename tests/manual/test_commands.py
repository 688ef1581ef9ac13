"""The manual's commands are run as written, but for the paths and addresses in them."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from app.cli.main import cli
from tests.helpers.data.pictures import universal_vtt
from tests.helpers.server.driver import HOST_KEY, Caller, eventually
from tests.manual.pages import PAGES, blocks
from tests.programs.search import CURL, path_with
from tests.programs.selection import needs

DIRECT = {"no_proxy": "127.0.0.1", "PYTHONUTF8": "1"}


def run(script, cwd, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-euc", script],
        cwd=cwd,
        env=os.environ | DIRECT | {"PATH": path} | variables,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def gm(serve, tmp_path):
    server = serve(
        "--data", tmp_path / "data", "--port", "0", forked=True, TABLEE_HOST_KEY=HOST_KEY
    )
    return Caller.open_campaign(server.client)


def test_every_flag_that_is_quoted_exists():
    commands = get_command(cli).commands
    quoted = [
        (name or "serve", flag)
        for text in PAGES.values()
        for name, rest in re.findall(r"(?:scripts/run|\btablee (\w+))( [^`#\n]*)", text)
        for flag in shlex.split(rest)
        if re.fullmatch(r"--[a-z-]+", flag)
    ]
    unknown = [
        (name, flag)
        for name, flag in quoted
        if not any(flag in (*each.opts, *each.secondary_opts) for each in commands[name].params)
    ]
    assert quoted and unknown == []


def test_dice(tmp_path):
    (script,) = blocks("docs/dice.md", "sh")
    printed = run(script, tmp_path).splitlines()
    assert printed[-2:] == re.findall(r"\{.*?\}", script)
    assert 3 <= int(printed[0].rpartition("= ")[2]) <= 18


@needs(CURL)
def test_curl(gm, tmp_path):
    (tmp_path / "cellar.dd2vtt").write_bytes(universal_vtt())
    script = "".join(blocks("docs/api.md", "sh") + blocks("docs/pictures.md", "sh"))
    printed = run(
        script.replace("curl ", "curl --fail --write-out '\\n' "),
        tmp_path,
        api=str(gm.client.base_url.join("api/v1")),
        id=gm.reply["id"],
        token=gm.reply["token"],
        TABLEE_HOST_KEY=HOST_KEY,
        PATH=path_with(CURL),
    )
    created, offers, rolled, imported = map(json.loads, printed.splitlines())
    assert Caller(gm.client, created).get()["game"] == "ruines"
    assert any(offer["odds"] for offer in offers)
    assert f"# {json.dumps(rolled)}" in script
    assert imported["scene"] in [scene["id"] for scene in gm.get()["scenes"]]


def test_a_backup_then_the_move_to_postgresql(serve, postgres, tmp_path):
    data, url = str(tmp_path / "data"), postgres.new_database()
    server = serve("--data", data, "--port", "0", forked=True, TABLEE_HOST_KEY=HOST_KEY)
    gm = Caller.open_campaign(server.client)
    before = gm.get()
    server.kill()
    script = "".join(blocks("docs/backups.md", "sh") + blocks("docs/several-servers.md", "sh")[1:2])
    script = script.replace("/var/lib/tablee", '"$TABLEE_DATA"')
    run(
        script.replace("postgresql://tablee@db/tablee", '"$url"'),
        tmp_path,
        TABLEE_DATA=data,
        url=url,
    )
    moved = serve("--data", data, "--port", "0", "--database", url, forked=True)
    assert Caller(moved.client, gm.reply).get() == before


def test_the_bot_takes_a_hero_and_sees_an_assault_through(gm):
    (source,) = blocks("docs/api.md", "python")
    command, before = [sys.executable, "-c", source, gm.reply["invite_url"]], gm.get()["seq"]

    def assaults():
        entries = gm.get("/journal", after=before)
        return [entry for entry in entries if "ruines.assault" in entry["rules"]]

    def mine():
        state = gm.get()
        seats = [seat["id"] for seat in state["seats"] if seat["name"] == "Bot"]
        return state, seats[0], next(one for one in state["characters"] if one["player"] in seats)

    def is_asked():
        state, _, hero = mine()
        return any(question["character"] == hero["id"] for question in state["questions"])

    with subprocess.Popen(command, env=os.environ | DIRECT, stdout=subprocess.PIPE) as bot:
        try:
            first, *_ = eventually(assaults)
            eventually(lambda: not is_asked())
            assert first["actor"] == mine()[1]
            assert f"Bot plays {mine()[2]['name']}" in bot.stdout.readline().decode()
        finally:
            bot.kill()
