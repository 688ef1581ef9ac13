from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image
from sqlalchemy import select
from starlette.websockets import WebSocketDisconnect

from app.store.rows import pictures
from app.store.rows.schema import BLOBS, CAMPAIGNS
from tests.helpers.data.pictures import plain, saved
from tests.helpers.server.driver import Caller
from tests.helpers.server.host import entered, everything, send_archive, sign_in_host


@pytest.fixture
def host(client):
    sign_in_host(client)
    return client


def maintain(client, later):
    client.portal.call(client.app.state.site.admin.maintain, datetime.now(UTC) + later)


def backups(client):
    return [each.file.stem for each in client.app.state.site.admin.backup_folder.newest_first()]


def as_guest(client):
    return client.post("/api/v1/campaigns", json={"name": "Mine", "game": "libre"})


@pytest.mark.usefixtures("no_workers")
def test_a_character_deleted_three_backups_ago_comes_back_with_its_portrait(host, gm):
    """Pitfall: one-backup."""
    art, hero = gm.upload(plain()), gm.heroes()[0]
    gm.do("character.edit", character=hero["id"], field="portrait", value=art)
    face = gm.fetch(f"/pictures/{art}").content
    maintain(host, timedelta())
    gm.do("character.delete", character=hero["id"])
    gm.do("bin.delete", scrap=gm.get()["bin"][0]["id"])
    host.get(gm.reply["seat_url"])
    host.delete(f"/t/{gm.reply['id']}/{gm.seat}/unused-pictures")
    assert gm.fetch(f"/pictures/{art}").status_code == 404
    for hours in (2, 4, 6):
        gm.do("chat.say", text="Nobody notices")
        maintain(host, timedelta(hours=hours))
    today, [*_, oldest] = everything(gm), backups(host)
    assert len(backups(host)) == 4 and "The Ford" in host.get(f"/host/backups/{oldest}").text

    copy = entered(host, host.post(f"/host/backups/{oldest}/{gm.reply['id']}"))

    assert everything(gm) == today and copy.get()["name"].startswith("The Ford (")
    gm.post({"token": copy.reply["token"], "heroes": [hero["id"]]}, "/copies").raise_for_status()
    assert (gm.heroes()[-1]["name"], gm.heroes()[-1]["portrait"]) == (hero["name"], art)
    assert gm.fetch(f"/pictures/{art}").content == face


@pytest.mark.usefixtures("no_workers")
def test_a_backup_is_made_once_an_hour_and_only_after_play(host):
    def after(minutes):
        maintain(host, timedelta(minutes=minutes))
        return len(backups(host))

    assert after(0) == 0
    gm = Caller.open_campaign(host)
    assert [after(1), after(200)] == [1, 1]
    gm.do("chat.say", text="Hello")
    assert [after(30), after(62)] == [1, 2]


def test_a_damaged_backup_says_so(host, gm, settings):
    host.post("/host/backups")
    [file] = (settings.data / "backups").glob("*.zip")
    file.write_bytes(file.read_bytes()[:-100])
    for reply in host.get(f"/host/backups/{file.stem}"), host.post(f"/host/backups/{file.stem}/x"):
        assert reply.status_code == 422 and "This backup cannot be read" in reply.text
    assert host.get("/host/campaigns").text.count("host-row") == 1


def test_a_lost_gm_link(host, gm):
    page = host.post(f"/host/campaigns/{gm.reply['id']}/link").text
    link = page.partition('readonly value="')[2].partition('"')[0]
    assert link != gm.reply["seat_url"] and entered(host, host.get(link)).seat == gm.seat


def test_a_campaign_in_the_bin_is_closed_until_it_is_restored(host, gm, player):
    before, path = everything(player), f"/host/campaigns/{gm.reply['id']}"
    assert host.post(f"{path}/erase").status_code == 404
    with player.events(after=gm.get()["seq"]) as socket:
        host.post(f"{path}/bin")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()
    assert player.fetch("").json()["code"] == "campaign-deleted"
    assert "has been deleted" in host.get(gm.reply["invite_url"]).text
    maintain(host, timedelta(days=29))
    host.post(f"{path}/restore")
    assert everything(player) == before


@pytest.mark.usefixtures("no_workers")
def test_after_thirty_days_the_bin_lets_go_of_all_that_no_other_campaign_has(host, database, gm):
    other = Caller.open_campaign(host)
    shared, _ = other.upload(plain()), [gm.upload(plain(c)) for c in ("teal", "red")]
    with database.writing() as writer:
        pictures.add_part(writer, "art-cut-short", "whole", b"?")
    host.post(f"/host/campaigns/{gm.reply['id']}/bin")
    for _ in range(2):
        maintain(host, timedelta(days=31))
    with database.reading() as reader:
        assert reader.scalars(select(CAMPAIGNS.c.id)).all() == [other.reply["id"]]
        assert reader.scalars(select(BLOBS.c.picture)).all() == [shared]


@pytest.mark.usefixtures("no_workers")
def test_guests_create_campaigns_only_while_the_host_lets_them_and_has_room(host, gm):
    archive = gm.fetch("/export").content
    assert as_guest(host).status_code == send_archive(host, archive, {}).status_code == 401
    host.post("/host/policy", data={"open": "true", "campaigns": "2", "megabytes": "1"})
    assert as_guest(host).status_code == send_archive(host, archive, {}).status_code == 200
    assert as_guest(host).json()["code"] == "server-full"
    assert Caller.open_campaign(host).get()["name"] == "The Ford"
    host.cookies.clear()
    assert "no room for another" in host.post("/", data={"name": "Mine", "game": "libre"}).text


@pytest.mark.usefixtures("no_workers")
def test_a_quota_stops_pictures_first_and_deleting_frees_it(host):
    host.post("/host/policy", data={"open": "true", "campaigns": "1", "megabytes": "1"})
    guest, sent = Caller(host, as_guest(host).json()), []
    while (reply := guest.send("/pictures", saved(Image.effect_noise((640, 640), 90)))).is_success:
        sent.append(guest.do("note.create", title="Noise", picture=reply.json()["id"]))
        assert len(sent) < 10
    assert (reply.status_code, reply.json()["code"]) == (413, "storage-full")

    said = [guest.post({"type": "chat.say", "text": "é" * 4000}).status_code for _ in range(70)]
    assert said[0] == 200 and said[-1] == 413

    guest.do("note.delete", note=guest.get()["notes"][-1]["id"])
    guest.do("bin.delete", scrap=guest.get()["bin"][0]["id"])
    host.get(guest.reply["seat_url"])
    host.delete(f"/t/{guest.reply['id']}/{guest.seat}/unused-pictures")
    guest.do("chat.say", text="é" * 4000)
    assert guest.fetch(f"/pictures/{guest.get()['notes'][-1]['picture']}").status_code == 200


def test_a_bad_quota_is_refused_and_kept_in_its_box(host):
    reply = host.post("/host/policy", data={"open": "true", "campaigns": "7", "megabytes": "lots"})
    assert reply.status_code == 422 and 'value="lots"' in reply.text and 'value="7"' in reply.text
    assert as_guest(host).status_code == 401
