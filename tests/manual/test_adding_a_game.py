"""The manual's small game is added to a copy of the checkout, as a reader would add it."""

import re
import shutil
from urllib.parse import urlsplit

from tests.manual.pages import PAGES, blocks
from tests.serving import HOST_KEY, ROOT, Caller

PAGE = "docs/adding-a-game.md"
FILE = re.compile(r"^`(\S+/joust\S+)`[^\n]*\n\n```\w+\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def add_joust(checkout):
    for folder in ("app", "migrations", "static", "templates"):
        shutil.copytree(ROOT / folder, checkout / folder)
    files = dict(FILE.findall(PAGES[PAGE])) | {"app/games/joust/__init__.py": ""}
    for name, text in files.items():
        (checkout / name).parent.mkdir(exist_ok=True)
        (checkout / name).write_text(text, "utf-8")
    shelf, line = checkout / "app/games/__init__.py", blocks(PAGE, "python")[-1]
    shelf.write_text(shelf.read_text("utf-8").replace('"libre":', f'{line}"libre":'), "utf-8")


def test_joust_is_played(serve, tmp_path):
    add_joust(tmp_path)
    server = serve("--data", "data", "--port", "0", cwd=tmp_path, TABLEE_HOST_KEY=HOST_KEY)
    assert "Two knights, two dice." in server.client.get(server.link, follow_redirects=True).text
    gm = Caller.open_campaign(server.client, game="joust")
    azur, sable = gm.get()["characters"]

    # One point ahead: 21 throws of the 36 win, and 5 are one short.
    (tilt,) = [offer for offer in gm.get("/offers", character=azur["id"]) if offer["odds"]]
    assert tilt["odds"] == {"win": "7/12", "tie": "5/36", "lose": "5/18"}
    table = server.client.get(urlsplit(gm.reply["seat_url"]).path).headers["location"]
    assert "58.3%" in server.client.get(table).text

    (entry,) = gm.get("/journal", after=gm.do(**tilt["command"]) - 1)
    ours, theirs = (roll["dice"][0]["face"] for roll in entry["rolls"])
    margin = ours + 3 - theirs - 2
    left = [one["sheet"]["vigour"] for one in gm.get()["characters"]]
    assert left == [6 + min(0, margin), 6 - max(0, margin)]
    for focus, words in (
        ("tab=journal", "tilts at"),
        ("tab=sheets", "Full vigour"),
        ("tab=cards", "Azur"),
        ("tab=rules", "The lower total"),
        ("tab=prepare&section=bestiary", "Bestiary"),
        ("tab=campaign", "New game night"),
        ("drawer=add", "Skill"),
    ):
        assert words in server.client.get(f"{table}?{focus}").text, focus

    gm.do("journal.undo")
    assert gm.get()["characters"] == [azur, sable]
