"""With 200 tokens and 2,000 wall segments, a move that reveals nothing is under 2 KB a seat.

One that brings an enemy into reach, or out of it, also brings a new action bar.
"""

import pytest

from tests.crowd import Crowd


@pytest.mark.parametrize("layout", ["grid", "free", "zones"])
def test_a_move_is_small_and_its_token_comes_first(client, layout):
    with Crowd(client, layout) as crowd:
        crowd.sit()
        for fighting in (False, True):
            if fighting:
                crowd.start_again()
                crowd.gm.do("fight.start")
                assert 'id="reach"' in "".join(crowd.received()["player"])
            for words, seat, command in crowd.moves():
                seat.do(**command)
                received = crowd.received()
                assert command["token"] in received["GM"][0]
                for name, messages in received.items():
                    new_bar = any('id="main-offers"' in message for message in messages)
                    size = len("".join(messages).encode())
                    assert len(messages) <= 2 and size < (6500 if new_bar else 2000), (words, name)
