import json

from tests.released.interface import PROMISED, broken, offered


def test_nothing_that_was_offered_is_gone_and_what_is_new_is_on_record(client):
    promised, today = json.loads(PROMISED.read_text()), offered(client)
    assert broken(promised, today) == []
    assert today == promised, "run `python -m tests.released.make`"


def test_what_counts_as_a_break():
    promised = {"chat.say": "text! to", "dice.roll": "expr!"}
    assert broken(promised, {"chat.say": "text to volume", "dice.roll": "expr!", "new": "x!"}) == []
    assert broken(promised, {"chat.say": "text! volume!"}) == [
        "chat.say has lost to",
        "chat.say now needs volume!",
        "dice.roll is gone",
    ]
