"""Removing a seat, ending a seat's links, and coming back under a name that is seated."""

import re
from html import unescape

import pytest
from starlette.websockets import WebSocketDisconnect

from app.i18n.language import language
from app.live.rooms import Rooms
from app.referee.commands.seats.seating import RemoveSeat
from app.store.rows import campaigns
from app.world import limits
from tests.helpers.memory.table import refused
from tests.helpers.server.driver import Caller
from tests.helpers.server.host import claim_seat, sign_in_host

en = language("en").translate


def table_of(seat):
    """Signs the test's browser in."""
    return seat.client.get(f"/seat/{seat.reply['token']}").headers["location"]


def holding(seat, token):
    return Caller(seat.client, {**seat.reply, "token": token})


def by_link_in(seat, page):
    return holding(seat, re.search(r'value="http[^"]*/seat/([\w-]+)"', page.text)[1])


def renewed(seat):
    return Caller(seat.client, seat.post({}, "/seat/renew").raise_for_status().json())


def is_shut_out(seat):
    by_link = seat.client.get(f"/seat/{seat.reply['token']}")
    return (seat.fetch("").status_code, by_link.status_code) == (401, 401)


def read_until_closed(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        while True:
            assert "AFTERWARDS" not in socket.receive_text()
    return closed.value.code


@pytest.mark.parametrize("by_page", [False, True])
def test_a_removed_player_cannot_come_back_by_the_old_invite(client, gm, player, by_page):
    old, other = gm.reply["invite"], gm.invite("Malo")
    if by_page:
        command = f'{{"type": "seat.remove", "seat": "{player.seat}"}}'
        client.post(f"{table_of(gm)}/commands", data={"command": command}).raise_for_status()
    else:
        gm.do("seat.remove", seat=player.seat)

    assert "The invite has been renewed" in gm.get("/journal")[-1]["text"]
    assert gm.post({"type": "journal.undo", "seq": gm.get()["seq"]}).json()["code"] == "undo-final"
    knocks = [
        client.post("/api/v1/join", json={"invite": old, "name": "Back"}),
        client.get(f"/join/{old}"),
        client.post(f"/join/{old}", data={"name": "Back"}),
        client.post(f"/join/{old}/again", data={"seat": other.seat}),
    ]
    assert [each.status_code for each in knocks] == [404] * 4
    gm.reply |= gm.get("/invite")
    assert gm.invite("Noé").get() and other.get()


def test_a_request_that_came_by_the_old_invite_ends_with_it(client, gm, player):
    malo = claim_seat(gm, gm.invite("Malo").seat)
    client.cookies.clear()
    client.post(f"/join/{gm.reply['invite']}/again", data={"seat": malo.seat})
    waiting = gm.get()["claims"][-1]["id"]

    gm.do("seat.remove", seat=player.seat)

    assert gm.post({"type": "seat.approve", "claim": waiting}).status_code == 404
    told = client.get(f"/wait/{gm.reply['id']}")
    assert told.status_code == 403 and gm.get("/invite")["invite"] not in told.text
    assert malo.get()


def test_a_removal_and_its_new_invite_are_one_transaction(gm, player, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(campaigns, "renew_invite", fail)
    assert gm.post({"type": "seat.remove", "seat": player.seat}).status_code == 507
    assert player.get()["seq"] == gm.get("/journal")[-1]["seq"]


def test_closing_the_shared_screen_keeps_the_invite(gm):
    gm.post({}, "/screen")
    gm.do("screen.close")
    assert gm.get("/invite")["invite"] == gm.reply["invite"]


@pytest.mark.anyio
async def test_a_server_that_is_behind_lets_nobody_in_by_what_has_ended(
    room, rooms, database, dice
):
    (eve, _), (malo, _), old = await room.join("Eve"), await room.join("Malo"), room.invite
    servers = [Rooms(database, dice) for _ in range(4)]
    joining, claiming, renewing, linking = [await each.room(room.id) for each in servers]
    await room.submit(room.campaign.gm, RemoveSeat(seat=eve.id))
    token = await room.renew_links(malo)

    with refused("bad-invite"):
        await joining.join("Eve again", invite=old)
    with refused("bad-invite"):
        await claiming.claim(malo.id, old)
    with refused("bad-token"):
        await renewing.renew_links(malo)
    with refused("bad-token"):
        await rooms.by_token(await linking.new_token(malo))
    assert (await rooms.by_token(token))[1].id == malo.id


@pytest.mark.parametrize("role", ["gm", "player", "spectator"])
def test_a_seat_ends_all_its_links_and_gets_a_new_one(client, gm, role):
    seat, bystander = gm if role == "gm" else gm.invite("Inès", role=role), gm.invite("Malo")
    path = table_of(seat)
    held = [seat, by_link_in(seat, client.post(f"{path}/link"))]
    held += [] if role == "gm" else [claim_seat(gm, seat.seat)]
    assert all(each.get() for each in held)

    with (
        seat.events(seat.get()["seq"]) as events,
        client.websocket_connect(f"{path}/socket?after={seat.get()['seq']}") as page,
    ):
        page.receive_text()
        new = renewed(seat)
        bystander.do("chat.say", text="AFTERWARDS")
        assert (read_until_closed(events), read_until_closed(page)) == (1008, 1008)

    assert all(map(is_shut_out, held)) and client.get(path).status_code == 401
    assert new.seat == seat.seat and new.reply["seat_url"].endswith(new.reply["token"])
    assert client.get(table_of(new)).status_code == 200
    assert renewed(new).get() and is_shut_out(new)


def test_an_ended_token_cannot_be_made_to_look_new(gm):
    renewed(gm)
    assert is_shut_out(holding(gm, gm.reply["token"] + "1"))


def test_the_page_that_asks_stays_signed_in(client, gm):
    path = table_of(gm)
    new = by_link_in(gm, client.post(f"{path}/seat/renew"))
    assert client.get(path).status_code == 200
    assert new.get() and is_shut_out(gm)


@pytest.mark.parametrize("sits_there", [False, True])
def test_the_host_ends_a_gms_links(client, gm, player, sits_there):
    path = table_of(gm)
    if not sits_there:
        client.cookies.clear()
    sign_in_host(client)
    new = by_link_in(gm, client.post(f"/host/campaigns/{gm.reply['id']}/renew"))
    assert client.get(path).status_code == (200 if sits_there else 401)
    assert is_shut_out(gm) and new.get("/invite") and player.get()


def test_the_gm_ends_a_players_links_and_gives_the_seat_back(gm, player):
    hero = gm.heroes()[0]["id"]
    player.do("character.pick", character=hero)
    seq = gm.do("seat.end-links", seat=player.seat)
    assert gm.post({"type": "journal.undo", "seq": seq}).json()["code"] == "undo-final"
    assert is_shut_out(player)
    assert claim_seat(gm, player.seat).heroes()[0]["player"] == player.seat
    assert gm.post({"type": "seat.end-links", "seat": gm.seat}).json()["code"] == "own-links"


def test_undoing_an_older_change_to_the_seat_brings_no_link_back(gm):
    watcher = claim_seat(gm, gm.invite("Zoé", role="spectator").seat)
    seq = gm.do("character.assign", character=gm.heroes()[0]["id"], seat=watcher.seat)
    new = renewed(watcher)
    gm.do("journal.undo", seq=seq)
    assert is_shut_out(watcher) and new.get()


def test_ended_links_count_no_more(client, gm, monkeypatch):
    monkeypatch.setattr(limits, "LINKS", 2)
    path = table_of(gm)
    assert [client.post(f"{path}/link").status_code for _ in range(2)] == [200, 409]
    assert client.post(f"{table_of(renewed(gm))}/link").status_code == 200


def test_a_full_campaign_can_still_shut_someone_out(client, database, gm, player):
    with database.writing() as writer:
        campaigns.edit(writer, gm.reply["id"], megabytes=1, journal_bytes=limits.MEGABYTE)
    client.portal.call(client.app.state.site.rooms.catch_up)
    assert gm.post({"type": "chat.say", "text": "Full?"}).json()["code"] == "storage-full"
    renewed(gm).do("seat.remove", seat=player.seat)
    assert is_shut_out(gm) and is_shut_out(player)


@pytest.mark.parametrize("typed", ["Jean Éloi", "jean eloi", " JEANÉLOI ", "Jean\u00a0 E\u0301loi"])
def test_a_seated_name_leads_to_its_seat_and_makes_no_twin(client, gm, typed):
    seat, invite = gm.invite("Jean Éloi").seat, f"/join/{gm.reply['invite']}"
    page = client.post(invite, data={"name": typed})
    assert (page.status_code, len(gm.get()["seats"])) == (409, 2)
    assert re.search(rf'name="seat" value="{seat}">{en("lobby.claim")}', page.text)


def test_the_gms_name_is_taken_and_a_removed_players_is_free(client, gm, player):
    gm.do("seat.remove", seat=player.seat)
    invite = f"/join/{gm.get('/invite')['invite']}"
    page = client.post(invite, data={"name": "gm"})
    assert en("refusal.name-seated", seat="GM") in unescape(page.text)
    assert 'name="seat"' not in page.text
    assert client.post(invite, data={"name": "Inès"}).status_code == 303


def test_a_program_can_still_join_under_a_seated_name(gm, player):
    assert gm.invite("Inès").seat != player.seat
