import socket
import stat
import subprocess
import sys
import zipfile

import pytest
from typer.testing import CliRunner

from app.cli import serve as serve_command
from app.cli.main import cli
from app.settings import Settings
from tests.helpers.server.driver import HOST_KEY, ROOT, Caller
from tests.helpers.server.host import error_line


@pytest.fixture
def invoke(tmp_path, monkeypatch):
    """Runs `tablee serve` up to the point where it would take requests."""
    monkeypatch.setattr(serve_command.uvicorn.Server, "run", lambda *_: None)
    monkeypatch.setenv("TABLEE_DATA", str(tmp_path))
    monkeypatch.setenv("TABLEE_PORT", "0")
    return lambda *options: CliRunner().invoke(cli, ["serve", *map(str, options)])


def test_the_printed_link_signs_the_host_in(serve, tmp_path):
    running = serve("--data", tmp_path / "new" / "folder", "--port", "0")
    assert "New campaign" in running.client.get(running.link, follow_redirects=True).text


def test_the_host_key_is_made_once_and_kept_private(invoke, tmp_path):
    printed = [invoke().stdout for _ in range(2)]
    file = tmp_path / "host-key"
    assert all(f"/host?key={file.read_text()}" in output for output in printed)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_flag_outranks_its_variable(invoke, monkeypatch):
    monkeypatch.setenv("TABLEE_HOST_KEY", "clé & co")
    monkeypatch.setenv("TABLEE_PUBLIC_URL", "https://a.test/jdr/")
    assert "https://a.test/jdr/host?key=cl%C3%A9+%26+co\n" in invoke().stdout
    assert "https://b.test/host?" in invoke("--public-url", "https://b.test").stdout


@pytest.mark.parametrize(
    ("options", "mode"), [([], "FULL"), (["--synchronous", "normal"], "NORMAL")]
)
def test_commits_wait_for_the_disk_unless_the_host_says_not_to(invoke, monkeypatch, options, mode):
    started = []
    monkeypatch.setattr(serve_command, "run", started.append)
    invoke(*options)
    assert [settings.synchronous for settings in started] == [mode]


def test_the_database_can_be_elsewhere(invoke, tmp_path):
    assert invoke("--database", f"sqlite:///{tmp_path}/other.db").exit_code == 0
    assert (tmp_path / "other.db").exists() and not (tmp_path / "tablee.sqlite").exists()


@pytest.mark.parametrize(
    ("desktop", "options", "opens"), [(True, [], 1), (True, ["--no-open"], 0), (False, [], 0)]
)
def test_the_browser_opens_on_a_desktop_only(invoke, monkeypatch, desktop, options, opens):
    opened = []
    monkeypatch.setattr(serve_command, "_is_desktop", lambda: desktop)
    monkeypatch.setattr(serve_command, "_open_browser", opened.append)
    printed = invoke(*options).stdout
    assert [link in printed for link in opened] == [True] * opens


def test_a_busy_port(invoke):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in error_line(invoke("--port", port))


def test_a_second_server_on_the_same_folder(invoke, serve, tmp_path):
    first = serve("--data", tmp_path, "--port", "0")
    assert "in use by another Tablée" in error_line(invoke())
    first.kill()
    assert invoke().exit_code == 0


def test_a_data_folder_that_cannot_be_written(invoke, tmp_path):
    (tmp_path / "file").touch()
    line = error_line(invoke("--data", tmp_path / "file" / "data"))
    assert "cannot write to the data folder" in line


def test_a_file_that_is_no_database(invoke, tmp_path):
    (tmp_path / "tablee.sqlite").write_text("A shopping list. " * 100)
    assert "not a database" in error_line(invoke())


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--port", "http"),
        ("--port", "70000"),
        ("--public-url", "example.org"),
        ("--public-url", "https://example.org/?a=b"),
        ("--public-url", "https://example.org:99999"),
        ("--public-url", "https://example.org/../"),
        ("--database", "nonsense"),
        ("--database", "sqlite://"),
        ("--database", "mysql://me:hunter2@localhost/tablee"),
        ("--synchronous", "off"),
        ("--rate-limit", "-1"),
    ],
)
def test_a_bad_option_is_named(invoke, flag, value):
    line = error_line(invoke(flag, value))
    assert line.startswith(f"tablee: {flag}: ") and "hunter2" not in line


def test_a_bad_variable_is_named(invoke, monkeypatch):
    monkeypatch.setenv("TABLEE_PORT", "http")
    assert error_line(invoke()).startswith("tablee: TABLEE_PORT: ")


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert [
        name for name in Settings.model_fields if f"`TABLEE_{name.upper()}`" not in manual
    ] == []


def test_the_wheel_runs_from_another_folder(serve, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    installed, elsewhere = tmp_path / "site-packages", tmp_path / "elsewhere"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    # Marked, to tell the wheel's copy from the checkout's.
    base = installed / "app" / "templates" / "base.html"
    base.write_text(base.read_text("utf-8") + "From the wheel", "utf-8")
    elsewhere.mkdir()

    variables = {"PYTHONPATH": str(installed), "TABLEE_HOST_KEY": HOST_KEY}
    running = serve("--data", "data", "--port", "0", cwd=elsewhere, **variables)

    invite = running.client.get(Caller.open_campaign(running.client).reply["invite_url"])
    assert "The Ford" in invite.text and "From the wheel" in invite.text
    assert (elsewhere / "data" / "tablee.sqlite").exists()
    assert running.client.get("/api/v1/games/libre/starters").json()
