import io
import re

import pytest
from jinja2 import UndefinedError
from PIL import Image
from rcssmin import cssmin
from rjsmin import jsmin

from app.folders import STATIC
from app.i18n.language import language
from app.world.text import Text
from tests.helpers.server.driver import ROOT


@pytest.mark.parametrize("path", ["/", "/healthz", "/nowhere", "/api/v1/games"])
def test_every_reply_has_the_safety_headers(client, path):
    headers = client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["cache-control"] == "no-store"


def test_one_compressed_stylesheet_holds_every_file_once(client):
    address, _ = re.findall(r'rel="stylesheet" href="([^"]+)"', client.get("/").text)
    reply = client.get(address)
    assert reply.headers["content-encoding"] == "gzip"
    assert "immutable" in reply.headers["cache-control"]
    sheets = {path.stem: path.read_text("utf-8") for path in (STATIC / "css").glob("*.css")}
    assert all(reply.text.count(cssmin(sheet)) == 1 for sheet in sheets.values())
    assert sorted(sheets, key=lambda n: reply.text.index(cssmin(sheets[n])))[:3] == [
        "tokens", "base", "controls",
    ]  # fmt: skip


def test_a_file_under_an_old_fingerprint_is_served_but_not_kept(client):
    reply = client.get("/static/old/js/lobby.js", headers={"Accept-Encoding": "identity"})
    assert reply.content == jsmin((STATIC / "js" / "lobby.js").read_bytes())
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


def test_the_site_can_be_added_to_a_home_screen(client):
    link = re.search(r'rel="manifest" href="([^"]+)"', client.get("/").text)[1]
    for icon in client.get(link).json()["icons"]:
        picture = Image.open(io.BytesIO(client.get(icon["src"]).content))
        assert "{}x{}".format(*picture.size) == icon["sizes"]


@pytest.mark.parametrize(
    ("files", "lacking"),
    [
        (
            "*.css",
            r":has\(|color-mix|oklch|@container|@layer|subgrid|\d[sl]vh|overflow: clip|[{;] *&",
        ),
        (
            "*.js",
            r"\.at\(|findLast|toSorted|structuredClone|hasOwn\(|requestSubmit|\(\?<[=!]|:has\(",
        ),
        ("*.html", r"<dialog|popover"),
    ],
)
def test_nothing_is_used_that_ios_15_lacks(files, lacking):
    """A stylesheet may use such a thing inside `@supports`."""
    paths = [
        path
        for folder in ("static", "templates", "app/games")
        for path in (ROOT / folder).rglob(files)
    ]
    texts = {path.name: path.read_text("utf-8") for path in paths if "vendor" not in path.parts}
    guarded = re.compile(r"@supports[^{]*\{.*?\}\s*\}", re.DOTALL)
    assert [name for name, text in texts.items() if re.search(lacking, guarded.sub("", text))] == []


def test_no_script_nests_template_literals_which_the_minifier_misreads():
    scripts = (ROOT / "static" / "js").rglob("*.js")
    assert [p.name for p in scripts if re.search(r"\$\{[^}\n]*`", p.read_text("utf-8"))] == []


def test_a_template_imports_only_what_the_other_defines(client):
    """Jinja would only say so when that page is asked for."""
    environment = client.app.state.site.templates.environment(language("en"))

    def source(name):
        return environment.loader.get_source(environment, name)[0]

    paths = [*(ROOT / "templates").rglob("*.html"), *(ROOT / "app").rglob("*.html")]
    text = "".join(path.read_text("utf-8") for path in paths)
    imports = set(re.findall(r'\{% from "([^"]+)" import ([\w, ]+?)(?: with context)? %\}', text))
    wanted = {(file, name.split()[0]) for file, names in imports for name in names.split(",")}
    assert len(wanted) > 50
    assert [(f, n) for f, n in wanted if not re.search(rf"(macro|set) {n}\b", source(f))] == []
