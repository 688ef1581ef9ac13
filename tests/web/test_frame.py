import re

import pytest
from jinja2 import UndefinedError

from app.folders import STATIC
from app.web.language import language
from app.world.text import Text


@pytest.mark.parametrize("path", ["/", "/healthz", "/nowhere", "/api/v1/games"])
def test_every_reply_has_the_safety_headers(client, path):
    headers = client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "same-origin"
    assert headers["cache-control"] == "no-store"


def test_one_compressed_stylesheet_holds_every_file_once(client):
    address, _ = re.findall(r'rel="stylesheet" href="([^"]+)"', client.get("/").text)
    reply = client.get(address)
    assert reply.headers["content-encoding"] == "gzip"
    assert "immutable" in reply.headers["cache-control"]
    sheets = {path.stem: path.read_text("utf-8") for path in (STATIC / "css").glob("*.css")}
    assert all(reply.text.count(sheet) == 1 for sheet in sheets.values())
    assert sorted(sheets, key=lambda n: reply.text.index(sheets[n]))[:3] == [
        "tokens", "base", "controls",
    ]  # fmt: skip


def test_a_file_under_an_old_fingerprint_is_served_but_not_kept(client):
    reply = client.get("/static/old/js/lobby.js", headers={"Accept-Encoding": "identity"})
    assert reply.content == (STATIC / "js" / "lobby.js").read_bytes()
    assert reply.headers["cache-control"] == "no-cache"
    assert reply.headers["content-type"].startswith("text/javascript")


def test_nothing_outside_the_static_folder_is_served(client):
    assert client.get("/static/old/%2e%2e/pyproject.toml").status_code == 404


def test_a_fragment_renders_without_a_request(client):
    environment = client.app.state.site.templates.environment(language("fr"))
    fragment = environment.from_string("{{ lang }} {{ text|say }} {{ 0.5|percent }}")
    rendered = fragment.render(text=Text("lobby.plays", names="<b>"))
    assert rendered.split() == ["fr", "joue", "&lt;b&gt;", "50", "%"]
    with pytest.raises(UndefinedError):
        environment.from_string("{{ forgotten }}").render()
