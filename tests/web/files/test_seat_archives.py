"""Moving a campaign without losing what its players keep from the GM."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

from app.store.rows import campaigns
from app.world import limits
from tests.helpers.data.pictures import plain
from tests.helpers.server.driver import Caller
from tests.helpers.server.host import (
    claim_seat,
    imported,
    send_archive,
    sign_in_host,
    work_in_process,
)
from tests.web.files.test_archives import members, zipped

pytestmark = pytest.mark.usefixtures("no_workers")


@pytest.fixture(autouse=True)
def _files_are_read_in_process(monkeypatch):
    monkeypatch.setattr("app.formats.worker.run_in_process", work_in_process)


@pytest.fixture
def malo(gm, player):
    """He and Inès have whispered, and she has notes. Noé has no secret."""
    malo = gm.invite("Malo")
    gm.invite("Noé").do("chat.say", text="Only for the GM", to="gm")
    player.do("note.create", title="SECRET plan", text="Été", picture=player.upload(plain()))
    player.do("note.create", title="SECRET draft")
    player.do("note.delete", note=player.get()["notes"][-1]["id"])
    player.do("note.create", title="Our map")
    player.do("note.show", note=player.get()["notes"][-1]["id"], everyone=True)
    player.do("chat.say", text="SECRET question", to=malo.seat)
    malo.do("chat.say", text="SECRET answer", to=player.seat)
    player.do("chat.say", text="A word to the GM", to="gm")
    return malo


def moved(gm):
    return imported(gm.client, gm.fetch("/export").content)


def own(seat):
    return seat.fetch("/seat/archive").raise_for_status().content


def bring(seat, archive):
    reply = seat.send("/seat/archive", archive).json()
    return reply.get("code") or (reply["notes"], reply["whispers"])


def journal(seat):
    return "\n".join(entry["text"] for entry in seat.get("/journal"))


def titles(seat):
    return sorted(note["title"] for note in seat.get()["notes"])


def edited(archive, **fields):
    files = members(archive)
    return zipped(files | {"seat.json": json.dumps(json.loads(files["seat.json"]) | fields)})


def page_of(seat, query=""):
    path = seat.client.get(f"/seat/{seat.reply['token']}").headers["location"]
    return unescape(seat.client.get(path + query).raise_for_status().text)


def test_a_player_brings_their_notes_and_whispers_to_the_new_table(gm, player, malo):
    there = moved(gm)
    ines, friend = claim_seat(there, player.seat), claim_seat(there, malo.seat)
    assert titles(ines) == ["Our map"] and "SECRET" not in journal(ines)

    assert bring(ines, own(player)) == (2, 2)

    plan = next(note for note in ines.get()["notes"] if note["title"] == "SECRET plan")
    assert (titles(ines), plan["text"]) == (["Our map", "SECRET plan"], "Été")
    assert ines.fetch(f"/pictures/{plan['picture']}").content.startswith(b"RIFF")
    assert [each["name"] for each in ines.get()["bin"]] == ["SECRET draft"]
    for words in ("Inès: SECRET question\nwhispered to Malo", "Malo: SECRET answer", "A word to"):
        assert journal(ines).count(words) == 1
    assert "SECRET answer" in page_of(ines)
    for other in (there, friend):
        assert "SECRET" not in f"{other.get()}{journal(other)}{page_of(other)}"
        assert other.fetch(f"/pictures/{plan['picture']}").status_code == 404
    assert b"SECRET" not in b"".join(members(there.fetch("/export").content).values())

    assert bring(friend, own(malo)) == (0, 2)
    assert [journal(each).count("SECRET answer") for each in (ines, friend)] == [1, 1]


def test_an_archive_holds_only_what_its_seat_may_read(gm, player, malo):
    gm.do("note.create", title="HIDDEN by the GM")
    malo.do("note.create", title="HIDDEN by Malo")
    malo.do("chat.say", text="HIDDEN from Inès", to="gm")
    gm.do("journal.undo", seq=player.do("chat.say", text="HIDDEN, taken back", to="gm"))
    assert b"HIDDEN" not in b"".join(members(own(player)).values())
    assert b"SECRET" not in b"".join(members(own(gm)).values())


def test_nothing_is_doubled_however_often_it_moves_or_comes_back(gm, player, malo):
    first = own(player)
    assert bring(player, first) == (0, 0)
    ines = claim_seat(there := moved(gm), player.seat)
    with ThreadPoolExecutor(2) as threads:
        assert sorted(threads.map(bring, [ines] * 2, [first] * 2)) == [(0, 0), (2, 2)]
    ines.do("note.edit", note=ines.get()["notes"][-1]["id"], field="text", value="Newer")
    before = ines.get()
    assert (bring(ines, first), bring(ines, own(ines)), ines.get()) == ((0, 0), (0, 0), before)

    again = claim_seat(moved(there), player.seat)
    assert (bring(again, own(ines)), bring(again, first)) == ((2, 2), (0, 0))
    assert again.get()["notes"][-1]["text"] == "Newer"
    assert journal(again).count("SECRET answer") == 1
    assert journal(again).count("copied from your file") == 2


def test_a_note_deleted_since_comes_out_of_the_bin(player, malo):
    archive, before = own(player), player.get()
    player.do("note.delete", note=before["notes"][0]["id"])
    assert bring(player, archive) == (1, 0)
    assert (player.get()["notes"], player.get()["bin"]) == (before["notes"], before["bin"])


def test_someone_who_sat_down_again_gets_the_whispers_to_the_gm_too(gm, player, malo):
    assert bring(moved(gm).invite("ines"), own(player)) == (3, 3)


def test_a_forged_archive_speaks_to_its_bringer_alone_and_is_marked(gm, player, malo):
    gm.do("note.create", title="The GM's own")
    notes = gm.get()["notes"]
    forged = edited(
        own(malo),
        notes=[{"id": notes[-1]["id"], "title": "FORGED"}],
        whispers=[{"id": "1", "day": "2030-01-01", "text": "GM: FORGED <script>[[1d6]]"}],
    )
    assert bring(malo, forged) == (1, 1)
    assert "FORGED <script>[[1d6]]\ncopied from your file" in journal(malo)
    assert (
        "FORGED <script>"
        not in malo.client.get(f"/seat/{malo.reply['token']}", follow_redirects=True).text
    )
    assert gm.get()["notes"] == notes and "FORGED" not in journal(gm) + journal(player)
    assert gm.post({"type": "journal.undo", "seq": gm.get()["seq"]}).is_client_error


def test_a_wrong_file_is_refused_with_its_cause(client, gm, player, malo):
    archive, before = own(player), gm.get()
    files, note = members(archive), {"id": "a", "title": "A"}
    picture = next(name for name in files if name.startswith("pictures/"))
    wrong = [
        ("not-a-seats", b""),
        ("not-a-seats", zipped({"notes.txt": b"?"})),
        ("of-a-campaign", gm.fetch("/export").content),
        ("other-campaign", own(Caller.open_campaign(client).invite("Inès"))),
        ("other-seat", own(malo)),
        ("newer", zipped(files | {"manifest.json": '{"format": "tablee-seat", "version": 3}'})),
        ("outside", zipped(files | {"../x": b"?"})),
        ("damaged", archive[:-30]),
        ("damaged", zipped(files | {picture: b"<svg>"})),
        ("damaged", edited(archive, notes=[note, note])),
        ("damaged", edited(archive, notes=[note | {"everyone": True}])),
        ("damaged", edited(archive, name="\0")),
    ]
    assert [bring(player, file) for _, file in wrong] == [f"archive.{code}" for code, _ in wrong]
    assert send_archive(client, archive).json()["code"] == "archive.of-a-seat"
    assert gm.get() == before


def test_limits_hold(client, database, gm, player, malo, monkeypatch):
    archive, there = own(player), moved(gm)
    ines = claim_seat(there, player.seat)
    before = ines.get()
    for limit, most, code in (
        ("NOTES", 1, "archive.too-many-notes"),
        ("WHISPER_MEGABYTES", 0, "archive.too-many-whispers"),
        ("SEAT_ARCHIVE_MEGABYTES", 0, "file.too-big"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(limits, limit, most)
            assert (bring(ines, archive), ines.get()) == (code, before)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "SEAT_ARCHIVE_MEGABYTES", 1)
        padded = zipped(members(archive) | {"padding": bytes(2**20)})
        assert bring(ines, padded) == "archive.too-big"
    assert bring(there.invite("Inès", role="spectator"), archive) == "archive.spectator"
    with database.writing() as writer:
        campaigns.edit(writer, there.reply["id"], megabytes=0)
    client.portal.call(client.app.state.site.rooms.catch_up)
    assert (bring(ines, archive), titles(ines)) == ("storage-full", ["Our map"])


def test_a_full_bin_loses_nothing_to_an_archive(gm, player, malo, monkeypatch):
    ines = claim_seat(moved(gm), player.seat)
    monkeypatch.setattr(limits, "BIN_ITEMS", 1)
    ines.do("note.delete", note=ines.get()["notes"][0]["id"])
    notes = [{"id": "old", "title": "Old", "binned": True}]
    assert bring(ines, edited(own(ines), notes=notes)) == (0, 0)
    assert [each["name"] for each in ines.get()["bin"]] == ["Our map"]


def test_many_whispers_come_back_in_order_without_burying_the_others_journal(gm, player):
    whispers = [{"id": f"{n}", "day": "2030-01-01", "text": f"Word {n}."} for n in range(2000)]
    gm.do("chat.say", text="The last thing said")
    assert bring(player, edited(own(player), whispers=whispers)) == (0, 2000)
    assert json.loads(members(own(player))["seat.json"])["whispers"] == whispers
    assert "The last thing said" in page_of(gm)


def test_the_import_says_whose_notes_and_whispers_are_missing(client, gm, player, malo):
    export = gm.fetch("/export").content
    there = imported(client, export)
    [warning] = there.reply["warnings"]
    assert "the private notes and whispers of Inès and Malo." in warning

    sign_in_host(client)
    landing = client.post("/import", files={"file": export}, follow_redirects=True)
    assert "the private notes and whispers of Inès, Malo." in landing.text

    ines = claim_seat(there, player.seat)
    assert "moved without your private notes" in page_of(ines, "?tab=notes")
    bring(ines, own(player))
    assert "moved without your private notes" not in page_of(ines, "?tab=notes")
    whole = client.get(f"/host/campaigns/{there.reply['id']}/export").content
    assert "whispers of Malo." in imported(client, whole).reply["warnings"][0]


def test_an_export_of_version_1_says_so_by_its_blank_entries(client, gm, malo):
    files = members(gm.fetch("/export").content)
    manifest, state = json.loads(files["manifest.json"]), json.loads(files["campaign.json"])
    for seat in state["seats"]:
        del seat["archive_missing"], seat["renewals"]
    old = {"manifest.json": manifest | {"version": 1}, "campaign.json": state}
    there = imported(client, zipped(files | {name: json.dumps(old[name]) for name in old}))
    assert "whispers of Inès and Malo." in there.reply["warnings"][0]


@pytest.mark.parametrize("is_host", [True, False])
def test_the_main_button_gives_a_gm_who_hosts_the_whole_archive(client, gm, player, malo, is_host):
    if is_host:
        sign_in_host(client)
    page = page_of(gm, "?drawer=keeping")
    link = re.search(r'<a class="btn primary" href="([^"]+)" download', page)[1]
    there = imported(client, client.get(link).content)
    assert ("SECRET plan" in titles(claim_seat(there, player.seat))) is is_host
    assert bool(there.reply["warnings"]) is not is_host


def test_players_are_told_that_the_host_can_read_their_notes(player):
    assert "whoever hosts it can read them" in page_of(player, "?tab=notes")
