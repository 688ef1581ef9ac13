"""The manual's example is built, installed and played."""

import re
from pkgutil import resolve_name

import pytest

from tests.helpers.server.driver import Caller
from tests.helpers.server.host import imported
from tests.manual.pages import PAGES, blocks
from tests.plugins.packages import FRENCH, edit, joust_as, serving, table_of, words_of

MANUAL = "docs/adding-a-game.md"


@pytest.fixture(scope="module")
def client(with_joust, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), with_joust) as server:
        yield server.client
    assert "tablee: " not in server.output


def test_it_installs_nothing_but_itself(with_joust):
    names = {path.name for path in with_joust.glob("[!.]*")}
    assert names == {"tablee_joust", "tablee_joust-1.0.0.dist-info"}


def test_it_is_offered_after_the_built_in_games(client):
    assert "Two knights, two dice." in words_of(client.get("/"))
    assert "Deux chevaliers, deux dés." in words_of(client.get("/", headers=FRENCH))
    assert client.get("/api/v1/games").json()[-1]["id"] == "joust"
    assert "joust.tilt" in client.get("/api/v1/openapi.json").text


def test_its_sample_is_named_in_the_readers_language(client):
    form = {"game": "joust", "sample": "true"}
    table = client.post("/", data=form, headers=FRENCH, follow_redirects=True)
    assert "Le tournoi de printemps" in words_of(table)


def test_it_is_played_in_both_languages(client):
    gm = Caller.open_campaign(client, game="joust")
    azur, sable = gm.get()["characters"]
    table = table_of(gm)

    # One point ahead: 21 throws of the 36 win, and 5 are one short.
    (tilt,) = [offer for offer in gm.get("/offers", character=azur["id"]) if offer["odds"]]
    assert tilt["odds"] == {"win": "7/12", "tie": "5/36", "lose": "5/18"}

    assert "58.3%" in words_of(client.get(table))
    assert "58,3 %" in words_of(client.get(table, headers=FRENCH))

    (entry,) = gm.get("/journal", after=gm.do(**tilt["command"]) - 1)
    ours, theirs = (roll["dice"][0]["face"] for roll in entry["rolls"])
    margin = ours + 3 - theirs - 2
    left = [one["sheet"]["vigour"] for one in gm.get()["characters"]]
    assert left == [6 + min(0, margin), 6 - max(0, margin)]
    for focus, english, french in (
        ("tab=journal", "tilts at", "joute contre"),
        ("tab=sheets", "Full vigour", "Vigueur maximale"),
        ("tab=cards", "Azur", "Azur"),
        ("tab=rules", "The lower total", "Le total le plus bas"),
        ("tab=prepare&section=bestiary", "Bestiary", "Bestiaire"),
        ("tab=campaign", "New game night", "Campagne"),
        ("drawer=add", "Skill", "Adresse"),
    ):
        assert english in words_of(client.get(f"{table}?{focus}")), focus
        assert french in words_of(client.get(f"{table}?{focus}", headers=FRENCH)), focus

    gm.do("journal.undo")
    assert gm.get()["characters"] == [azur, sable]


def test_each_name_that_the_manual_offers_can_be_imported():
    names = re.findall(r"`(app\.[\w.]+)`", PAGES[MANUAL])
    assert len(names) > 30
    assert all(map(resolve_name, names))


def test_a_second_release_opens_with_the_manuals_upgrade_and_not_without_one(tmp_path):
    site, data = tmp_path / "site", tmp_path / "data"
    upgraded, reshaped = joust_as(site, "joust"), joust_as(site, "reshaped")
    with serving(data, site) as server:
        seats = [Caller.open_campaign(server.client, game=id).reply for id in ("joust", "reshaped")]
    [upgrade] = [block for block in blocks(MANUAL, "python") if "SheetRules" in block]
    imports = "from app.rules.hooks.sheets import SheetRules\nfrom app.world.entity import Json\n"
    game = "class Joust(Game):\n"
    edit(upgraded / "game.py", game, f"{imports}{upgrade}\n{game}    sheets = JoustSheets()\n")
    edit(reshaped / "knight.py", "skill: Count", "prowess: Count")

    with serving(data, site) as server:
        gm, other = (Caller(server.client, seat) for seat in seats)
        assert [one["sheet"]["vigour"] for one in gm.get()["characters"]] == [60, 60]
        assert gm.get("/journal")[-1]["kind"] == "upgrade"
        journal = server.client.get(f"{table_of(gm.invite('Inès'))}?tab=journal", headers=FRENCH)
        assert "Les fiches ont été adaptées" in words_of(journal)
        assert imported(server.client, gm.fetch("/export").content).heroes() == gm.heroes()
        assert other.fetch("").json()["code"] == "sheets-unreadable"
