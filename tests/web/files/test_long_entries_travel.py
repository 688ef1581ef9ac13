"""A big import survives an archive, and is undone from the text that the database has of it."""

from tests.bench.spreadsheets import bestiary
from tests.helpers.server.driver import HOST_KEY, Caller, bearer


def test_a_big_import_is_undone_on_the_server_that_its_archive_went_to(client, gm):
    before = gm.get()
    seq = gm.send("/imports", bestiary(600), kind="bestiary").json()["seq"]
    files = {"file": ("campaign.zip", gm.fetch("/export").content)}
    reply = client.post("/api/v1/campaigns/import", files=files, headers=bearer(HOST_KEY))
    there = Caller(client, reply.raise_for_status().json())
    assert there.get()["shelved"] == gm.get()["shelved"]
    assert "600" in there.get("/journal")[-1]["text"]

    there.do("journal.undo", seq=seq)

    after = there.get()
    assert (after["shelved"], after["cards"]) == (before["shelved"], before["cards"])
