"""With 200 tokens and 2,000 wall segments, a move that reveals nothing is under 2 KB a seat.

One that brings an enemy into reach, or out of it, also brings a new action bar. One that takes
it out of sight changes the lists of characters.
"""

import pytest

from tests.helpers.server.large_map import LargeMap


@pytest.mark.parametrize("layout", ["grid", "free", "zones"])
def test_a_move_is_small_and_its_token_comes_first(client, layout):
    with LargeMap(client, layout) as large_map:
        large_map.sit()
        for fighting in (False, True):
            if fighting:
                large_map.start_again()
                large_map.gm.do("fight.start")
                assert 'id="reach"' in "".join(large_map.received()["player"])
            for words, seat, command in large_map.moves():
                seat.do(**command)
                received = large_map.received()
                assert command["token"] in received["GM"][0]
                for name, messages in received.items():
                    new_bar = any('id="main-offers"' in message for message in messages)
                    size = len("".join(messages).encode())
                    most = 6500 if new_bar or "into the fog" in words else 2000
                    assert len(messages) <= 2 and size < most, (words, name)


def test_a_step_by_torchlight_among_fifty_lamps_is_small(client):
    with LargeMap(client, "grid") as large_map:
        step = large_map.darken()
        large_map.sit()
        large_map.player.do(**step)
        for name, messages in large_map.received().items():
            pushed = "".join(messages)
            assert 'id="remembered"' in pushed and len(pushed.encode()) < 2000, name
