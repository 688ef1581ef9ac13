"""A reply is worked out some time after its caller was let in."""

import asyncio

import pytest

from app.live.room import Room
from app.referee.commands.seats import RemoveSeat
from tests.files import plain


@pytest.mark.parametrize("path", ["", "/offers", "/journal", "/pictures/{art}"])
def test_a_seat_removed_meanwhile_gets_nothing_of_what_came_after(gm, player, monkeypatch, path):
    art, work = gm.upload(plain()), Room._work
    gm.do("character.edit", character=gm.heroes()[0]["id"], field="portrait", value=art)

    async def after_the_removal(room, *given, **options):
        if room.campaign.seated(player.seat):
            await room.submit(room.campaign.gm, RemoveSeat(seat=player.seat))
        return await work(room, *given, **options)

    monkeypatch.setattr(Room, "_work", after_the_removal)
    assert player.fetch(path.format(art=art)).status_code == 401


@pytest.mark.parametrize("path", ["", "/offers"])
def test_an_outage_meanwhile_stops_no_reply_that_needs_no_database(gm, monkeypatch, path):
    expected, acquire = gm.get(path), asyncio.Semaphore.acquire
    database = gm.client.app.state.site.rooms._database

    async def across_an_outage(turn):
        database.outages += 1
        return await acquire(turn)

    monkeypatch.setattr(asyncio.Semaphore, "acquire", across_an_outage)
    assert gm.get(path) == expected
    assert gm.fetch("/journal").status_code == 503
