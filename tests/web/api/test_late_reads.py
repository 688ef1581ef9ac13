"""A reply is worked out some time after its caller was let in."""

import pytest

from app.live.workers.queue import WorkQueue
from app.referee.commands.seats.seating import RemoveSeat
from tests.helpers.data.pictures import plain


@pytest.mark.parametrize("path", ["", "/offers", "/journal", "/pictures/{art}"])
def test_a_seat_removed_meanwhile_gets_nothing_of_what_came_after(gm, player, monkeypatch, path):
    art, submit = gm.upload(plain()), WorkQueue.submit
    [room] = gm.client.app.state.site.rooms.in_memory()
    gm.do("character.edit", character=gm.heroes()[0]["id"], field="portrait", value=art)

    async def after_the_removal(queue, work):
        if room.campaign.seated(player.seat):
            await room.submit(room.campaign.gm, RemoveSeat(seat=player.seat))
        return await submit(queue, work)

    monkeypatch.setattr(WorkQueue, "submit", after_the_removal)
    assert player.fetch(path.format(art=art)).status_code == 401


@pytest.mark.parametrize("path", ["", "/offers"])
def test_an_outage_meanwhile_stops_no_reply_that_needs_no_database(gm, monkeypatch, path):
    expected, submit = gm.get(path), WorkQueue.submit
    database = gm.client.app.state.site.rooms._database

    def across_an_outage(queue, work):
        database.outages += 1
        return submit(queue, work)

    monkeypatch.setattr(WorkQueue, "submit", across_an_outage)
    assert gm.get(path) == expected
    assert gm.fetch("/journal").status_code == 503
