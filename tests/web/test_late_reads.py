"""A reply is worked out some time after its caller was let in."""

import pytest

from app.live.room import Room
from app.referee.commands.seats import RemoveSeat
from tests.files import plain


@pytest.mark.parametrize("path", ["", "/offers", "/journal", "/pictures/{art}"])
def test_a_seat_removed_meanwhile_gets_nothing_of_what_came_after(gm, player, monkeypatch, path):
    art, read = gm.upload(plain()), Room.read
    gm.do("character.edit", character=gm.heroes()[0]["id"], field="portrait", value=art)

    async def after_the_removal(room, work):
        if room.campaign.seated(player.seat):
            await room.submit(room.campaign.gm, RemoveSeat(seat=player.seat))
        return await read(room, work)

    monkeypatch.setattr(Room, "read", after_the_removal)
    assert player.fetch(path.format(art=art)).status_code == 401
