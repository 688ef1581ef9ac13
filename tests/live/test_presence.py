import asyncio

import pytest

from app.live.watchers.peer_messages import Seated
from app.live.watchers.presence import Presence

pytestmark = pytest.mark.anyio


async def test_the_seats_of_a_server_gone_silent_go_offline():
    told = []
    presence = Presence(told.append)
    with presence.watch("here"):
        presence.hear("alive", frozenset({"a", "b"}), 3600)
        presence.hear("killed", frozenset({"b", "c"}), 0)
        assert presence.online == {"here", "a", "b", "c"}
        await asyncio.sleep(0.001)
        assert presence.online == {"here", "a", "b"}
    assert told == [Seated(frozenset({"here"})), Seated(frozenset())]
